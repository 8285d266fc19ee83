#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/pieces.h"

#define LAWN "vrstudio: 1\n" ONE_AREA
#define PATROLLED                                                                                    \
    LAWN OBJECTS CUBOID(2, "3968,0,5000", "64,64,64", "moveable: true") ANIMATOR(                    \
        "INCLUDE (2) BOUNCEZ (6000,50) START FOLLOW (7,100) RESTART") "  tracks: [{id: 6, points: "  \
                                                                      "[[0,0,0]]}, {id: 7, points: " \
                                                                      "[[4032,0,5056], [4352,0,5504]]}]\n"

static const Track *last_track(Driver *driver)
{
    const Area *area = document_area(&driver->editor->document);
    require(area->tracks.count > 0);
    return &area->tracks.items[area->tracks.count - 1];
}

static void choose_second_track(Driver *driver, const char *command)
{
    choose_menu(driver, "AREA", command);
    press_key(driver, KEY_DOWN);
    press_key(driver, KEY_ENTER);
}

static void click_place(Driver *driver, Vec3 place)
{
    point_at_place(driver, place);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static void drag_point(Driver *driver, Vec3 from, Vec3 to)
{
    point_at_place(driver, to);
    int32_t x = driver->x, y = driver->y;
    point_at_place(driver, from);
    drag_to(driver, x, y, BUTTON_LEFT);
}

TEST(a_track_is_drawn_by_clicks_named_and_taken_back_step_by_step)
{
    Driver *driver = driver_new(NULL);
    choose_menu(driver, "AREA", "Create track");
    click_place(driver, vec3(4480, 0, 5504));
    click_place(driver, vec3(3584, 0, 5760));
    assert_int_equal(track_point_count(last_track(driver)), 3);
    assert_vec3(track_point(last_track(driver), 2), 3584, 0, 5760);
    click(driver, "Cyclic");
    click(driver, "Smooth");
    click(driver, "NAME");
    fill_field(driver, "Name", "Round");
    press_key(driver, KEY_ENTER);
    assert_true(last_track(driver)->cyclic && last_track(driver)->smooth);
    assert_string_equal(last_track(driver)->name, "Round");
    look_at_screen(driver, "track-drawn");

    for (int step = 0; step < 6; step++)
        press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(document_area(&driver->editor->document)->tracks.count, 0);
    assert_false(has_widget(driver, "Smooth"));
    driver_free(driver);
}

TEST(points_are_dragged_lifted_nudged_added_and_removed)
{
    Driver *driver = driver_new(PATROLLED);
    choose_second_track(driver, "Edit track");
    drag_point(driver, vec3(4032, 0, 5056), vec3(3712, 0, 5184));
    assert_vec3(track_point(last_track(driver), 0), 3712, 0, 5184);
    driver->modifiers = KEY_SHIFT;
    drag_point(driver, vec3(3712, 0, 5184), vec3(3712, 384, 5184));
    driver->modifiers = 0;
    assert_vec3(track_point(last_track(driver), 0), 3712, 384, 5184);
    press_key(driver, KEY_CTRL | 'Z');
    assert_vec3(track_point(last_track(driver), 0), 3712, 0, 5184);

    press_key(driver, KEY_INSERT);
    press_key(driver, KEY_UP);
    click(driver, "Point left");
    assert_vec3(track_point(last_track(driver), 1), 3968, 64, 5344);
    press_key(driver, KEY_TAB);
    for (int i = 0; i < 4; i++)
        press_key(driver, KEY_DELETE);
    assert_int_equal(track_point_count(last_track(driver)), 1);
    assert_vec3(track_point(last_track(driver), 0), 3712, 0, 5184);
    driver_free(driver);
}

TEST(the_plan_view_draws_on_the_level_and_the_side_view_upright)
{
    Driver *driver = driver_new(PATROLLED);
    choose_second_track(driver, "Edit track");
    press_key(driver, '7');
    click_place(driver, vec3(3520, 0, 4480));
    assert_vec3(track_point(last_track(driver), 2), 3520, 0, 4480);
    press_key(driver, '8');
    click_place(driver, vec3(3008, 512, 4480));
    drag_point(driver, vec3(3008, 512, 4480), vec3(3264, 768, 4480));
    assert_vec3(track_point(last_track(driver), 3), 3264, 768, 4480);
    look_at_screen(driver, "track-side");
    driver_free(driver);
}

TEST(deleting_a_followed_track_asks_first_and_leaves_a_warning)
{
    Driver *driver = driver_new(PATROLLED);
    choose_second_track(driver, "Delete track");
    assert_contains(open_message(driver), "animator 1");
    press_key(driver, KEY_ENTER);
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    require(problems.count == 1);
    assert_string_equal(problems.items[0].text, "Area 1 has no track 7");
    problems_free(&problems);
    driver_free(driver);
}

static void load_track_from(Driver *driver, const char *path)
{
    choose_menu(driver, "AREA", "Load track");
    fill_field(driver, "File name", path);
    press_key(driver, KEY_ENTER);
}

TEST(a_script_or_table_becomes_a_track_of_one_point_a_frame)
{
    Folder folder = folder_new();
    Driver *driver = driver_new(NULL);
    load_track_from(driver, folder_write(&folder, "ball.scr",
                                         "ACCELERATION 9.8 0 -1 0\nFRAMESPERSECOND 2\nTOTALFRAMES 15\n"
                                         "STARTPOSITION 0 50 0\nSTARTVELOCITY 5 0 0\nBOUNCEY 0 0.9\n"));
    fill_field(driver, "Size", "500");
    look_at_screen(driver, "track-loading");
    press_key(driver, KEY_ENTER);
    const Track *track = last_track(driver);
    assert_int_equal(track_point_count(track), 15);
    assert_vec3(vec3_sub(track_point(track, 7), track_point(track, 0)), 175, -500, 0);
    look_at_screen(driver, "track-loaded");

    load_track_from(driver,
                    folder_write(&folder, "table", "; in our units\r\n100.4 0 7\r\n\r\n900.6 20 7\r\n\x1A"));
    press_key(driver, KEY_ENTER);
    assert_vec3(track_point(last_track(driver), 0), 100, 0, 7);
    assert_vec3(track_point(last_track(driver), 1), 901, 20, 7);

    load_track_from(driver, folder_write(&folder, "bad", "1 2 3\n\n4 5\n"));
    assert_contains(open_message(driver), "bad:3: A row of a table takes 3 numbers");
    driver_free(driver);
    folder_remove(&folder);
}

TEST(a_piece_brings_its_track_and_planes_along)
{
    World world = world_from_text(PATROLLED);
    World piece = piece_extract(&world, 1, &(Numbers){ (int32_t[]){ 2 }, 1, 1 });
    assert_int_equal(piece.areas.items[0].tracks.count, 1);
    Edit edit = edit_begin(&world);
    Error err;
    assert_ok(piece_insert(&edit, &piece, (Placing){ .area = 1, .offset = vec3(64, 0, -128) }, NULL, &err) &&
                  edit_commit(&edit, &err),
              &err);
    const Area *area = world.areas.items;
    assert_string_equal(area->animators.items[1].fcl,
                        "INCLUDE (1) BOUNCEZ (5872,50) START FOLLOW (1,100) RESTART");
    assert_int_equal(area->tracks.items[2].id, 1);
    assert_vec3(track_point(&area->tracks.items[2], 1), 4416, 0, 5376);
    edit_free(&edit);
    world_free(&piece);
    world_free(&world);
}

TEST(the_sample_world_shows_its_tracks_and_has_no_warning)
{
    Driver *driver = driver_open(PROJECT_DIR "/assets/worlds/motion.vrw", NULL);
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    check_layout(driver->world, &problems);
    assert_int_equal(problems.count, 0);
    driver->editor->viewport.camera.pose = (Pose){ vec3(4096, 1100, 2500), vec3(30, 5, 0) };
    choose_second_track(driver, "Edit track");
    look_at_screen(driver, "track-panel");
    driver_free(driver);
}

TEST(a_new_animator_is_ticked_to_start_itself_in_the_same_step_of_undo)
{
    Driver *driver = driver_new(LAWN);
    const Area *area = document_area(&driver->editor->document);
    choose_menu(driver, "AREA", "Create animation");
    click(driver, "Starts itself");
    click(driver, "CANCEL");
    assert_int_equal(area->animators.count, 0);
    choose_menu(driver, "AREA", "Create animation");
    type_text(driver, "NOTV (V30)");
    click(driver, "Starts itself");
    look_at_screen(driver, "starts-itself");
    click(driver, "OKAY");
    char *text = saved_text(driver);
    assert_int_equal(variable_after(playing_of(world_from_text(text)), "9 end", 30), -1);
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(area->animators.count, 0);
    free(text);
    driver_free(driver);
}

TEST(a_track_is_clicked_and_dragged_whole_and_leaves_its_follower)
{
    Driver *driver = driver_new(PATROLLED);
    click_place(driver, vec3(4192, 0, 5280));
    assert_ptr_equal(selected_track(&driver->editor->document), last_track(driver));
    look_at_screen(driver, "track-selected");
    select_none(&driver->editor->document);
    drag_point(driver, vec3(4192, 0, 5280), vec3(3680, 0, 5280));
    assert_vec3(track_point(last_track(driver), 0), 3520, 0, 5056);
    assert_vec3(track_point(last_track(driver), 1), 3840, 0, 5504);
    assert_vec3(object_numbered(driver, 2)->pos, 3968, 0, 5000);
    press_key(driver, KEY_CTRL | 'Z');
    assert_vec3(track_point(last_track(driver), 0), 4032, 0, 5056);
    driver_free(driver);
}

TEST(a_track_behind_a_wall_is_not_clicked)
{
    Driver *driver = driver_new(
        LAWN OBJECTS WALL_AHEAD(2, "") "  tracks: [{id: 1, points: [[3900,0,5000], [4100,0,5000]]}]\n");
    click_place(driver, vec3(4000, 0, 5000));
    assert_non_null(selected_object(&driver->editor->document));
    driver_free(driver);
}

TEST(a_moved_object_takes_its_own_track_and_places_along_but_not_a_shared_track)
{
    Driver *driver = driver_new(PATROLLED);
    const Area *area = document_area(&driver->editor->document);
    select_object(&driver->editor->document, 2);
    press_key(driver, KEY_ENTER);
    press_key(driver, KEY_PAGE_UP);
    assert_vec3(object_numbered(driver, 2)->pos, 3968, 0, 5064);
    assert_vec3(track_point(last_track(driver), 1), 4352, 0, 5568);
    assert_vec3(track_point(area->tracks.items, 0), 0, 0, 0);
    assert_contains(area->animators.items->fcl, "BOUNCEZ (6064,50)");
    ARRAY_PUSH(&((Area *)area)->animators, (Animator){ 2, .fcl = string_copy("CAMERA (1) FOLLOW (7)") });
    press_key(driver, KEY_PAGE_UP);
    assert_vec3(object_numbered(driver, 2)->pos, 3968, 0, 5128);
    assert_vec3(track_point(last_track(driver), 1), 4352, 0, 5568);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_is_drawn_by_clicks_named_and_taken_back_step_by_step),
        cmocka_unit_test(points_are_dragged_lifted_nudged_added_and_removed),
        cmocka_unit_test(the_plan_view_draws_on_the_level_and_the_side_view_upright),
        cmocka_unit_test(deleting_a_followed_track_asks_first_and_leaves_a_warning),
        cmocka_unit_test(a_script_or_table_becomes_a_track_of_one_point_a_frame),
        cmocka_unit_test(a_piece_brings_its_track_and_planes_along),
        cmocka_unit_test(the_sample_world_shows_its_tracks_and_has_no_warning),
        cmocka_unit_test(a_new_animator_is_ticked_to_start_itself_in_the_same_step_of_undo),
        cmocka_unit_test(a_track_is_clicked_and_dragged_whole_and_leaves_its_follower),
        cmocka_unit_test(a_track_behind_a_wall_is_not_clicked),
        cmocka_unit_test(a_moved_object_takes_its_own_track_and_places_along_but_not_a_shared_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
