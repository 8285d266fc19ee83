#include "support/game_driver.h"

#include "vrstudio/world/check.h"

#include <math.h>
#include <string.h>

/* Its front is shade 6 and its back 5. Each frame is a cuboid in a shade of its own. */
#define FIGURES                                                                          \
    "- id: 255\n" OBJECTS CUBOID(1, "0,0,0", "100,300,60", "shades: [1,2,3,4,5,6]")      \
        SHAPE(2, group, "members: [1]") CUBOID(3, "500,0,0", "100,300,60", "shades: 11") \
            CUBOID(4, "900,64,0", "100,300,60", "shades: 12")                            \
                CUBOID(5, "0,0,900", "100,300,60", "shades: 13")
#define THIRD_PERSON "figure: 2\ncamera_distance: 640\n"
#define LENS(rest) "instruments: [{type: lens, ink: 15, " rest "}]\n"
#define WALL_BEHIND(rest) CUBOID(9, "3500,0,3700", "1000,600,100", rest)

enum { FIGURE_X = 160, FIGURE_Y = 170 }; /* a pixel that the figure fills from the usual distance */

static Vec3 camera_of(Playing *playing)
{
    Viewpoint view;
    game_scene(playing->game, MOMENT_LATEST, &view);
    return fine_to_units(view.eye);
}

static int solidity_of(Playing *playing)
{
    Viewpoint view;
    return game_scene(playing->game, MOMENT_LATEST, &view)->solidity;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(the_camera_follows_at_its_distance_and_height_and_a_key_switches_it)
{
    Playing *playing = PLAYING(THIRD_PERSON, ONE_AREA, FIGURES);
    playing_run(playing, "1-2 key O");
    assert_vec3(camera_of(playing), 4000, 290 + 96, 4080 - 640);
    assert_int_equal(playing_pixel(playing, FIGURE_X, FIGURE_Y), 5);
    playing_run(playing, "1-4 key T");
    assert_vec3(camera_of(playing), 4000, 290, 4080);
    assert_int_equal(solidity_of(playing), 0);
    playing_run(playing, "2 key T\n30 end");
    assert_vec3(camera_of(playing), 4000, 290 + 96, 4080 - 640);
    playing_free(playing);
}

TEST(without_a_figure_the_key_is_a_scripts_to_read)
{
    assert_int_equal(variable_after(PLAYING(ONE_AREA), "1 key T", 15), 'T');
}

TEST(the_figure_faces_the_true_heading)
{
    for (int yaw = 0; yaw < 360; yaw += 25) {
        Playing *playing = playing_new(
            THIRD_PERSON
            "areas:\n- {id: 1, entrances: [{id: 1, pos: [4000,0,4000], rot: [0,%d,0]}]}\n" FIGURES,
            yaw);
        playing_run(playing, "1 end");
        Viewpoint view;
        const Scene *figure = game_scene(playing->game, MOMENT_LATEST, &view)->figure;
        Vec3 toes = scene_corner(figure, &figure->items.items[0], vec3(50, 0, 60));
        double heading = yaw * acos(-1) / 180;
        assert_true(fabs((double)toes.x / FINE - (4000 + 30 * sin(heading))) < 0.25);
        assert_true(fabs((double)toes.z / FINE - (4000 + 30 * cos(heading))) < 0.25);
        assert_int_equal(toes.y, 0);
        assert_int_equal(playing_pixel(playing, FIGURE_X, FIGURE_Y), 5);
        playing_free(playing);
    }
}

TEST(frames_go_by_distance_when_walking_and_by_time_when_standing)
{
    Playing *playing = PLAYING(THIRD_PERSON "walking: [3, 4, 0, 0]\nstanding: [2, 0, 5, 0]\nstride: 200\n",
                               ONE_AREA, FIGURES);
    static const struct {
        const char *input;
        int shade;
    } steps[] = {
        { "1-4 key O", 11 }, { "1 key O", 12 }, { "1-5 key O", 11 }, { "12 end", 5 }, { "1 end", 13 }
    };
    for (int i = 0; i < COUNT_OF(steps); i++) {
        playing_run(playing, steps[i].input);
        assert_int_equal(playing_pixel(playing, FIGURE_X, FIGURE_Y), steps[i].shade);
    }
    playing_free(playing);
}

TEST(the_camera_goes_through_what_is_passable)
{
    Playing *playing = PLAYING(THIRD_PERSON, ONE_AREA, OBJECTS, WALL_BEHIND("passable: true"), FIGURES);
    playing_run(playing, "2 end");
    assert_int_equal(camera_of(playing).z, 4000 - 640);
    playing_free(playing);
}

TEST(the_camera_comes_closer_at_once_and_eases_back_as_the_figure_fades_in)
{
    Playing *playing =
        PLAYING(THIRD_PERSON, EVERY_FRAME("IF VAR=? (V15,88) THEN TOGVIS (9) SETVAR (0,V15) ENDIF"), ONE_AREA,
                OBJECTS, WALL_BEHIND("invisible: true"), FIGURES);
    playing_run(playing, "1 key X\n2 end");
    assert_int_equal(camera_of(playing).z, 3808);
    assert_in_range(solidity_of(playing), 1, FULLY_SOLID / 2);
    playing_run(playing, "1 key X");
    for (int32_t before = 3808; before > 4000 - 640; before = camera_of(playing).z) {
        playing_run(playing, "1 end");
        assert_in_range(before - camera_of(playing).z, 1, 26);
    }
    assert_int_equal(solidity_of(playing), FULLY_SOLID);
    playing_free(playing);
}

/* Tries points along the line, and so shares no arithmetic with the camera. */
static void assert_clear_line(const Scene *scene, Vec3 eye, Vec3 camera)
{
    Vec3 way = vec3_sub(camera, eye);
    int steps = 1 + vec3_distance(camera, eye) / (4 * FINE);
    ARRAY_EACH (const SceneItem, item, &scene->items) {
        if (!box_overlaps(item->bounds, box_union((Box){ eye, eye }, (Box){ camera, camera })))
            continue;
        for (int step = 0; step <= steps; step++) {
            bool inside = true;
            for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
                double at = eye.axis[axis] + (double)way.axis[axis] * step / steps;
                inside &= at > item->bounds.min.axis[axis] && at < item->bounds.max.axis[axis];
            }
            assert_false(inside);
        }
    }
    assert_true(camera.y > 0 || vec3_equal(camera, eye));
}

