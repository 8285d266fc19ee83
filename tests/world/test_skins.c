#include "support/files.h"

#include "vrstudio/formats/record_file.h"
#include "vrstudio/render/shape.h"
#include "vrstudio/world/edit.h"
#include "vrstudio/world/face_map.h"
#include "vrstudio/world/transform.h"

#include <string.h>

/* Four by two pixels, numbered in the order of reading. */
#define PICTURE "pictures: [{id: 1, width: 4, height: 2, pixels: 01 02 03 04 05 06 07 08}]\n"
#define ONE_OBJECT(rest) \
    "vrstudio: 2\n" PICTURE "areas: [{id: 1, objects: [{id: 1, pos: [512,0,512], " rest "}]}]"
#define BOX(wears) ONE_OBJECT("type: cuboid, size: [64,32,128], wears: [" wears "]")

static Object *object_of(const World *world)
{
    return world->areas.items->objects.items;
}

static FaceMap map_of(const World *world, const Object *object, int index)
{
    Facet facet;
    FaceMap map;
    require(shape_facet(object, index, &facet) && face_map(&map, object, &facet, &world->pictures, 0));
    return map;
}

static int entry_at(const char *text, int facet, Vec3 point)
{
    World world = world_from_text(text);
    FaceMap map = map_of(&world, object_of(&world), facet);
    int entry = face_map_entry(&map, bitmap_cel(map.bitmap, 0, 0), real3_from(point));
    world_free(&world);
    return entry;
}

TEST(a_fitted_picture_stands_upright_on_every_side)
{
    const char *box = BOX("{picture: 1, fitted: true}");
    assert_int_equal(entry_at(box, MINUS_Z, vec3(1, 31, 0)), 1);
    assert_int_equal(entry_at(box, MINUS_Z, vec3(63, 1, 0)), 8);
    assert_int_equal(entry_at(box, PLUS_Z, vec3(63, 31, 128)), 1);
    assert_int_equal(entry_at(box, PLUS_X, vec3(64, 31, 1)), 1);
    assert_int_equal(entry_at(box, MINUS_X, vec3(0, 31, 127)), 1);
    assert_int_equal(entry_at(box, PLUS_Y, vec3(1, 32, 127)), 1);
    assert_int_equal(entry_at(box, MINUS_Y, vec3(1, 0, 1)), 1);
}

TEST(tiles_start_at_the_bottom_left_and_can_be_moved_scaled_turned_and_mirrored)
{
    assert_int_equal(entry_at(BOX("{picture: 1}"), MINUS_Z, vec3(1, 1, 0)), 5);
    assert_int_equal(entry_at(BOX("{picture: 1}"), MINUS_Z, vec3(21, 13, 0)), 2);
    assert_int_equal(entry_at(BOX("{picture: 1, offset: [1, 0]}"), MINUS_Z, vec3(1, 1, 0)), 8);
    assert_int_equal(entry_at(BOX("{picture: 1, scale: 200}"), MINUS_Z, vec3(9, 9, 0)), 2);
    assert_int_equal(entry_at(BOX("{picture: 1, fitted: true, turn: 90}"), MINUS_Z, vec3(63, 31, 0)), 1);
    assert_int_equal(entry_at(BOX("{picture: 1, fitted: true, mirrored: true}"), MINUS_Z, vec3(1, 31, 0)), 4);
}

TEST(every_point_has_its_own_u_v_and_light_though_they_are_not_in_one_plane)
{
    World world = world_from_text(ONE_OBJECT(
        "type: pentagon, size: [90,90,0], points: [[20,0,0],[70,0,0],[90,50,0],[45,90,0],[0,50,0]], "
        "wears: [{picture: 1, uv: [0,0, 1000,0, 500,2000, -250,500, 750,1000], "
        "light: [100, 0, 200, 50, 25]}]"));
    const Object *object = object_of(&world);
    const Skin *skin = object->skins.items;
    for (int i = 0; i < 10; i++) {
        FaceMap map = map_of(&world, object, i / 5);
        Real3 point = real3_from(object->points[i % 5]);
        const Patch *patch = face_map_patch(&map, point);
        assert_int_equal(real_round(linear_at(&patch->u, point)), skin->uv.items[i % 5 * 2] * 4 / UV_ONE);
        assert_int_equal(real_round(linear_at(&patch->v, point)), skin->uv.items[i % 5 * 2 + 1] * 2 / UV_ONE);
        assert_int_equal(real_round(linear_at(&patch->light, point)),
                         skin->light.items[i % 5] * PLAIN_LEVEL / 100);
    }
    world_free(&world);
}

