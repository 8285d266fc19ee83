#include "support/facets.h"
#include "support/files.h"
#include "vrstudio/world/colors.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/transform.h"

enum { ROUNDS = 3000 };

static Vec3 random_vec3(Random *random, int32_t low, int32_t high)
{
    Vec3 vector;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        vector.axis[axis] = random_between(random, low, high);
    return vector;
}

static Object random_object(Random *random)
{
    Object object = object_blank((ObjectType)random_between(random, 0, OBJECT_SENSOR), 1);
    object.pos = random_vec3(random, 2000, 3000);
    object.size = random_vec3(random, 1, 500);
    object.towards = (Direction)random_between(random, 0, DIRECTION_COUNT - 1);
    object.directions = (uint8_t)random_between(random, 0, 63);
    for (int face = 0; face < MOST_FACES; face++)
        object.shades[face] = (uint8_t)(10 + face);
    for (int i = 0; i < 2; i++) {
        int32_t width = object.size.axis[pyramid_axis(object.towards, i)];
        object.tip[i] = random_between(random, 0, width);
        object.tip[i + 2] = random_between(random, object.tip[i], width);
    }
    for (int i = 0; i < shape_of(object.type)->points; i++)
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            object.points[i].axis[axis] = random_between(random, 0, object.size.axis[axis]);
    if (object.type == OBJECT_RECTANGLE)
        object.size.axis[random_between(random, 0, 2)] = 0;
    return object;
}

static Orientation random_turn(Random *random)
{
    Direction from = (Direction)random_between(random, 0, DIRECTION_COUNT - 1);
    Axis other = (direction_axis(from) + (Axis)random_between(random, 1, 2)) % AXIS_COUNT;
    return orientation_turn(from, direction_along(other, random_one_in(random, 2)));
}

static Box random_frame(Random *random, const Object *object)
{
    Box box = object_box(object);
    return (Box){ vec3_sub(box.min, random_vec3(random, 0, 200)),
                  vec3_add(box.max, random_vec3(random, 0, 200)) };
}

static Vec3 turn_vector(Orientation orientation, Vec3 vector)
{
    Vec3 turned = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        turned = vec3_add(turned, vec3_towards(orientation.to[axis], vector.axis[axis]));
    return turned;
}

/* Twice the way from the frame's middle to the mean corner of a facet, times the number of corners. */
static Vec3 facet_place(const Object *object, const Facet *facet, Box frame)
{
    Vec3 sum = { 0 };
    for (int i = 0; i < facet->count; i++)
        sum = vec3_add(sum, vec3_sub(vec3_scale(vec3_add(object->pos, facet->corners[i]), 2),
                                     vec3_add(frame.min, frame.max)));
    return sum;
}

/* The sign on each axis of the way that a facet looks. */
static Vec3 facet_facing(const Facet *facet)
{
    Vec3 a = vec3_sub(facet->corners[2], facet->corners[0]);
    Vec3 b = vec3_sub(facet->corners[1], facet->corners[0]);
    return vec3(sign_of(a.y * b.z - a.z * b.y), sign_of(a.z * b.x - a.x * b.z),
                sign_of(a.x * b.y - a.y * b.x));
}

static void check_faces_followed(const Object *before, Box from, const Object *after, Box to,
                                 Orientation orientation)
{
    Facet old[MOST_FACES] = { 0 }, new[MOST_FACES] = { 0 };
    int count = list_facets(before, old);
    assert_int_equal(list_facets(after, new), count);
    for (int i = 0; i < count; i++) {
        int j = 0;
        while (j < count && after->shades[new[j].face] != before->shades[old[i].face])
            j++;
        require(j < count);
        assert_true(vec3_equal(facet_place(after, &new[j], to),
                               turn_vector(orientation, facet_place(before, &old[i], from))));
        assert_true(vec3_equal(facet_facing(&new[j]), turn_vector(orientation, facet_facing(&old[i]))));
    }
}