static Playing *random_maze(Random *random)
{
    Text text = { 0 };
    text_print(
        &text,
        "figure: 2\nstart_mode: %s\ncamera_distance: %d\ncamera_height: %d\nhead_bob: %d\n" ONE_AREA OBJECTS,
        mode_names[random_between(random, 0, MODE_COUNT - 1)], random_between(random, 200, 1500),
        random_between(random, -200, 500), random_between(random, 0, 32));
    for (int id = 1; id <= 60; id++) {
        Vec3 pos = vec3(random_between(random, 2500, 5500),
                        random_between(random, 0, 1) * random_between(random, 0, 600),
                        random_between(random, 2500, 5500));
        Vec3 size = vec3(random_between(random, 8, 500), random_between(random, 8, 700),
                         random_between(random, 8, 500));
        if (!box_overlaps(box_at(pos, size), box_at(vec3(3980, -1, 3980), vec3(40, 320, 40))))
            text_print(&text, "  - {id: %d, type: cuboid, pos: [%d,%d,%d], size: [%d,%d,%d]}\n", id, pos.x,
                       pos.y, pos.z, size.x, size.y, size.z);
    }
    Playing *playing = playing_new("%s" FIGURES, text.items);
    ARRAY_FREE(&text);
    return playing;
}

/* Where the player's eye is shown to be, which the figure's feet tell. */
static Vec3 eye_of_figure(const Scene *scene, bool walking)
{
    Vec3 feet = scene_corner(scene->figure, &scene->figure->items.items[0], vec3(50, 0, 30));
    return vec3(feet.x, feet.y + (walking ? 290 : 20) * FINE, feet.z);
}

static bool is_inside_something(const Scene *scene, Vec3 point)
{
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (box_contains(item->bounds, (Box){ point, point }))
            return true;
    return false;
}