TEST(a_picture_is_wrapped_once_round_a_cylinder_and_a_sphere)
{
    const char *const shapes[] = {
        ONE_OBJECT("type: cylinder, size: [400,200,400], wears: [{picture: 1, fitted: true}]"),
        ONE_OBJECT("type: sphere, size: [400,200,400], wears: [{picture: 1, fitted: true}]")
    };
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        World world = world_from_text(shapes[shape]);
        const Object *object = object_of(&world);
        unsigned seen = 0;
        Facet facet;
        for (int i = 0; i < shape_facet_count(object); i++) {
            if (!shape_facet(object, i, &facet) || facet.face != ROUND_SIDES)
                continue;
            Vec3 sum = vec3_add(facet.corners[0], vec3_add(facet.corners[1], facet.corners[2]));
            FaceMap map = map_of(&world, object, i);
            int entry =
                face_map_entry(&map, bitmap_cel(map.bitmap, 0, 0), real3_scale(real3_from(sum), 1, 3));
            int column = sum.x < 600 ? (sum.z < 600 ? 2 : 1) : (sum.z < 600 ? 3 : 4);
            assert_int_equal(entry, column + (sum.y < 300 ? 4 : 0));
            seen |= 1U << column;
        }
        assert_int_equal(seen, 0x1E);
        world_free(&world);
    }
}

/* Finds the facet of `after` that has the point, and compares what the two show there. */
static void assert_same_look(const World *world, const Object *before, const Object *after, Orientation turn)
{
    for (int face = 0; face < shape_facet_count(before); face++) {
        Facet facet;
        if (!shape_facet(before, face, &facet))
            continue;
        int now = 0;
        while (after->shades[now] != before->shades[face])
            now++;
        FaceMap old = map_of(world, before, face), turned = map_of(world, after, now);
        for (int i = 0; i < facet.count; i++) {
            Real3 was = real3_from(facet.corners[i]);
            Real3 is = real3_from(orientation_point(turn, facet.corners[i], before->size));
            const Patch *a = face_map_patch(&old, was), *b = face_map_patch(&turned, is);
            assert_true(llabs(linear_at(&a->u, was) - linear_at(&b->u, is)) < REAL_ONE / 2);
            assert_true(llabs(linear_at(&a->v, was) - linear_at(&b->v, is)) < REAL_ONE / 2);
            assert_true(llabs(linear_at(&a->light, was) - linear_at(&b->light, is)) < REAL_ONE / 2);
        }
    }
}

TEST(what_faces_wear_follows_them_through_quarter_turns_and_flips)
{
    const char *const shapes[] = {
        BOX("{picture: 1, offset: [1, 1], turn: 30}, {face: 2, picture: 1, fitted: true, light: "
            "[0,50,100,150]},"
            "{face: 4, picture: 1, uv: [0,0, 3000,0, 1000,1000, 0,2000]}"),
        ONE_OBJECT(
            "type: pyramid, size: [64,32,128], tip: [32,64,32,64], wears: [{picture: 1, fitted: true}]"),
        ONE_OBJECT("type: rectangle, size: [64,32,0], wears: [{picture: 1, light: [0,50,100,150]}]"),
        ONE_OBJECT("type: rectangle, size: [64,32,32], wears: [{picture: 1, light: [0,50,100,150]}]"),
        ONE_OBJECT(
            "type: triangle, size: [64,32,0], points: [[0,0,0],[64,0,0],[0,32,0]], wears: [{picture: 1}]"),
    };
    const Orientation turns[] = { orientation_turn(PLUS_Z, PLUS_X), orientation_flip(AXIS_X),
                                  orientation_turn(PLUS_Y, PLUS_Z), orientation_flip(AXIS_Y),
                                  orientation_turn(PLUS_X, PLUS_Y), orientation_turn(PLUS_Z, PLUS_X),
                                  orientation_flip(AXIS_Z) };
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        World world = world_from_text(shapes[shape]);
        Object *object = object_of(&world), before;
        for (int i = 0; i < COUNT_OF(turns); i++) {
            record_copy(&object_record, &before, object);
            object_reorient(object, turns[i], object_box(object),
                            orientation_frame(turns[i], object_box(object), 1));
            assert_same_look(&world, &before, object, turns[i]);
            record_free(&object_record, &before);
        }
        world_free(&world);
    }
}

