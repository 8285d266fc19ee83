/* Link doorway on every sort of door, played. In each area the door is across X = 4000 near Z = 4608, and the
 * key, if it has one, is to its right. T puts the player before the door, and Y before the key. */
#include "../../src/editor/document/turn.h"
#include "../../src/editor/objects/copy_delete.h"
#include "../../src/editor/viewport/camera.h"
#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/world/entrances.h"
#include "vrstudio/world/group.h"

#include <string.h>

enum { MIDDLE = 4000, FRONT = 4608, YAW = 4, AREA = 8, DOOR = 2, STEP = 40 };

#define SLAB(rest) CUBOID(2, "3872,0,4608", "256,384,64", "shades: 70, " rest)
#define LEAF(rest) SHAPE(2, rectangle, "pos: [3872,0,4608], size: [256,384,0], shades: 70, " rest)
#define PANEL(rest) SHAPE(3, rectangle, "pos: [3900,100,4608], size: [200,200,0], shades: 72, " rest)
#define KNOB CUBOID(4, "3990,150,4592", "20,20,16", "shades: 244")
#define HOUSE CUBOID(5, "3600,0,4608", "800,640,600", "shades: 50")
#define WALL                                             \
    CUBOID(5, "3000,0,4608", "872,640,64", "shades: 50") \
    CUBOID(6, "4128,0,4608", "872,640,64", "shades: 50") \
    CUBOID(7, "3872,384,4608", "256,256,64", "shades: 50")
#define KEY_THAT(text) CUBOID(9, "4320,0,4400", "128,200,64", "shades: 244, " FCL(text))

typedef struct {
    const char *name;
    const char *objects;
    const char *piece;
    Vec3 corner; /* the piece's least */
    Vec3 click;  /* from the middle of the door's front */
    Key mechanism;
    bool locked;
} Sort;

static const Sort sorts[] = {
    { "plain", .objects = SLAB("") },
    { "painted on a house", .objects = HOUSE LEAF("") },
    { "clicked on its panel", .objects = SLAB("") PANEL("") KNOB, .click = { .x = 60 } },
    { "one that ends in EXECUTE", .objects = SLAB(FCL("EXECUTE (9)")) KEY_THAT("NOP") },
    { "with its own GOTO behind a lock",
      .objects = SLAB(FCL("IF TOUCHED? AND HAS? (9) THEN GOTO (1) ENDIF")) KEY_THAT("GIVE (SELF)"),
      .locked = true },
    { "hidden by a lever", .objects = HOUSE LEAF("") KEY_THAT("INVIS (2)"), .locked = true },
    { "locked and linked by 1.0.0",
      .objects = LEAF(FCL("IF INVIS? (9) THEN INVIS (4) ENDIF\n\n      IF COLLIDED? THEN GOTO (1,1) ENDIF"))
          PANEL(FCL("EXECUTE (2)")) SHAPE(4, group, "members: [2, 3]") KEY_THAT("INVIS (9)"),
      .locked = true },
    { "slid by a lever",
      .objects = SLAB("moveable: true") KEY_THAT("STARTANIM (1)")
          ANIMATOR("INCLUDE (2) LOOP (8) MOVE (-40,0,0) AGAIN"),
      .locked = true },
    { "made by F7", .objects = SLAB("") WALL, .mechanism = KEY_F7 },
    { "library", "", "library/door.vro", .corner = { { 3808, 0, 4544 } } },
    { "library, locked", "", "library/key.vro", .corner = { { 3808, 0, 4544 } }, .locked = true },
    { "library, locked, clicked on its frame",
      "",
      "library/key.vro",
      { { 3808, 0, 4544 } },
      { { -160, 0, -64 } },
      .locked = true },
    { "gatehouse", "", "library/gatehouse.vro", .corner = { { 3488, 0, 4424 } }, .click = { .x = 32 } },
    { "swinging", "", "library/swinging-door.vro", .corner = { { 3808, 0, 4560 } } },
    { "tower", "", "library/tower.vro", .corner = { { 3680, 0, 4592 } } },
};

static const Sort *sort_named(const char *name)
{
    const Sort *sort = sorts;
    while (strcmp(sort->name, name) != 0)
        sort++;
    return sort;
}

static void furnish(Driver *driver, int32_t area, const Sort *sort)
{
    Document *document = &driver->editor->document;
    camera_go(&driver->editor->viewport, area, NULL);
    if (sort->piece) {
        World piece = world_from_text((const char *)asset_find(sort->piece)->data);
        Placing placing = { area, vec3_sub(sort->corner, piece_bounds(&piece).min), .foreign = true };
        Error err;
        assert_ok(objects_put(document, &piece, placing, &err), &err);
        world_free(&piece);
    }
    if (sort->mechanism) {
        select_object(document, DOOR);
        press_key(driver, KEY_F4);
        press_key(driver, sort->mechanism);
        press_key(driver, KEY_SHIFT | KEY_ENTER);
    }
    select_none(document);
}