TEST(the_following_camera_always_has_a_clear_line_to_the_player)
{
    static const Action moves[] = { ACTION_FORWARD, ACTION_BACK,   ACTION_LEFT,
                                    ACTION_RIGHT,   ACTION_U_TURN, ACTION_FACE_FORWARD };
    Random random = { 1991 };
    int looks = 0, drawn_in = 0, well_out = 0;
    for (int world = 0; world < 40; world++) {
        Playing *playing = random_maze(&random);
        GameInput input = { 0 };
        for (int frame = 0; frame < 250; frame++) {
            if (random_one_in(&random, 8))
                input = (GameInput){ .actions =
                                         action_bit(moves[random_between(&random, 0, COUNT_OF(moves) - 1)]),
                                     .look_yaw = random_between(&random, -1500, 1500),
                                     .look_pitch = random_between(&random, -500, 500) };
            game_frame(playing->game, &input);
            for (int32_t moment = MOMENT_LATEST; moment > 0; moment -= MOMENT_LATEST / 3 + 1, looks++) {
                Viewpoint view;
                const Scene *scene = game_scene(playing->game, moment, &view);
                Vec3 eye = eye_of_figure(scene, playing->world.start_mode == MODE_WALK);
                if (moment == MOMENT_LATEST)
                    assert_true(vec3_equal(fine_to_units(eye), playing_eye(playing)));
                if (is_inside_something(scene, eye))
                    assert_true(vec3_equal(view.eye, eye)); /* the player's own glide has cut a corner */
                else
                    assert_clear_line(scene, eye, view.eye);
                drawn_in += scene->solidity < FULLY_SOLID;
                well_out += scene->solidity == FULLY_SOLID;
            }
        }
        playing_free(playing);
    }
    assert_true(drawn_in > looks / 5 && well_out > looks / 5);
}

TEST(a_shot_goes_through_the_figure_to_what_the_camera_shows)
{
    Playing *playing = PLAYING(THIRD_PERSON, ONE_AREA, OBJECTS,
                               WALL_AHEAD(7, FCL("IF SHOT? THEN ADDVAR (1,V30) ENDIF")), FIGURES);
    assert_int_equal(variable_after(playing, "2 left 160 160", 30), 1);
}

TEST(a_sensor_that_only_the_camera_can_see_does_not_shoot)
{
    Playing *playing = PLAYING(THIRD_PERSON "camera_height: 300\n", ONE_AREA, OBJECTS,
                               CUBOID(7, "3500,0,4100", "1000,400,20", ""),
                               SHAPE(8, sensor, "pos: [4000,300,4600], effect: shoot, speed: 2"), FIGURES);
    assert_int_equal(variable_after(playing, "10 end", 11), 0);
}

TEST(footsteps_and_head_bob_go_by_the_distance_walked)
{
    Playing *playing =
        PLAYING("footstep: 20\nstride: 160\nhead_bob: 10\n", ONE_AREA, OBJECTS, WALL_AHEAD(7, ""));
    assert_int_equal(count_of(playing_run(playing, "1-2 key O"), "sound=20"), 1);
    assert_vec3(camera_of(playing), 4000, 280, 4080);
    assert_vec3(playing_eye(playing), 4000, 290, 4080);
    assert_int_equal(count_of(playing_run(playing, "1-40 key O"), "sound=20"), 2); /* and then the wall */
    assert_int_equal(camera_of(playing).y, 290);
    playing_free(playing);
}

#define POST_BEHIND_ON_THE_RIGHT CUBOID(9, "4010,0,3000", "400,600,100", "shades: 99")

TEST(a_mirror_shows_what_is_behind_on_its_own_side_and_may_lie_on_the_border)
{
    Playing *playing =
        PLAYING("view: [0, 0, 320, 100]\n", LENS("rect: [100,120,120,60], looks: behind, round: true"),
                ONE_AREA, OBJECTS, POST_BEHIND_ON_THE_RIGHT);
    playing_run(playing, "1 end");
    assert_int_equal(playing_pixel(playing, 180, 150), 99);
    assert_int_equal(playing_pixel(playing, 140, 160), playing->world.areas.items[0].ground);
    assert_int_equal(playing_pixel(playing, 100, 150), 15);
    assert_int_equal(playing_pixel(playing, 215, 123), 0);
    playing_free(playing);
}