TEST(frames_have_their_own_times_and_views_are_mirrored_for_the_other_side)
{
    World world = world_from_text("vrstudio: 2\nareas: [{id: 1}]\npictures: [{id: 1, width: 1, height: 1, "
                                  "times: [5, 20], views: [front, side, back], pixels: 01 02 03 04 05 06}]");
    Bitmap *bitmap = world.pictures.items;
    const int frames[][2] = { { -3, 0 }, { 4, 0 }, { 5, 1 }, { 24, 1 }, { 25, 0 }, { 30, 1 } };
    for (int i = 0; i < COUNT_OF(frames); i++)
        assert_int_equal(bitmap_frame_at(bitmap, frames[i][0]), frames[i][1]);
    bitmap->once = true;
    assert_int_equal(bitmap_frame_at(bitmap, 25), 1);
    const int views[][3] = { { 0, 2, false },  { 320, 2, false }, { 50, 4, false },
                             { 270, 4, true }, { 140, 6, false }, { 200, 6, false } };
    for (int i = 0; i < COUNT_OF(views); i++) {
        Cel cel = bitmap_cel(bitmap, 1, angle_from_degrees(views[i][0]));
        assert_int_equal(*cel.pixels, views[i][1]);
        assert_int_equal(cel.mirrored, views[i][2]);
    }
    Object sprite = object_blank(OBJECT_SPRITE, 1);
    sprite.size = vec3(64, 64, 64);
    Facet facet;
    require(shape_facet(&sprite, 0, &facet));
    assert_int_equal(angle_to_degrees(face_bearing(&sprite, &facet, vec3(9, 5, 0))), 90);
    world_free(&world);
}

TEST(skins_are_undone_with_their_object_and_saved_with_it)
{
    World world = world_from_text(BOX("{picture: 1}"));
    Edit edit = edit_begin(&world);
    Object *object = edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 });
    skins_set(&object->skins, MOST_FACES, PLUS_Y, NULL);
    require(edit_commit(&edit, NULL));
    assert_int_equal(face_picture(object, PLUS_Y, 0), 0);
    assert_int_equal(face_picture(object, PLUS_X, 7), 7);

    Text text = { 0 };
    record_write(&world_record, &world, NULL, &text);
    World again = world_from_text(text.items);
    assert_true(record_equal(&area_record, world.areas.items, again.areas.items));
    assert_true(record_equal(&bitmap_record, world.pictures.items, again.pictures.items));
    edit_undo(&edit);
    assert_int_equal(face_picture(object, PLUS_Y, 0), 1);
    assert_int_equal(object->skins.count, 1);
    edit_free(&edit);
    ARRAY_FREE(&text);
    world_free(&again);
    world_free(&world);
}

TEST(what_does_not_suit_its_face_or_its_size_is_refused)
{
    const char *const cases[][2] = {
        { BOX("{picture: 1, light: [1, 2, 3]}"), "room for 4 values of light" },
        { BOX("{face: 2}, {face: 2}"), "at most one skin" },
        { ONE_OBJECT("type: sprite, size: [9,9,9], wears: [{face: 2}]"), "at most one skin" },
        { "vrstudio: 2\npictures: [{id: 3, name: Rug, width: 2, height: 2, pixels: 01*3}]",
          "Picture 3, Rug must have 4 pixels, not 3" },
        { "vrstudio: 2\npictures: [{id: 3, width: 2000, height: 2, pixels: 01}]",
          "width must be from 1 to 1024" },
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        World world;
        Error err;
        assert_false(world_read((const uint8_t *)cases[i][0], strlen(cases[i][0]), &world, NULL, &err));
        assert_non_null(strstr(err.message, cases[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fitted_picture_stands_upright_on_every_side),
        cmocka_unit_test(tiles_start_at_the_bottom_left_and_can_be_moved_scaled_turned_and_mirrored),
        cmocka_unit_test(every_point_has_its_own_u_v_and_light_though_they_are_not_in_one_plane),
        cmocka_unit_test(a_picture_is_wrapped_once_round_a_cylinder_and_a_sphere),
        cmocka_unit_test(what_faces_wear_follows_them_through_quarter_turns_and_flips),
        cmocka_unit_test(frames_have_their_own_times_and_views_are_mirrored_for_the_other_side),
        cmocka_unit_test(skins_are_undone_with_their_object_and_saved_with_it),
        cmocka_unit_test(what_does_not_suit_its_face_or_its_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
