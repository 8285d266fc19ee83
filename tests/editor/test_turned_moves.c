/* Whatever way an animated thing is turned or mirrored, it goes along its old path, turned likewise. */
#include "../../src/editor/document/reshape.h"
#include "../../src/editor/document/turn.h"
#include "../../src/editor/objects/regroup.h"
#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/world/group.h"

#include <string.h>

enum { CART = 2, BOTH = 4, FRAMES = 24 };

#define YARD(text)                                                                                 \
    "vrstudio: 2\n" AREA_ENTERED_AT("pos: [4000,0,1000]")                                          \
        OBJECTS CUBOID(2, "4000,512,4000", "128,64,256", "moveable: true")                         \
            CUBOID(3, "3000,0,3000", "64,64,64", "")                                               \
                SHAPE(4, group, "members: [2, 3]") "  tracks: [{id: 1, points: [[4064,512,4128], " \
                                                   "[4600,512,4128], [4600,512,4800]]}]\n"         \
                                                   "  animators: [{id: 1, autostart: true, " FCL(  \
                                                       "INCLUDE (2) " text) "}]\n"

static const char *const yards[] = {
    YARD("LOOP (12) MOVE (3,0,1) AGAIN MOVE (-36,0,-12) LOOP (9) MOVE (0,2,-40) AGAIN"),
    YARD("LET V30 = 20 LOOP (9) MOVE (V30,0,2 * (V30 - 3)) AGAIN MOVETO (4400 + V30,512,V30 * 2 + 4000)"),
    YARD("MOVETO (4500,512,4100) WAIT MOVE (50,0,0) WAIT MOVETO (4000,600,4000)"),
    YARD("OFFSET (100,0,0) START FOLLOW (1,1000) RESTART"),
    YARD("VELOCITY (300,0,0) ATTRACT (4064,544,4600,400,500) START DRIFT RESTART"),
    YARD("LOOP (5) TURN (4,0,0) AGAIN TURNTO (0,0,0) MOVE (90,0,0) TURNTO (0,40,0) WAIT TURNTO (0,0,0)"),
    YARD("ACCEL (200,30,-90) START DRIFT RESTART"),
    YARD("VELOCITY (900,0,-500) ACCEL (0,-900,0) BOUNCEX (4407,80) BOUNCEY (400,70) BOUNCEZ (3705,50) "
         "START DRIFT RESTART"),
    YARD("ACCEL (900,0,100) BOUNCEX (4200,30) START DRIFT RESTART"),
};

typedef struct {
    Vec3 corners[FRAMES][8];
} Path;

static Path path_of(const Driver *driver)
{
    World world;
    record_copy(&world_record, &world, driver->world);
    Playing *playing = playing_of(world);
    Path path;
    for (int frame = 0; frame < FRAMES; frame++) {
        playing_run(playing, "1 end");
        const Scene *scene = game_scene(playing->game, MOMENT_LATEST, &(Viewpoint){ 0 });
        const SceneItem *cart = scene->items.items;
        Vec3 size = cart->object->size;
        for (int i = 0; i < 8; i++)
            path.corners[frame][i] = fine_to_units(
                scene_corner(scene, cart, vec3(i & 1 ? size.x : 0, i & 2 ? size.y : 0, i & 4 ? size.z : 0)));
    }
    playing_free(playing);
    return path;
}

static void assert_path_went(const Driver *driver, const Path *before, const Affine *motion)
{
    Path now = path_of(driver);
    assert_true(vec3_distance(before->corners[0][0], before->corners[FRAMES - 1][0]) > 30);
    for (int frame = 0; frame < FRAMES; frame++)
        for (int i = 0; i < 8; i++) {
            Vec3 wanted = affine_apply(motion, before->corners[frame][i], 1);
            int32_t gap = INT32_MAX;
            for (int j = 0; j < 8; j++)
                gap = min32(gap, vec3_distance(now.corners[frame][j], wanted));
            if (gap > 6)
                fail_msg("%d astray in frame %d of\n%s", gap, frame,
                         driver->world->areas.items->animators.items->fcl);
        }
}

