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
    static Affine (*const ways[])(Driver *, Edit *) = { swing, quarter, mirror, move_the_pivot };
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
        cmocka_unit_test(it_keeps_its_path_when_it_leaves_a_turned_group),
        cmocka_unit_test(what_works_out_its_way_from_positions_still_gets_there),
        cmocka_unit_test(a_quarter_turn_of_plain_moves_needs_nothing_that_1991_lacks),
        cmocka_unit_test(the_script_editor_shows_turned_axes_and_squares_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
