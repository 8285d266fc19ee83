/* F7 to F10, inserted by keys and then played. */
#include "support/editor_driver.h"
#include "vrstudio/game/compose.h"
#include "vrstudio/world/check.h"

enum { SUBJECT = 2, ITS_VARIABLE = 31, SUBJECT_X = 100, SUBJECT_Y = 101, EYE_Y = 1, EYE_Z = 2 };

#define BLOCK(id, x, y, z, width, height, depth) \
    "{id: " #id ", type: cuboid, pos: [" #x "," #y "," #z "], size: [" #width "," #height "," #depth "]},"
#define DOOR BLOCK(2, 3872, 0, 3400, 256, 384, 64)
#define WALLS BLOCK(3, 0, 0, 3400, 3872, 640, 64) BLOCK(4, 4128, 0, 3400, 4000, 640, 64)
#define LINTEL BLOCK(5, 3872, 384, 3400, 256, 256, 64)
#define TUNNEL                              \
    BLOCK(3, 3000, 0, 2000, 872, 640, 3000) \
    BLOCK(4, 4128, 0, 2000, 872, 640, 3000) BLOCK(5, 3872, 384, 2000, 256, 64, 3000)

typedef struct {
    Driver *driver;
    Game *game;
} Trial;

/* The player faces the first of the objects, whose condition is opened. V30 is in use. */
static Driver *open_subject(const char *objects)
{
    Text text = { 0 };
    text_print(&text,
               "{vrstudio: 1, conditions: [{fcl: 'NOTV (V30) GETXPOS (V100,2) GETYPOS (V101,2)'}],"
               " areas: [{id: 1, entrances: [{id: 1, pos: [4000, 0, 3000]}], objects: [%s]}]}",
               objects);
    Driver *driver = driver_new(text.items);
    ARRAY_FREE(&text);
    press_key(driver, KEY_TAB);
    press_key(driver, KEY_F4);
    return driver;
}

static Trial build(const char *objects, Key key)
{
    Driver *driver = open_subject(objects);
    press_key(driver, key);
    assert_contains(open_message(driver), "Editing");
    look_at_screen(driver, "script-mechanism");
    press_key(driver, KEY_SHIFT | KEY_ENTER);
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    assert_int_equal(problems.count, 0);
    GameProblem problem;
    Game *game = game_new(driver->world, &driver->editor->shell.ui.fonts[FONT_INSTRUMENT], NULL, &problem);
    assert_ok(game, &problem.error);
    return (Trial){ driver, game };
}

static void play(Trial trial, uint64_t actions, int frames)
{
    Rect view = trial.driver->world->view;
    GameInput input = { .pointer_x = view.left + view.width / 2,
                        .pointer_y = view.top + view.height / 2,
                        .actions = actions };
    for (int frame = 0; frame < frames; frame++)
        assert_int_equal(game_frame(trial.game, &input).status, FRAME_FINISHED);
}

static void activate_and_wait(Trial trial)
{
    play(trial, 0, 2);
    play(trial, action_bit(ACTION_ACTIVATE), 1);
    play(trial, 0, 40);
}

static int32_t variable(Trial trial, int number)
{
    return game_variables(trial.game)[number];
}

static void finish(Trial trial)
{
    game_free(trial.game);
    driver_free(trial.driver);
}

TEST(a_door_lets_the_player_through_however_it_is_built_in)
{
    const char *const settings[] = { DOOR, DOOR WALLS, DOOR WALLS LINTEL, DOOR TUNNEL };
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Trial trial = build(settings[i], KEY_F7);
        play(trial, action_bit(ACTION_FORWARD), 20);
        assert_true(variable(trial, EYE_Z) < 3400);
        activate_and_wait(trial);
        assert_int_equal(variable(trial, ITS_VARIABLE), 1);
        play(trial, action_bit(ACTION_FORWARD), 20);
        assert_true(variable(trial, EYE_Z) > 3800);
        finish(trial);
    }
}

TEST(a_group_is_one_door_and_the_scripts_go_by_name)
{
    Trial trial =
        build("{id: 2, type: group, name: Gate, members: [6, 7]}," BLOCK(6, 3872, 0, 3400, 256, 192, 64)
                  BLOCK(7, 3872, 192, 3400, 256, 192, 64) WALLS,
              KEY_F7);
    const char *animator = trial.driver->world->areas.items->animators.items->fcl;
    assert_contains(object_numbered(trial.driver, SUBJECT)->fcl, "STARTANIM (Door_2)");
    assert_contains(animator, "INCLUDE (Gate)");
    assert_contains(animator, "LET Door_2_open = 1");
    activate_and_wait(trial);
    assert_int_equal(variable(trial, SUBJECT_Y), 384);
    finish(trial);
}