static Affine type_a_yaw(Driver *driver, Edit *edit)
{
    const Document *document = &driver->editor->document;
    Affine motion = rot_as_turn(vec3(0, 30, 0));
    Vec3 pivot = poise_at(driver->world, selected_ref(document)).pivot;
    objects_set_angle(edit, 1, &document->selection.objects, AXIS_Y, 30);
    return affine_about(&motion, pivot, FINE);
}

static Affine swing(Driver *driver, Edit *edit)
{
    Affine motion = rot_as_turn(vec3(0, -55, 0));
    motion = affine_about(&motion, vec3(3500, 0, 3500), 1);
    objects_swing(edit, 1, &driver->editor->document.selection.objects, &motion);
    return motion;
}

static Affine reorient(Driver *driver, Edit *edit, Orientation orientation)
{
    Haul haul = { .turn = &orientation };
    require(selected_frame(&driver->editor->document, &haul.frame));
    haul.to = orientation_frame(orientation, haul.frame.box, GRID);
    reshape_reorient(&driver->editor->document, edit, &haul.frame, orientation, GRID);
    return haul_as_motion(&haul);
}

static Affine quarter(Driver *driver, Edit *edit)
{
    return reorient(driver, edit, orientation_turn(PLUS_Z, PLUS_X));
}

static Affine mirror(Driver *driver, Edit *edit)
{
    return reorient(driver, edit, orientation_flip(AXIS_X));
}

static Affine mirror_front_for_back(Driver *driver, Edit *edit)
{
    return reorient(driver, edit, orientation_flip(AXIS_Z));
}

static Affine move_the_pivot(Driver *driver, Edit *edit)
{
    if (selected_object(&driver->editor->document)->id == BOTH)
        object_set_pivot(edit, selected_ref(&driver->editor->document), &(Vec3){ .axis = { 3800, 0, 3900 } });
    return affine_none;
}

static void change(Driver *driver, Affine (*way)(Driver *driver, Edit *edit))
{
    Path before = path_of(driver);
    Edit edit = document_edit(&driver->editor->document);
    Affine motion = way(driver, &edit);
    Error err;
    assert_ok(document_commit(&driver->editor->document, &edit, &err), &err);
    assert_path_went(driver, &before, &motion);
}

TEST(a_path_goes_with_its_object_through_one_change_after_another)
{
    static Affine (*const ways[])(Driver *, Edit *) = { swing, quarter, mirror, mirror_front_for_back,
                                                        move_the_pivot };
    for (int yard = 0; yard < COUNT_OF(yards); yard++)
        for (int32_t id = CART; id <= BOTH; id += BOTH - CART)
            for (int first = -1; first < COUNT_OF(ways); first++)
                for (int second = 0; second < COUNT_OF(ways); second++) {
                    Driver *driver = driver_new(yards[yard]);
                    select_object(&driver->editor->document, id);
                    change(driver, first < 0 ? type_a_yaw : ways[first]);
                    change(driver, ways[second]);
                    driver_free(driver);
                }
}

/* Its nose is at +Z and to one side, and comes first so that its path is the one that is followed. */
#define WALKER(text)                                                                                      \
    "vrstudio: 2\n" AREA_ENTERED_AT("pos: [4064,0,1000]") OBJECTS CUBOID(1, "4080,256,4080", "32,32,32",  \
                                                                         "moveable: true")                \
        CUBOID(5, "4000,0,4000", "128,256,128", "moveable: true") SHAPE(2, group, "members: [1, 5]")      \
            CUBOID(3, "3000,0,3000", "64,64,64", "moveable: true")                                        \
                SHAPE(4, group, "members: [2, 1, 5, 3]") "  tracks: [{id: 1, points: [[4064,0,4064], "    \
                                                         "[4600,0,4064], [4600,0,4800]]}]\n  animators: " \
                                                         "[{id: 1, autostart: true, " FCL(text) "}]\n"