static void click_door(Driver *driver, const Sort *sort)
{
    point_at_place(driver, vec3_add(vec3(MIDDLE, 200, FRONT), sort->click));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static void link(Driver *driver, const Sort *first, const Sort *second)
{
    camera_go(&driver->editor->viewport, 1, NULL);
    press_key(driver, KEY_CTRL | 'K');
    click_door(driver, first);
    if (driver->editor->document.area != 2)
        fail_msg("%s cannot be picked", first->name);
    click_door(driver, second);
    assert_int_equal(open_dialogs(driver), 0);
}

static Driver *furnished(const Sort *first, const Sort *second)
{
    Text text = { 0 };
    text_print(&text, "vrstudio: 2\nkeys: wasd\nnested_groups: %s\n%sareas:\n",
               first < second ? "true" : "false",
               EVERY_FRAME("IF V15 = 84 THEN GOTO (1) ENDIF IF V15 = 89 THEN GOTO (9) ENDIF LET V15 = 0"));
    for (int area = 1; area <= 2; area++)
        text_print(
            &text,
            "- id: %d\n  entrances: [{id: 1, pos: [4000,0,3800]}, {id: 9, pos: [4384,0,4200]}]\n" OBJECTS
                CUBOID(1, "0,0,0", "8192,0,8192", "shades: 135") "%s",
            area, (area == 1 ? first : second)->objects);
    Driver *driver = driver_new(text.items);
    ARRAY_FREE(&text);
    furnish(driver, 1, first);
    furnish(driver, 2, second);
    return driver;
}

static Driver *linked(const Sort *first, const Sort *second)
{
    Driver *driver = furnished(first, second);
    link(driver, first, second);
    return driver;
}

static Playing *play(const Driver *driver)
{
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    if (problems.count)
        fail_msg("%s", problems.items[0].text);
    World world;
    record_copy(&world_record, &world, driver->world);
    return playing_of(world);
}

/* Stops as soon as the area changes, and returns whether it did. */
static bool walks_through(Playing *playing, const char *step, int frames)
{
    int32_t area = playing_variable(playing, AREA);
    while (frames-- > 0 && playing_variable(playing, AREA) == area)
        playing_run(playing, step);
    return playing_variable(playing, AREA) != area;
}

/* Walks into it, activates it, waits for it and walks on. */
static bool gets_through(Playing *playing)
{
    playing_run(playing, "2 key T\n3 end");
    if (walks_through(playing, "1 key O\n1 end", 25))
        return true;
    playing_run(playing, "2 key E\n45 end");
    return walks_through(playing, "1 key O\n1 end", 25);
}

static void go_through(Playing *playing, const Sort *from, const Sort *to)
{
    if (gets_through(playing) == from->locked)
        fail_msg("From %s to %s: %s", from->name, to->name,
                 from->locked ? "no key was needed" : "it is shut");
    if (from->locked) {
        playing_run(playing, "2 key Y\n3-16 key O\n30 end");
        if (!gets_through(playing))
            fail_msg("From %s to %s: the key does not work", from->name, to->name);
    }
    int32_t area = playing_variable(playing, AREA);
    playing_run(playing, "20 end");
    assert_int_equal(playing_variable(playing, AREA), area);
    assert_in_range(playing_eye(playing).x, MIDDLE - GRID, MIDDLE + GRID);
    assert_in_range(playing_eye(playing).z, FRONT - 3 * GRID, FRONT);
    assert_int_equal(playing_variable(playing, YAW), 180);
}

TEST(every_pair_of_doors_leads_both_ways_and_a_locked_one_only_with_its_key)
{
    for (const Sort *first = sorts; first < sorts + COUNT_OF(sorts); first++) {
        for (const Sort *second = sorts; second < sorts + COUNT_OF(sorts); second++) {
            Driver *driver = linked(first, second);
            Playing *playing = play(driver);
            go_through(playing, first, second);
            go_through(playing, second, first);
            if (game_report(playing->game, 0))
                fail_msg("%s, %s: %s", first->name, second->name,
                         game_report(playing->game, 0)->error.message);
            playing_free(playing);
            driver_free(driver);
        }
    }
}

TEST(linking_again_changes_nothing_and_one_undo_takes_a_link_away)
{
    for (const Sort *sort = sorts; sort < sorts + COUNT_OF(sorts); sort++) {
        Driver *driver = linked(sort, sort);
        char *once = saved_text(driver);
        link(driver, sort, sort);
        char *twice = saved_text(driver);
        assert_string_equal(twice, once);
        press_key(driver, KEY_CTRL | 'Z');
        char *undone = saved_text(driver);
        assert_null(strstr(undone, "From"));
        assert_null(strstr(undone, "Doorway"));
        free(once);
        free(twice);
        free(undone);
        driver_free(driver);
    }
}

TEST(a_locked_door_cannot_be_passed_from_any_side_or_angle)
{
    for (const Sort *sort = sorts; sort < sorts + COUNT_OF(sorts); sort++) {
        Driver *driver = sort->locked ? linked(sort, sorts) : NULL;
        for (int32_t degrees = 0; driver && degrees < 360; degrees += 15) {
            Angle angle = angle_from_degrees(degrees);
            Entrance *start = driver->world->areas.items[0].entrances.items;
            start->pos = vec3(MIDDLE - angle_sin(angle) / (TRIG_ONE / 256), 0,
                              FRONT - angle_cos(angle) / (TRIG_ONE / 256));
            start->rot.y = degrees;
            Playing *playing = play(driver);
            playing_run(playing, "1 end");
            if (strstr(playing_run(playing, "1-10 key O\n10 end"), "V8=2"))
                fail_msg("%s, at %d degrees", sort->name, degrees);
            playing_free(playing);
        }
        if (driver)
            driver_free(driver);
    }
}

TEST(a_sliding_door_shuts_over_its_doorway_and_a_guard_leads_nobody_through)
{
    static const Sort watched = { "watched",
                                  .objects = SLAB("") CUBOID(
                                      3, "3900,0,4300", "40,100,40",
                                      "moveable: true") "  animators: [{id: 1, autostart: true, fcl: "
                                                        "'INCLUDE (3) START MOVE (0,0,40) RESTART'}]\n" };
    Driver *driver = linked(&watched, sort_named("made by F7"));
    string_replace(&driver->world->areas.items[1].animators.items[0].fcl,
                   "INCLUDE (2) LOOP (8) MOVE (0,0,16) AGAIN LOOP (8) MOVE (0,0,-16) AGAIN GETZPOS (V40,2)");
    driver->world->areas.items[1].animators.items[0].autostart = true;
    Playing *playing = play(driver);
    assert_null(strstr(playing_run(playing, "40 end"), "V8=2"));
    assert_true(gets_through(playing));
    playing_run(playing, "30 end");
    assert_int_equal(playing_variable(playing, 40), FRONT);
    playing_free(playing);
    driver_free(driver);
}

static const Entrance *arrival(const Driver *driver, int32_t area)
{
    ARRAY_EACH (const Entrance, entrance, &world_area(driver->world, area)->entrances)
        if (entrance->with)
            return entrance;
    return NULL;
}

static const Vec3 clear_of_figure = { { MIDDLE - 90, 340, FRONT } };

/* Selects the door of area 2 as a click does. */
static Driver *with_door_selected(const char *name)
{
    Driver *driver = linked(sorts, sort_named(name));
    resize_window(driver, 1280, 720);
    point_at_place(driver, clear_of_figure);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    assert_true(selection_has_objects(&driver->editor->document));
    return driver;
}

static Vec3 corner_of_selection(const Driver *driver)
{
    Box box;
    require(selected_bounds(&driver->editor->document, &box));
    return box.min;
}

static void drag_it(Driver *driver)
{
    point_at_place(driver, clear_of_figure);
    drag_to(driver, driver->x - 120, driver->y, BUTTON_LEFT);
}

static void use_edit_panel(Driver *driver)
{
    click(driver, "EDIT");
    click(driver, "Move away");
    click(driver, "OKAY");
}

static void use_inspector(Driver *driver)
{
    click(driver, "Position X");
    type_text(driver, "1024\n");
}

static void cut_and_paste(Driver *driver)
{
    press_key(driver, KEY_CTRL | 'X');
    press_key(driver, KEY_CTRL | 'V');
    point_at_place(driver, vec3(3700, 0, 5000));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

TEST(an_entrance_goes_with_its_door_however_that_is_moved_and_comes_back_with_undo)
{
    static void (*const moves[])(Driver *) = { drag_it, use_edit_panel, use_inspector, cut_and_paste };
    static const char *const names[] = { "plain", "library" };
    for (int i = 0; i < COUNT_OF(moves) * COUNT_OF(names); i++) {
        Driver *driver = with_door_selected(names[i % COUNT_OF(names)]);
        Document *document = &driver->editor->document;
        Vec3 stood = arrival(driver, 2)->pos, corner = corner_of_selection(driver);
        int64_t version = document_version(document);
        moves[i / COUNT_OF(names)](driver);
        Vec3 step = vec3_sub(corner_of_selection(driver), corner);
        assert_true(step.x || step.z);
        Playing *playing = play(driver);
        assert_true(gets_through(playing));
        assert_int_equal(playing_eye(playing).x, stood.x + step.x);
        assert_int_equal(playing_eye(playing).z, stood.z + step.z - STEP); /* V8 changes a frame late */
        playing_free(playing);
        while (document_version(document) != version)
            document_undo(document);
        assert_true(vec3_equal(arrival(driver, 2)->pos, stood));
        driver_free(driver);
    }
}

TEST(an_entrance_turns_with_its_door)
{
    Driver *driver = with_door_selected("plain");
    click(driver, "EDIT");
    click(driver, "Turn left");
    click(driver, "OKAY");
    const Object *door = object_numbered(driver, DOOR);
    assert_vec3(arrival(driver, 2)->pos, door->pos.x - 2 * GRID, 0, door->pos.z + 128);
    assert_int_equal(arrival(driver, 2)->rot.y, 270);
    press_key(driver, KEY_CTRL | 'Z');

    Edit edit = document_edit(&driver->editor->document);
    ((Object *)edit_change(&edit, ref_find(driver->world, RECORD_OBJECT, 2, DOOR)))->rot.y = 45;
    assert_true(document_commit(&driver->editor->document, &edit, NULL));
    assert_vec3(arrival(driver, 2)->pos, MIDDLE - 113, 0, FRONT + 32 - 113);
    assert_int_equal(arrival(driver, 2)->rot.y, 225);
    link(driver, sorts, sorts);
    assert_vec3(arrival(driver, 2)->pos, MIDDLE - 113, 0, FRONT + 32 - 113);
    driver_free(driver);
}

/* Turns all but the floor about the middle of the door's front, and the entrances with it. */
static void turn_area(Driver *driver, int32_t id, const Affine *motion)
{
    const Area *area = world_area(driver->world, id);
    Numbers ids = { 0 };
    for (int i = 1; i < area->objects.count; i++)
        ARRAY_PUSH(&ids, area->objects.items[i].id);
    Edit edit = document_edit(&driver->editor->document);
    objects_swing(&edit, id, &ids, motion);
    for (int i = 0; i < area->entrances.count; i++)
        entrance_turn(edit_change(&edit, (RecordRef){ RECORD_ENTRANCE, id, i }), motion);
    Error err;
    assert_ok(document_commit(&driver->editor->document, &edit, &err), &err);
    ARRAY_FREE(&ids);
}

TEST(every_door_can_be_linked_after_it_has_been_turned)
{
    for (const Sort *sort = sorts; sort < sorts + COUNT_OF(sorts); sort++) {
        Affine motion = rot_as_turn(vec3(0, 35, 0));
        Sort turned = *sort;
        turned.click = matrix_apply(&motion.forth, sort->click);
        motion = affine_about(&motion, vec3(MIDDLE, 0, FRONT), 1);
        Driver *driver = furnished(sorts, sort);
        turn_area(driver, 2, &motion);
        link(driver, sorts, &turned);
        Playing *playing = play(driver);
        assert_true(gets_through(playing));
        if (playing_variable(playing, YAW) != 215)
            fail_msg("%s is come out of at %d degrees", sort->name, playing_variable(playing, YAW));
        go_through(playing, sort, sorts);
        playing_free(playing);
        driver_free(driver);
    }
}

TEST(a_door_that_1_0_0_linked_keeps_its_entrance_when_it_is_linked_again)
{
#define OLD_END(id, other)                                                                      \
    "- id: " #id "\n  entrances: [{id: 1, pos: [4000,0,3800]}, {id: 2, name: From area " #other \
    ", pos: [4000,0,4480], rot: [0,180,0]}]\n" OBJECTS                                          \
    SLAB(FCL("IF COLLIDED? THEN GOTO (2," #other ") ENDIF"))
    Driver *driver = driver_new("vrstudio: 1\nareas:\n" OLD_END(1, 2) OLD_END(2, 1));
    link(driver, sorts, sorts);
    ARRAY_EACH (const Area, area, &driver->world->areas) {
        assert_int_equal(area->entrances.count, 2);
        assert_int_equal(area_entrance(area, 2)->with, DOOR);
    }
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_doors_leads_both_ways_and_a_locked_one_only_with_its_key),
        cmocka_unit_test(linking_again_changes_nothing_and_one_undo_takes_a_link_away),
        cmocka_unit_test(a_locked_door_cannot_be_passed_from_any_side_or_angle),
        cmocka_unit_test(a_sliding_door_shuts_over_its_doorway_and_a_guard_leads_nobody_through),
        cmocka_unit_test(an_entrance_goes_with_its_door_however_that_is_moved_and_comes_back_with_undo),
        cmocka_unit_test(an_entrance_turns_with_its_door),
        cmocka_unit_test(every_door_can_be_linked_after_it_has_been_turned),
        cmocka_unit_test(a_door_that_1_0_0_linked_keeps_its_entrance_when_it_is_linked_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