TEST(a_door_shuts_where_it_stood)
{
    Trial trial = build(DOOR WALLS LINTEL, KEY_F7);
    Object *door = &trial.driver->world->areas.items[0].objects.items[0];
    game_free(trial.game);
    string_replace(&door->fcl, NULL);
    string_replace(&trial.driver->world->conditions.items[0].fcl,
                   "STARTANIM (1) TRIGANIM (1) GETXPOS (V100,2)");
    trial.game = game_new(trial.driver->world, &trial.driver->editor->shell.ui.fonts[FONT_INSTRUMENT], NULL,
                          &(GameProblem){ 0 });
    play(trial, 0, 21);
    assert_int_equal(variable(trial, SUBJECT_X), 3872 + 256);
    play(trial, 0, 20);
    assert_int_equal(variable(trial, SUBJECT_X), 3872);
    finish(trial);
}

TEST(a_pick_up_is_counted_once_and_is_gone)
{
    Trial trial = build(BLOCK(2, 3900, 0, 3400, 200, 200, 64), KEY_F8);
    play(trial, action_bit(ACTION_FORWARD), 40);
    assert_int_equal(variable(trial, ITS_VARIABLE), 1);
    assert_true(variable(trial, EYE_Z) > 3800);
    finish(trial);
}

TEST(a_switch_turns_its_variable_on_and_off)
{
    Trial trial = build(BLOCK(2, 3936, 200, 3400, 128, 160, 32), KEY_F9);
    activate_and_wait(trial);
    assert_true(variable(trial, ITS_VARIABLE) == 1 && variable(trial, SUBJECT_Y) < 200);
    activate_and_wait(trial);
    assert_true(variable(trial, ITS_VARIABLE) == 0 && variable(trial, SUBJECT_Y) == 200);
    finish(trial);
}

TEST(a_lift_carries_the_player_up_and_down)
{
    Trial trial = build(BLOCK(2, 3808, 0, 3200, 384, 32, 384), KEY_F10);
    play(trial, action_bit(ACTION_FORWARD), 10);
    int32_t eye = variable(trial, EYE_Y);
    play(trial, 0, 100);
    assert_int_equal(variable(trial, ITS_VARIABLE), 1);
    assert_int_equal(variable(trial, EYE_Y), eye + 512);
    play(trial, 0, 135);
    assert_int_equal(variable(trial, SUBJECT_Y), 0);
    assert_int_equal(variable(trial, EYE_Y), eye);
    finish(trial);
}

TEST(mechanisms_are_one_step_of_undo_and_leave_nothing_when_undone)
{
    Driver *driver = open_subject(DOOR);
    char *before = saved_text(driver);
    press_key(driver, KEY_F8);
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_F7);
    press_key(driver, KEY_F9);
    click(driver, "OKAY");
    const Area *area = document_area(&driver->editor->document);
    require(area->animators.count == 2 && driver->world->variables.count == 2);
    assert_string_equal(area->animators.items[0].name, "Door 2");
    assert_string_equal(driver->world->variables.items[1].name, "Switch 2 on");
    assert_true(object_numbered(driver, SUBJECT)->moveable);

    press_key(driver, KEY_CTRL | 'Z');
    assert_saved_as(driver, before);
    driver_free(driver);
}

#define ASLANT ", rot: [0,30,0], pivot: [4000,0,3432]},"
#define SLANTED(id, x, y, width, height) \
    "{id: " #id ", type: cuboid, pos: [" #x "," #y ",3400], size: [" #width "," #height ",64]" ASLANT

/* With a lintel over it and a wall on its right, it can only slide to the left, along the wall. */
TEST(a_turned_door_slides_along_its_own_wall)
{
    const char *const settings[] = {
        SLANTED(2, 3872, 0, 256, 384) SLANTED(4, 4128, 0, 2000, 640) SLANTED(5, 3000, 384, 1128, 256),
        DOOR BLOCK(4, 4128, 0, 3400, 2000, 640, 64)
            BLOCK(5, 3000, 384, 3400, 1128, 256, 64) "{id: 6, type: group, members: [2, 4, 5]" ASLANT
    };
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Trial trial = build(settings[i], KEY_F7);
        play(trial, action_bit(ACTION_FORWARD), 5);
        activate_and_wait(trial);
        const Scene *scene = game_scene(trial.game, MOMENT_LATEST, &(Viewpoint){ 0 });
        Vec3 middle = fine_to_units(scene_corner(scene, scene->items.items, vec3(128, 0, 32)));
        assert_in_range(vec3_distance(middle, vec3(4000 - 222, 0, 3432 + 128)), 0, 2);
        finish(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_lets_the_player_through_however_it_is_built_in),
        cmocka_unit_test(a_group_is_one_door_and_the_scripts_go_by_name),
        cmocka_unit_test(a_door_shuts_where_it_stood),
        cmocka_unit_test(a_pick_up_is_counted_once_and_is_gone),
        cmocka_unit_test(a_switch_turns_its_variable_on_and_off),
        cmocka_unit_test(a_lift_carries_the_player_up_and_down),
        cmocka_unit_test(mechanisms_are_one_step_of_undo_and_leave_nothing_when_undone),
        cmocka_unit_test(a_turned_door_slides_along_its_own_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