TEST(a_walker_who_is_flipped_still_goes_nose_first)
{
    static Affine (*const ways[])(Driver *, Edit *) = { mirror_front_for_back, mirror, quarter, swing };
    for (int32_t id = CART; id <= BOTH; id += BOTH - CART)
        for (int first = 0; first < COUNT_OF(ways); first++) {
            Driver *driver = driver_new(WALKER("INCLUDE (2) STEER (1) START FOLLOW (1,500) RESTART"));
            select_object(&driver->editor->document, id);
            change(driver, ways[first]);
            change(driver, mirror_front_for_back);
            driver_free(driver);
        }
}

TEST(a_watcher_who_is_flipped_or_turned_still_faces_the_player)
{
    static const char *const watchers[] = { WALKER("INCLUDE (2) START FACE RESTART"),
                                            WALKER("INCLUDE (2) INCLUDE (3) START FACE RESTART") };
    for (int i = 0; i < 2 * COUNT_OF(watchers); i++) {
        Driver *driver = driver_new(watchers[i / 2]);
        select_object(&driver->editor->document, CART);
        Edit edit = document_edit(&driver->editor->document);
        (i % 2 ? quarter : mirror_front_for_back)(driver, &edit);
        assert_true(document_commit(&driver->editor->document, &edit, NULL));
        Path path = path_of(driver);
        for (int corner = 0; corner < 8; corner++)
            assert_in_range(path.corners[FRAMES - 1][corner].z, 4010, 4055);
        driver_free(driver);
    }
}

TEST(a_new_sprite_looks_at_the_designer_with_the_side_that_steer_takes_for_its_front)
{
    Driver *driver =
        driver_new("vrstudio: 2\npictures: [{id: 1, width: 1, height: 1, pixels: '51'}]\n" ONE_AREA);
    press_key(driver, KEY_INSERT);
    click(driver, "SPRITE");
    click(driver, "CREATE");
    const Object *sprite = selected_object(&driver->editor->document);
    assert_int_equal(object_front(sprite), PLUS_Z);
    assert_vec3(sprite->rot, 0, 180, 0);
    driver_free(driver);
}

TEST(gravity_stays_down_when_a_ball_is_tipped_or_flipped_over)
{
    const Orientation ways[] = { orientation_flip(AXIS_Y), orientation_turn(PLUS_Y, PLUS_X) };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Driver *driver = driver_new(YARD("ACCEL (0,-1600,0) START DRIFT RESTART"));
        select_object(&driver->editor->document, CART);
        Edit edit = document_edit(&driver->editor->document);
        reorient(driver, &edit, ways[i]);
        assert_true(document_commit(&driver->editor->document, &edit, NULL));
        Path path = path_of(driver);
        Box first = box_of_points(path.corners[0], 8), last = box_of_points(path.corners[FRAMES - 1], 8);
        assert_vec3(last.min, first.min.x, 0, first.min.z);
        driver_free(driver);
    }
}

TEST(an_instance_bounces_off_planes_of_its_own)
{
    Playing *playing = playing_of(world_from_text(
        "vrstudio: 2\n" AREA_ENTERED_AT("pos: [4000,0,1000]")
            OBJECTS CUBOID(2, "4000,512,4000", "128,64,256", "moveable: true")
                SHAPE(3, instance,
                      "of: 2, move: [1000,0,1000], rot: [0,90,0]") "  animators: [{id: 1, autostart: "
                                                                   "true, " FCL("INCLUDE (2) ACCEL (900,0,0) "
                                                                                "BOUNCEX (4328,0) START "
                                                                                "DRIFT RESTART") "}]\n"));
    playing_run(playing, "60 end");
    const Scene *scene = game_scene(playing->game, MOMENT_LATEST, &(Viewpoint){ 0 });
    require(scene->items.count == 2);
    assert_vec3(fine_to_units(scene_corner(scene, &scene->items.items[0], vec3(64, 0, 128))), 4264, 512,
                4128);
    assert_vec3(fine_to_units(scene_corner(scene, &scene->items.items[1], vec3(64, 0, 128))), 5064, 512,
                4928);
    playing_free(playing);
}

