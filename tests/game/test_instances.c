/* Instances in play: each has its own state, and runs its source's scripts on its own parts. */
#include "support/game_driver.h"

#define GAME(...) PLAYING("id: game\nnested_groups: true\n", __VA_ARGS__)
#define INSTANCE(id, of, rest) SHAPE(id, instance, "of: " #of ", " rest)
#define GROUP(id, members, rest) SHAPE(id, group, "members: [" members "], " rest)
#define SHOOT "2 left 160 100\n"
/* A wall that stands 2000 to the left of the view, and an instance that brings it ahead. */
#define WALL_ASIDE(id, rest) CUBOID(id, "1500,0,4500", "1000,600,100", rest)
#define AHEAD "move: [2000,0,0], "
#define HIDDEN(variable, object) " IF INVIS? (" #object ") THEN LET " #variable " = 1 ENDIF "

static void assert_variables(const Playing *playing, int32_t v30, int32_t v31, int32_t v32)
{
    assert_vec3(
        vec3(playing_variable(playing, 30), playing_variable(playing, 31), playing_variable(playing, 32)),
        v30, v31, v32);
}

static void check_game(Playing *playing, const char *input, int32_t v30, int32_t v31, int32_t v32)
{
    playing_run(playing, input);
    assert_variables(playing, v30, v31, v32);
    playing_free(playing);
}

TEST(an_instance_runs_its_sources_condition_as_itself)
{
    check_game(GAME(EVERY_FRAME(HIDDEN(V31, 1) HIDDEN(V32, 2)), ONE_AREA, OBJECTS,
                    WALL_ASIDE(1, FCL("IF SHOT? THEN LET V30 = SELF INVIS (SELF) ENDIF")),
                    INSTANCE(2, 1, AHEAD)),
               SHOOT "9 end", 2, 0, 1);
}

TEST(a_hidden_source_has_visible_instances_which_are_solid_where_they_stand)
{
    Vec3 eye = eye_after(GAME(ONE_AREA, OBJECTS, WALL_ASIDE(1, "invisible: true"), INSTANCE(2, 1, AHEAD)),
                         "1-40 key O\n40 end");
    assert_in_range(eye.z, 4400, 4499);
    eye = eye_after(GAME(ONE_AREA, OBJECTS, WALL_ASIDE(1, ""), INSTANCE(2, 1, AHEAD "invisible: true")),
                    "1-40 key O\n40 end");
    assert_true(eye.z > 4600);
}

TEST(a_turned_instance_is_shot_where_it_is_seen)
{
#define POST(rest)                                                                                          \
    GAME(ONE_AREA, OBJECTS, CUBOID(1, "1000,0,4500", "900,600,10", FCL("IF SHOT? THEN LET V30 = 1 ENDIF")), \
         INSTANCE(2, 1, "move: [3100,0,0], " rest))
    assert_int_equal(variable_after(POST(""), SHOOT "9 end", 30), 0);
    assert_int_equal(variable_after(POST("rot: [0,30,0], scale: [200,100,100]"), SHOOT "9 end", 30), 1);
}

#define CHEST                                                                                         \
    WALL_ASIDE(1, FCL("IF SHOT? THEN INVIS (3) STARTANIM (1) LET V30 = V30 + 1 ENDIF")),              \
        CUBOID(2, "1500,700,4500", "100,100,100", "moveable: true"), CUBOID(3, "0,0,0", "9,9,9", ""), \
        GROUP(4, "1,2,3", "")
#define LID ANIMATOR("INCLUDE (2) LOOP (9) MOVE (-100,0,0) AGAIN")

TEST(the_parts_and_animators_that_a_source_names_are_the_instances_own)
{
    check_game(GAME(EVERY_FRAME(HIDDEN(V31, 3) "GETXPOS (V32,2,1)"), ONE_AREA, OBJECTS, CHEST,
                    INSTANCE(5, 4, AHEAD), LID),
               SHOOT "30 end", 1, 0, 1500);
}

#define LIFT(rest)                                                                                     \
    GAME(EVERY_FRAME("GETYPOS (V31,1,1) GETXPOS (V32,5,1)"), ONE_AREA, OBJECTS,                        \
         WALL_ASIDE(1, "moveable: true, " FCL("IF SHOT? THEN STARTANIM (1) LET V30 = V30 + 1 ENDIF")), \
         INSTANCE(5, 1, AHEAD rest), ANIMATOR("INCLUDE (1) LOOP (10) MOVE (20,0,0) AGAIN"))