TEST(every_shade_follows_its_face_through_turns_and_flips)
{
    Random random = { 1 };
    for (int round = 0; round < ROUNDS; round++) {
        const Object before = random_object(&random);
        Orientation orientation =
            round % 2 ? random_turn(&random) : orientation_flip((Axis)random_between(&random, 0, 2));
        Box from = random_frame(&random, &before);
        Box to = orientation_frame(orientation, from, GRID);
        Object after = before;
        object_reorient(&after, orientation, from, to);
        check_faces_followed(&before, from, &after, to, orientation);
        for (Direction side = MINUS_X; side < DIRECTION_COUNT && before.type == OBJECT_SENSOR; side++)
            assert_int_equal(after.directions >> orientation_apply(orientation, side) & 1,
                             before.directions >> side & 1);
    }
}

TEST(four_turns_or_two_flips_change_nothing_and_each_keeps_to_the_grid)
{
    Random random = { 2 };
    for (int round = 0; round < ROUNDS; round++) {
        const Object before = random_object(&random);
        Orientation orientation =
            round % 2 ? random_turn(&random) : orientation_flip((Axis)random_between(&random, 0, 2));
        Object object = before;
        Box frame = random_frame(&random, &before);
        for (int i = 0; i < (round % 2 ? 4 : 2); i++) {
            Box next = orientation_frame(orientation, frame, GRID);
            Vec3 shift = vec3_sub(next.min, frame.min);
            assert_vec3(vec3(shift.x % GRID, shift.y, shift.z % GRID), 0, 0, 0);
            object_reorient(&object, orientation, frame, next);
            frame = next;
        }
        assert_true(record_equal(&object_record, &object, &before));
    }
}

TEST(stretching_keeps_points_and_tip_in_proportion_and_can_be_reversed)
{
    Random random = { 3 };
    for (int round = 0; round < ROUNDS; round++) {
        const Object before = random_object(&random);
        int32_t factor = random_between(&random, 1, 4);
        Box from = random_frame(&random, &before);
        Box to = box_at(random_vec3(&random, 0, 999), vec3_scale(box_size(from), factor));
        if (!box_size(from).x || !box_size(from).y || !box_size(from).z)
            continue;
        Object object = before;
        object_stretch(&object, from, to);
        assert_true(vec3_equal(object.size, vec3_scale(before.size, factor)));
        for (int i = before.type == OBJECT_PYRAMID; i < object_movable_points(&before); i++)
            assert_true(vec3_equal(vec3_sub(object_point(&object, i), to.min),
                                   vec3_scale(vec3_sub(object_point(&before, i), from.min), factor)));
        object_stretch(&object, to, from);
        assert_true(record_equal(&object_record, &object, &before));
    }
}

TEST(neighbours_that_are_stretched_together_still_touch)
{
    Random random = { 4 };
    for (int round = 0; round < ROUNDS; round++) {
        Object left = random_object(&random);
        Object right = random_object(&random);
        right.pos.x = left.pos.x + left.size.x;
        Box from = box_union(object_box(&left), object_box(&right));
        Box to = box_at(from.min, random_vec3(&random, 1, 4000));
        object_stretch(&left, from, to);
        object_stretch(&right, from, to);
        assert_int_equal(left.pos.x + left.size.x, right.pos.x);
        assert_true(box_contains(to, object_box(&left)) && box_contains(to, object_box(&right)));
    }
}

TEST(a_moved_point_stays_in_its_box_and_leaves_a_polygons_others_alone)
{
    Random random = { 5 };
    for (int round = 0; round < ROUNDS; round++) {
        const Object before = random_object(&random);
        int count = object_movable_points(&before);
        if (!count)
            continue;
        int point = random_between(&random, 0, count - 1);
        Vec3 step = random_vec3(&random, -300, 300);
        Object object = before;
        object_move_point(&object, point, step);
        assert_true(box_contains(object_box(&object),
                                 box_offset(shape_of(object.type)->bounds(&object), object.pos)));
        for (int i = 0; i < count && before.type != OBJECT_PYRAMID; i++)
            assert_true(vec3_equal(object_point(&object, i),
                                   vec3_add(object_point(&before, i), vec3_scale(step, i == point))));
        assert_true(object.tip[0] <= object.tip[2] && object.tip[1] <= object.tip[3]);
    }
}