TEST(on_a_finer_screen_a_lens_keeps_its_outline_and_paints_nothing_else)
{
    enum { TIMES = 3, WIDTH = TIMES * SCREEN_WIDTH, HEIGHT = TIMES * SCREEN_HEIGHT };
    Playing *playing = PLAYING(LENS("rect: [100,120,120,60], looks: behind, round: true"), ONE_AREA, OBJECTS,
                               POST_BEHIND_ON_THE_RIGHT);
    playing_run(playing, "1 end");
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    uint32_t *pixels = memory_new(sizeof(uint32_t[HEIGHT][WIDTH]));
    game_paint_lenses(playing->game, MOMENT_LATEST, &colors, pixels, WIDTH, HEIGHT);
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        assert_int_equal(pixels[at] != 0, lens_has_pixel(playing->world.instruments.items, 0,
                                                         at % WIDTH / TIMES, at / WIDTH / TIMES));
    assert_int_equal(pixels[(150 * WIDTH + 180) * TIMES], rgb_pixel(colors.palette[99]));
    free(pixels);
    playing_free(playing);
}

TEST(a_sight_enlarges_and_is_aimed_through_while_scripts_show_it)
{
    Playing *playing = PLAYING(
        LENS("rect: [110,50,100,100], zoom: 800, hidden: true"),
        EVERY_FRAME("IF VAR=? (V15,88) THEN SHOWLENS (1) ELSE HIDELENS (1) ENDIF"), ONE_AREA, OBJECTS,
        CUBOID(7, "3900,200,8000", "200,200,20", "shades: 99, " FCL("IF SHOT? THEN ADDVAR (1,V30) ENDIF")));
    playing_run(playing, "2 left 195 100\n9 end");
    assert_int_not_equal(playing_pixel(playing, 195, 100), 99);
    assert_int_equal(playing_variable(playing, 30), 0);
    playing_run(playing, "1 key X\n2 left 195 100\n9 end");
    assert_int_equal(playing_pixel(playing, 195, 100), 99);
    assert_int_equal(playing_variable(playing, 30), 1);
    playing_run(playing, "1 key Y");
    assert_int_not_equal(playing_pixel(playing, 195, 100), 99);
    playing_free(playing);
}

TEST(a_monitor_shows_the_figure_or_another_area_and_a_missing_camera_shows_a_blank)
{
    Playing *playing =
        PLAYING(THIRD_PERSON "third_person: false\ninstruments:\n",
                "- {type: lens, rect: [0,0,40,40], looks: camera, entrance: 2}\n",
                "- {type: lens, rect: [40,0,40,40], looks: camera, area: 2}\n",
                "- {type: lens, rect: [80,0,40,40], looks: camera, area: 3}\n",
                "areas:\n- {id: 1, entrances: [{id: 1, pos: [4000,0,4000]}, {id: 2, pos: [4000,-100,5000], "
                "rot: [0,180,0]}]}\n",
                ENTERED_AREA(2, "pos: [4000,0,4000]"), OBJECTS, WALL_AHEAD(7, "shades: 99"), FIGURES);
    playing_run(playing, "1 end");
    assert_int_equal(playing_pixel(playing, 20, 20), 6);
    assert_int_equal(playing_pixel(playing, 60, 20), 99);
    assert_int_equal(playing_pixel(playing, 100, 20), 0);
    playing_free(playing);
}

TEST(scripts_change_the_light_until_a_reset_and_their_mistakes_are_reported)
{
    Playing *playing =
        PLAYING("instruments: [{type: text}]\n",
                EVERY_FRAME("IF VAR=? (V15,88) THEN LIGHT (-5) LIGHT (9,7) SHOWLENS (1) ENDIF"), ONE_AREA,
                OBJECTS, WALL_AHEAD(7, "shades: 99"));
    playing_run(playing, "1 key X");
    assert_int_equal(playing_pixel(playing, 160, 100), 0);
    assert_contains(game_report(playing->game, 0)->error.message, "no area 7");
    assert_contains(game_report(playing->game, 1)->error.message, "Instrument 1 is not a lens");
    playing_run(playing, "1 key ESC\n2 end");
    assert_int_equal(playing_pixel(playing, 160, 100), 99);
    playing_free(playing);
}