TEST(an_instance_moves_in_its_own_frame_and_leaves_its_source_alone)
{
    check_game(LIFT(""), SHOOT "30 end", 1, 0, 3700);
    check_game(LIFT("rot: [0,180,0]"), SHOOT "30 end", 1, 0, 3300);
}

TEST(an_animator_that_starts_by_itself_does_so_for_each_instance)
{
    check_game(GAME(EVERY_FRAME("GETXPOS (V30,1,1) GETXPOS (V31,5,1)"), ONE_AREA, OBJECTS,
                    WALL_ASIDE(1, "moveable: true"), INSTANCE(5, 1, AHEAD),
                    "  animators: [{id: 1, autostart: true, " FCL(
                        "INCLUDE (1) LOOP (10) MOVE (20,0,0) AGAIN") "}]\n"),
               "30 end", 1700, 3700, 0);
}

TEST(an_instance_follows_its_sources_track_from_its_own_place)
{
    check_game(
        GAME(AT_THE_START("LET V30 = 0"), ONE_AREA, OBJECTS,
             WALL_ASIDE(1, "moveable: true, " FCL("IF SHOT? THEN STARTANIM (1) DELAY (1) WAIT WAIT WAIT WAIT "
                                                  "WAIT GETXPOS (V30,SELF,1) GETZPOS (V31,SELF,1) ENDIF")),
             INSTANCE(5, 1, AHEAD), "  tracks: [{id: 1, points: [[2000,0,4550],[2000,0,5550]]}]\n",
             ANIMATOR("INCLUDE (1) FOLLOW (1) FOLLOW (1)")),
        SHOOT "30 end", 3500, 5500, 0);
}

TEST(an_instance_in_an_instance_and_in_a_group_tells_each_of_them)
{
    check_game(GAME(ONE_AREA, OBJECTS, WALL_ASIDE(1, FCL("IF SHOT? THEN LET V30 = SELF ENDIF")),
                    INSTANCE(2, 1, "move: [0,0,2000], " FCL("IF SHOT? THEN LET V31 = SELF ENDIF")),
                    INSTANCE(3, 2, "move: [2000,0,-2000]"),
                    GROUP(4, "3", FCL("IF SHOT? THEN LET V32 = SELF ENDIF"))),
               SHOOT "9 end", 3, 3, 4);
}

TEST(an_instance_of_another_areas_object_names_things_as_that_area_does)
{
    check_game(GAME(EVERY_FRAME("IF INVIS? (7,2) THEN LET V30 = 1 ENDIF" HIDDEN(V31, 7)), ONE_AREA, OBJECTS,
                    INSTANCE(2, 1, AHEAD "from: 2"), CUBOID(7, "0,0,0", "9,9,9", ""), "- id: 2\n", OBJECTS,
                    WALL_ASIDE(1, FCL("IF SHOT? THEN INVIS (7) ENDIF")), CUBOID(7, "0,0,0", "9,9,9", "")),
               SHOOT "9 end", 1, 0, 0);
}

TEST(a_saved_position_keeps_each_instance_as_it_was_though_the_world_has_grown)
{
    Playing *before = LIFT("");
    playing_run(before, SHOOT "8 end");
    int32_t half_way = playing_variable(before, 32);
    assert_in_range(half_way, 3501, 3699);
    Bytes position = { 0 };
    game_save(before->game, &position);
    Playing *after = LIFT("}\n  - {id: 9, type: instance, of: 1, move: [0,0,900]");
    Error err;
    assert_ok(game_load(after->game, position.items, (size_t)position.count, &err), &err);
    playing_run(after, "1 end");
    assert_in_range(playing_variable(after, 32), half_way, half_way + 40);
    check_game(after, "30 end", 1, 0, 3700);
    ARRAY_FREE(&position);
    playing_free(before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_instance_runs_its_sources_condition_as_itself),
        cmocka_unit_test(a_hidden_source_has_visible_instances_which_are_solid_where_they_stand),
        cmocka_unit_test(a_turned_instance_is_shot_where_it_is_seen),
        cmocka_unit_test(the_parts_and_animators_that_a_source_names_are_the_instances_own),
        cmocka_unit_test(an_instance_moves_in_its_own_frame_and_leaves_its_source_alone),
        cmocka_unit_test(an_animator_that_starts_by_itself_does_so_for_each_instance),
        cmocka_unit_test(an_instance_follows_its_sources_track_from_its_own_place),
        cmocka_unit_test(an_instance_in_an_instance_and_in_a_group_tells_each_of_them),
        cmocka_unit_test(an_instance_of_another_areas_object_names_things_as_that_area_does),
        cmocka_unit_test(a_saved_position_keeps_each_instance_as_it_was_though_the_world_has_grown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
