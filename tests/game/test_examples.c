/* Worked examples from the 1991 manuals and sample game. */
#include "support/game_driver.h"

#include <string.h>

#define ROUTINE                                                                                            \
    "IF INVIS? (17) AND INVIS? (18) AND INVIS? (19) AND INVIS? (20) AND INVIS? (21) AND INVIS? (22) THEN " \
    "VIS (16) LOOP (6) TOGVIS (16) SOUND (3) WAIT SOUND (1) WAIT WAIT AGAIN ENDIF"

static Playing *secret_door(void)
{
    Text boxes = { 0 };
    for (int id = 17; id <= 22; id++)
        text_print(&boxes,
                   "  - {id: %d, type: cuboid, pos: [3950,240,%d], size: [100,100,20], " FCL(
                       "IF SHOT? THEN INVIS (%d) SOUND (5) EXECUTE (45) ENDIF") "}\n",
                   id, 3500 + 40 * id, id);
    Playing *playing = PLAYING(
        EVERY_FRAME("SET (0,V30) IF VIS? (16,1) THEN SET (1,V30) ENDIF"), ONE_AREA, OBJECTS, boxes.items,
        WALL_AHEAD(16, "invisible: true, " FCL("IF COLLIDED? THEN GOTO (1,12) ENDIF")),
        CUBOID(45, "0,0,0", "9,9,9", "invisible: true, " FCL(ROUTINE)),
        ENTERED_AREA(12, "pos: [7932,4760,6699]"), OBJECTS, CUBOID(1, "7800,0,6600", "300,4760,300", ""));
    ARRAY_FREE(&boxes);
    return playing;
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(six_boxes_shot_reveal_the_secret_door)
{
    Playing *playing = secret_door();
    const char *trace = playing_run(playing, "2-11 key SPACE\n15 end");
    assert_int_equal(occurrences(trace, "sound=5"), 5);
    assert_int_equal(occurrences(trace, "V30="), 0);
    trace = playing_run(playing, "1 key SPACE\n30 end");
    assert_int_equal(occurrences(trace, "sound=3"), 6);
    assert_int_equal(occurrences(trace, "sound=1"), 6);
    assert_int_equal(occurrences(trace, "V30=1"), 3);
    assert_int_equal(playing_variable(playing, 30), 1);
    playing_run(playing, "1-13 key O\n15 end");
    assert_int_equal(playing_variable(playing, 8), 12);
    assert_vec3(playing_eye(playing), 7932, 5050, 6699);
    playing_free(playing);
}

#define ANIMATION_LOOP                                                                  \
    EVERY_FRAME("IF V=? (V15,83) THEN STARTANIM (1) SET (0,V15) ENDIF GETXPOS (V30,2)") \
    ONE_AREA ANIMATOR("INCLUDE (2) LOOP (20) MOVE (40,0,0) AGAIN")                      \
        OBJECTS CUBOID(2, "1000,0,1000", "99,99,99", "moveable: %s")

TEST(an_animation_loop_moves_only_a_moveable_object_and_a_reset_puts_it_back)
{
    const char *input = "1 key S\n21 end";
    assert_int_equal(variable_after(playing_new(ANIMATION_LOOP, "true"), input, 30), 1800);
    assert_int_equal(variable_after(playing_new(ANIMATION_LOOP, "false"), input, 30), 1000);
    assert_int_equal(variable_after(playing_new(ANIMATION_LOOP, "true"), "1 key S\n25 key ESC\n25 end", 30),
                     1000);
}

TEST(a_doorway_leads_to_the_entrance_of_a_new_area)
{
    World world = world_from_text(
        "vrstudio: 1\n" ONE_AREA OBJECTS WALL_AHEAD(2, FCL("IF COLLIDED? THEN GOTO (1,2) ENDIF")));
    Area area = area_new_in(&world, 2);
    area.entrances.items[0].rot.y = 90;
    Vec3 feet = area.entrances.items[0].pos;
    ARRAY_PUSH(&world.areas, area);
    Playing *playing = playing_of(world);
    playing_run(playing, "1-13 key O\n14 end");
    assert_vec3(playing_eye(playing), feet.x, feet.y + 290, feet.z);
    assert_int_equal(playing_variable(playing, 4), 90);
    assert_int_equal(playing_variable(playing, 8), 2);
    playing_free(playing);
}

TEST(only_a_reset_brings_back_what_is_destroyed_and_it_spares_v255)
{
    Playing *playing =
        PLAYING(EVERY_FRAME("IF V=? (V15,88) THEN SET (600,V30) SET (1200,V255) DESTROY (2) VIS (2) ENDIF"),
                ONE_AREA, OBJECTS, WALL_AHEAD(2, "shades: [7,7,7,7,7,7]"));
    assert_contains(playing_run(playing, "1 key X\n3 end"), "V30=600 V255=1200");
    assert_int_not_equal(playing_pixel(playing, 160, 99), 7);
    playing_run(playing, "1 key ESC\n1 end");
    assert_int_equal(playing_pixel(playing, 160, 99), 7);
    assert_int_equal(playing_variable(playing, 30), 0);
    assert_int_equal(playing_variable(playing, 255), 1200);
    playing_free(playing);
}

TEST(fly1_keeps_its_height_and_fly2_follows_its_nose)
{
    const char *area = AREA_ENTERED_AT("pos: [4000,980,4000], rot: [330,0,0]") "  step: 100\n";
    assert_vec3(eye_after(playing_new("start_mode: fly1\n%s", area), "1 key O\n1 end"), 4000, 1000, 4100);
    assert_vec3(eye_after(playing_new("start_mode: fly2\n%s", area), "1 key O\n1 end"), 4000, 1050, 4085);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_boxes_shot_reveal_the_secret_door),
        cmocka_unit_test(an_animation_loop_moves_only_a_moveable_object_and_a_reset_puts_it_back),
        cmocka_unit_test(a_doorway_leads_to_the_entrance_of_a_new_area),
        cmocka_unit_test(only_a_reset_brings_back_what_is_destroyed_and_it_spares_v255),
        cmocka_unit_test(fly1_keeps_its_height_and_fly2_follows_its_nose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