TEST(it_keeps_its_path_when_it_leaves_a_turned_group)
{
    for (int yard = 0; yard < COUNT_OF(yards); yard++) {
        Driver *driver = driver_new(yards[yard]);
        select_object(&driver->editor->document, BOTH);
        change(driver, type_a_yaw);
        Path before = path_of(driver);
        select_object(&driver->editor->document, CART);
        regroup_selection(&driver->editor->shell, NO_GROUP);
        assert_int_equal(object_numbered(driver, BOTH)->members.count, 1);
        assert_path_went(driver, &before, &affine_none);
        driver_free(driver);
    }
}

TEST(what_works_out_its_way_from_positions_still_gets_there)
{
    static const char *const seekers[] = {
        YARD("LET V30 = 5000 MOVETO (V30,512,V30)"),
        YARD("MOVETO (V0 + 1000,512,V2 + 4000)"),
    };
    for (int i = 0; i < 2 * COUNT_OF(seekers); i++) {
        Driver *driver = driver_new(seekers[i / 2]);
        select_object(&driver->editor->document, CART);
        Edit edit = document_edit(&driver->editor->document);
        (i % 2 ? quarter : swing)(driver, &edit);
        Error err;
        assert_ok(document_commit(&driver->editor->document, &edit, &err), &err);
        Path path = path_of(driver);
        Box box = box_of_point(path.corners[FRAMES - 1][0]);
        for (int j = 0; j < 8; j++)
            box = box_union(box, box_of_point(path.corners[FRAMES - 1][j]));
        assert_in_range(vec3_distance(box.min, vec3(5000, 512, 5000)), 0, 3);
        driver_free(driver);
    }
}

TEST(a_quarter_turn_of_plain_moves_needs_nothing_that_1991_lacks)
{
    Driver *driver = driver_new(YARD("MOVE (16,0,0) MOVETO (4000,512,4000) MOVETO (4000,512,5000)"));
    select_object(&driver->editor->document, CART);
    change(driver, quarter);
    char *text = saved_text(driver);
    assert_contains(text, "MOVE (0,0,-16)");
    assert_null(strstr(text, "rot:"));
    free(text);
    driver_free(driver);
}

TEST(the_script_editor_shows_turned_axes_and_squares_them)
{
    Driver *driver = driver_new(yards[0]);
    select_object(&driver->editor->document, CART);
    change(driver, type_a_yaw);
    choose_menu(driver, "AREA", "Edit animation");
    if (!has_widget(driver, "Turned axes"))
        press_key(driver, KEY_ENTER);
    look_at_screen(driver, "turned-axes");
    click(driver, "Turned axes");
    assert_vec3(driver->world->areas.items->animators.items->rot, 0, 0, 0);
    assert_false(has_widget(driver, "Turned axes"));
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_goes_with_its_object_through_one_change_after_another),
        cmocka_unit_test(a_walker_who_is_flipped_still_goes_nose_first),
        cmocka_unit_test(a_watcher_who_is_flipped_or_turned_still_faces_the_player),
        cmocka_unit_test(a_new_sprite_looks_at_the_designer_with_the_side_that_steer_takes_for_its_front),
        cmocka_unit_test(gravity_stays_down_when_a_ball_is_tipped_or_flipped_over),
        cmocka_unit_test(an_instance_bounces_off_planes_of_its_own),
        cmocka_unit_test(it_keeps_its_path_when_it_leaves_a_turned_group),
        cmocka_unit_test(what_works_out_its_way_from_positions_still_gets_there),
        cmocka_unit_test(a_quarter_turn_of_plain_moves_needs_nothing_that_1991_lacks),
        cmocka_unit_test(the_script_editor_shows_turned_axes_and_squares_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
