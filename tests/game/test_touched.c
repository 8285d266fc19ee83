/* TOUCHED? beside COLLIDED?. The wall counts the one in V30 and the other in V31, and its group in V32. */
#include "support/game_driver.h"

#define COUNTS FCL("IF TOUCHED? THEN ADDVAR (1,V30) ENDIF IF COLLIDED? THEN ADDVAR (1,V31) ENDIF")
#define GROUP SHAPE(4, group, "members: [2], " FCL("IF TOUCHED? THEN ADDVAR (1,V32) ENDIF"))
#define RAM CUBOID(3, "3600,0,4300", "100,100,100", "moveable: true")

static void assert_counts(Playing *playing, const char *input, bool touched, bool collided)
{
    playing_run(playing, input);
    assert_int_equal(playing_variable(playing, 30) > 0, touched);
    assert_int_equal(playing_variable(playing, 31) > 0, collided);
    assert_int_equal(playing_variable(playing, 32), playing_variable(playing, 30));
    playing_free(playing);
}

TEST(the_player_touches_by_walking_into_treading_on_and_being_pushed)
{
    assert_counts(PLAYING(ONE_AREA OBJECTS WALL_AHEAD(2, COUNTS) GROUP), "1-20 key O\n20 end", true, true);
    assert_counts(PLAYING(AREA_ENTERED_AT("pos: [4000,32,4000]")
                              OBJECTS CUBOID(2, "3000,0,3000", "2000,32,2000", COUNTS) GROUP),
                  "2 key O\n5 end", true, true);
    assert_counts(PLAYING(AT_THE_START("STARTANIM (1)")
                              ONE_AREA OBJECTS WALL_AHEAD(2, "moveable: true, " COUNTS)
                                  GROUP ANIMATOR("INCLUDE (2) LOOP (20) MOVE (0,0,-40) AGAIN")),
                  "30 end", true, true);
}

TEST(an_animator_collides_but_does_not_touch_and_passes_what_yields)
{
    static const char *const moves[] = { ANIMATOR("INCLUDE (3) START MOVE (0,0,40) RESTART"),
                                         ANIMATOR("INCLUDE (3) VELOCITY (0,0,900) START DRIFT RESTART") };
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_counts(
            PLAYING(AT_THE_START("STARTANIM (1)") ONE_AREA OBJECTS WALL_AHEAD(2, COUNTS) RAM GROUP, moves[i]),
            "30 end", false, true);
        Playing *playing = PLAYING(EVERY_FRAME("STARTANIM (1) GETZPOS (V40,3)")
                                       ONE_AREA OBJECTS WALL_AHEAD(2, "yields: true, " COUNTS) RAM GROUP,
                                   moves[i]);
        playing_run(playing, "30 end");
        assert_true(playing_variable(playing, 40) > 4600);
        assert_int_equal(playing_variable(playing, 31), 0);
        assert_true(eye_after(playing, "1-20 key O\n20 end").z < 4500);
    }
}

#define GRASS(rest) SHAPE(2, sprite, "pos: [3900,0,4300], size: [200,400,200], passable: true, " rest)

TEST(what_is_passable_is_walked_through_and_touched_only_on_the_way)
{
    static const char *const things[] = {
        GRASS(COUNTS),
        SHAPE(2, rectangle, "pos: [3900,0,4310], size: [200,400,0], passable: true, " COUNTS),
        SHAPE(2, sphere, "pos: [3900,0,4300], size: [200,200,200], rot: [0,30,0], passable: true, " COUNTS),
        CUBOID(2, "3900,0,4300", "200,32,200", "passable: true, " COUNTS),
    };
    for (int i = 0; i < COUNT_OF(things); i++) {
        Playing *playing = PLAYING(ONE_AREA OBJECTS, things[i], GROUP);
        playing_run(playing, "1-5 key O\n5 end");
        assert_int_equal(playing_variable(playing, 30), 0);
        playing_run(playing, "1-5 key O\n5 end");
        assert_vec3(playing_eye(playing), 4000, 290, 4400);
        playing_run(playing, "1-10 key O\n10 end");
        int32_t touches = playing_variable(playing, 30);
        assert_true(touches > 0);
        assert_int_equal(variable_after(playing, "1-5 key O\n5 end", 32), touches);
    }
}

TEST(what_is_passable_stops_no_animator_and_pushes_nobody_but_can_be_shot)
{
    static const char *const drifts[] = { ANIMATOR("INCLUDE (2) LOOP (20) MOVE (0,0,-40) AGAIN"),
                                          ANIMATOR(
                                              "INCLUDE (2) TURN (0,30,0) LOOP (20) MOVE (0,0,-40) AGAIN") };
    for (int i = 0; i < COUNT_OF(drifts); i++) {
        Playing *playing = PLAYING(
            AT_THE_START("STARTANIM (1)") ONE_AREA OBJECTS GRASS("moveable: true, " COUNTS), drifts[i]);
        playing_run(playing, "30 end");
        assert_true(playing_variable(playing, 30) > 0);
        assert_vec3(eye_after(playing, "1 end"), 4000, 290, 4000);
    }
    Playing *playing = PLAYING(EVERY_FRAME("STARTANIM (1) GETZPOS (V40,3)") ONE_AREA OBJECTS WALL_AHEAD(
        2, "passable: true, " FCL("IF SHOT? THEN SETVAR (1,V41) ENDIF"))
                                   RAM ANIMATOR("INCLUDE (3) START MOVE (0,0,40) RESTART"));
    playing_run(playing, "2 key SPACE\n30 end");
    assert_true(playing_variable(playing, 40) > 4600);
    assert_int_equal(variable_after(playing, "1 end", 41), 1);
}

TEST(a_saved_player_is_moved_out_of_what_is_no_longer_passable)
{
    Playing *before = PLAYING("id: a\n" ONE_AREA OBJECTS GRASS("name: Grass"));
    playing_run(before, "1-10 key O\n10 end");
    Bytes position = { 0 };
    game_save(before->game, &position);
    Playing *after = PLAYING(
        "id: a\n" ONE_AREA OBJECTS SHAPE(2, sprite, "pos: [3900,0,4300], size: [200,400,200], name: Grass"));
    require(game_load(after->game, position.items, (size_t)position.count, NULL));
    assert_int_equal(eye_after(before, "1 end").z, 4400);
    assert_int_equal(eye_after(after, "1 end").z, 4000);
    ARRAY_FREE(&position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_touches_by_walking_into_treading_on_and_being_pushed),
        cmocka_unit_test(an_animator_collides_but_does_not_touch_and_passes_what_yields),
        cmocka_unit_test(what_is_passable_is_walked_through_and_touched_only_on_the_way),
        cmocka_unit_test(what_is_passable_stops_no_animator_and_pushes_nobody_but_can_be_shot),
        cmocka_unit_test(a_saved_player_is_moved_out_of_what_is_no_longer_passable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
