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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_touches_by_walking_into_treading_on_and_being_pushed),
        cmocka_unit_test(an_animator_collides_but_does_not_touch_and_passes_what_yields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