TEST(a_sloping_rectangle_turns_as_a_quadrilateral)
{
    Object ramp = object_blank(OBJECT_RECTANGLE, 1);
    ramp.size = vec3(100, 200, 300);
    ramp.shades[0] = 10;
    const Object before = ramp;
    Orientation turn = orientation_turn(PLUS_Z, PLUS_X);
    Box to = orientation_frame(turn, object_box(&ramp), GRID);
    object_reorient(&ramp, turn, object_box(&ramp), to);
    assert_int_equal(ramp.type, OBJECT_QUADRILATERAL);
    check_faces_followed(&before, object_box(&before), &ramp, to, turn);
}

TEST(shading_is_lightest_on_top_and_stays_in_its_ramp)
{
    Object cube = object_blank(OBJECT_CUBOID, 1);
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    object_shade(&cube, &colors, RAMP_SHADE(RAMP_RED, 6));
    assert_true(cube.shades[PLUS_Y] < cube.shades[MINUS_Z] && cube.shades[MINUS_Z] < cube.shades[MINUS_X]);
    object_shade(&cube, &colors, RAMP_SHADE(RAMP_RED, 15));
    for (int face = 0; face < MOST_FACES; face++)
        assert_int_equal(cube.shades[face] / RAMP_LENGTH, RAMP_RED);
}

TEST(shading_keeps_its_hue_in_a_palette_that_has_other_ramps)
{
    Colors standard, colors;
    colors_resolve(&standard, NULL, NULL);
    colors = standard;
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        colors.palette[entry] = standard.palette[entry * 37 % PALETTE_SIZE];
    Object cube = object_blank(OBJECT_CUBOID, 1);
    object_shade(&cube, &colors, colors_like_standard(&colors, RAMP_SHADE(RAMP_GRASS, 6)));
    for (int face = 0; face < MOST_FACES; face++) {
        Rgb rgb = colors.palette[cube.shades[face]];
        assert_true(rgb.green > rgb.red && rgb.green > rgb.blue);
    }
    assert_true(colors.palette[cube.shades[PLUS_Y]].green > colors.palette[cube.shades[PLUS_X]].green);
}

TEST(groups_within_groups_expand_once_even_in_a_circle)
{
    World world = world_from_text("vrstudio: 1\nareas:\n- id: 1\n  objects:\n"
                                  "  - {id: 7, type: cuboid, pos: [0, 0, 0], size: [1, 1, 1]}\n"
                                  "  - {id: 3, type: group, members: [7, 4, 99]}\n"
                                  "  - {id: 4, type: group, members: [3, 5]}\n"
                                  "  - {id: 5, type: cuboid, pos: [8, 8, 8], size: [1, 1, 1]}\n"
                                  "  - {id: 6, type: cuboid, pos: [20, 8, 8], size: [1, 1, 1]}\n");
    const Area *area = world_area(&world, 1);
    Numbers indices = group_expand(area, &(Numbers){ &(int32_t){ 3 }, 1, 1 });
    Box bounds;
    assert_int_equal(indices.count, 4);
    require(group_bounds(area, &indices, &bounds));
    assert_vec3(bounds.max, 9, 9, 9);
    assert_int_equal(area_object(area, group_outermost(area, 7))->type, OBJECT_GROUP);
    assert_int_equal(group_outermost(area, 6), 6);
    ARRAY_FREE(&indices);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shade_follows_its_face_through_turns_and_flips),
        cmocka_unit_test(four_turns_or_two_flips_change_nothing_and_each_keeps_to_the_grid),
        cmocka_unit_test(stretching_keeps_points_and_tip_in_proportion_and_can_be_reversed),
        cmocka_unit_test(neighbours_that_are_stretched_together_still_touch),
        cmocka_unit_test(a_moved_point_stays_in_its_box_and_leaves_a_polygons_others_alone),
        cmocka_unit_test(a_sloping_rectangle_turns_as_a_quadrilateral),
        cmocka_unit_test(shading_is_lightest_on_top_and_stays_in_its_ramp),
        cmocka_unit_test(shading_keeps_its_hue_in_a_palette_that_has_other_ramps),
        cmocka_unit_test(groups_within_groups_expand_once_even_in_a_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