TEST(a_missing_figure_and_a_missing_camera_are_warned_of)
{
    World world =
        world_from_text("vrstudio: 1\nfigure: 8\n" LENS("looks: camera, entrance: 9") ONE_AREA FIGURES);
    Problems problems = { 0 };
    check_design(&world, &problems);
    require(problems.count == 2);
    assert_contains(problems.items[0].text, "no object 8 to be the player's figure");
    assert_contains(problems.items[1].text, "no entrance 9 to look from");
    problems_free(&problems);
    world_free(&world);
}

static Playing *playing_sample(void)
{
    return playing_of(world_from_file(PROJECT_DIR "/assets/worlds/lamplighter.vrw"));
}

TEST(in_the_sample_three_shots_bring_the_night_and_the_door_leads_to_the_roof)
{
    Playing *playing = playing_sample();
    playing_run(playing,
                "1-50 key W\n51 key T\n52 look -2960 -2050\n53 key Z\n55 left 160 76\n60 look 5920 0\n"
                "62 left 160 76\n66 look 3650 -450\n68 left 160 76\n72 look -6610 2500\n120 end");
    assert_int_equal(playing_variable(playing, 31), 40);
    playing_run(playing, "1-72 key W");
    assert_int_equal(playing_variable(playing, 8), 2);
    assert_null(game_report(playing->game, 0));
    playing_free(playing);
}

TEST(a_saved_position_of_the_sample_shows_and_plays_on_alike)
{
    Playing *first = playing_sample(), *second = playing_sample();
    playing_run(first, "2 key Z\n4 key T\n6 key T\n7-13 key W");
    Bytes position = { 0 };
    game_save(first->game, &position);
    Error err;
    assert_ok(game_load(second->game, position.items, (size_t)position.count, &err), &err);
    for (int round = 0; round < 2; round++) {
        playing_pixel(first, 0, 0);
        playing_pixel(second, 0, 0);
        assert_memory_equal(first->screen, second->screen, SCREEN_PIXELS);
        assert_string_equal(playing_run(first, "1-9 key W"), playing_run(second, "1-9 key W"));
    }
    ARRAY_FREE(&position);
    playing_free(first);
    playing_free(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_follows_at_its_distance_and_height_and_a_key_switches_it),
        cmocka_unit_test(without_a_figure_the_key_is_a_scripts_to_read),
        cmocka_unit_test(the_figure_faces_the_true_heading),
        cmocka_unit_test(frames_go_by_distance_when_walking_and_by_time_when_standing),
        cmocka_unit_test(the_camera_goes_through_what_is_passable),
        cmocka_unit_test(the_camera_comes_closer_at_once_and_eases_back_as_the_figure_fades_in),
        cmocka_unit_test(the_following_camera_always_has_a_clear_line_to_the_player),
        cmocka_unit_test(a_shot_goes_through_the_figure_to_what_the_camera_shows),
        cmocka_unit_test(a_sensor_that_only_the_camera_can_see_does_not_shoot),
        cmocka_unit_test(footsteps_and_head_bob_go_by_the_distance_walked),
        cmocka_unit_test(a_mirror_shows_what_is_behind_on_its_own_side_and_may_lie_on_the_border),
        cmocka_unit_test(on_a_finer_screen_a_lens_keeps_its_outline_and_paints_nothing_else),
        cmocka_unit_test(a_sight_enlarges_and_is_aimed_through_while_scripts_show_it),
        cmocka_unit_test(a_monitor_shows_the_figure_or_another_area_and_a_missing_camera_shows_a_blank),
        cmocka_unit_test(scripts_change_the_light_until_a_reset_and_their_mistakes_are_reported),
        cmocka_unit_test(a_missing_figure_and_a_missing_camera_are_warned_of),
        cmocka_unit_test(in_the_sample_three_shots_bring_the_night_and_the_door_leads_to_the_roof),
        cmocka_unit_test(a_saved_position_of_the_sample_shows_and_plays_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
