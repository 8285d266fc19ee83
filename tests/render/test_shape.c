#include "support/facets.h"
#include "support/testing.h"

#include <string.h>

static Object sized(ObjectType type, Vec3 size)
{
    Object object = object_blank(type, 1);
    object.size = size;
    return object;
}

static Object pyramid(Direction towards, int32_t a1, int32_t b1, int32_t a2, int32_t b2)
{
    Object object = sized(OBJECT_PYRAMID, vec3(60, 60, 60));
    object.towards = towards;
    memcpy(object.tip, (int32_t[]){ a1, b1, a2, b2 }, sizeof object.tip);
    return object;
}

static void check_counts(Object object, int facets, int edges)
{
    assert_int_equal(list_facets(&object, (Facet[MOST_FACETS]){ 0 }), facets);
    assert_int_equal(shape_edges(&object, (Edge[MOST_EDGES]){ 0 }), edges);
}

/* It comes out right only if the facets close the solid and all face outwards. */
static int32_t volume(Object object)
{
    Facet facets[MOST_FACETS];
    int32_t sum = 0;
    for (int face = list_facets(&object, facets); face--;)
        for (int i = 2; i < facets[face].count; i++) {
            Vec3 a = facets[face].corners[0], b = facets[face].corners[i], c = facets[face].corners[i - 1];
            sum +=
                a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) + a.z * (b.x * c.y - b.y * c.x);
        }
    return sum / 6;
}

TEST(faces_with_no_area_are_left_out_and_each_edge_is_listed_once)
{
    check_counts(sized(OBJECT_CUBOID, vec3(1, 2, 3)), 6, 12);
    check_counts(sized(OBJECT_CUBOID, vec3(1, 0, 3)), 2, 4);
    check_counts(sized(OBJECT_CUBOID, vec3(0, 0, 3)), 0, 1);
    check_counts(sized(OBJECT_CUBOID, vec3(0, 0, 0)), 0, 1);
    check_counts(pyramid(PLUS_Y, 10, 10, 20, 20), 6, 12);
    check_counts(pyramid(MINUS_X, 10, 10, 10, 20), 5, 9);
    check_counts(pyramid(PLUS_Z, 10, 10, 10, 10), 5, 8);
    check_counts(sized(OBJECT_RECTANGLE, vec3(1, 2, 3)), 2, 4);
    check_counts(sized(OBJECT_RECTANGLE, vec3(0, 2, 0)), 0, 1);
    check_counts(sized(OBJECT_SENSOR, vec3(1, 2, 3)), 0, 1);
    check_counts(sized(OBJECT_GROUP, vec3(0, 0, 0)), 0, 0);
}

TEST(a_solid_is_closed_and_its_facets_face_outwards)
{
    assert_int_equal(volume(sized(OBJECT_CUBOID, vec3(2, 3, 5))), 30);
    for (Direction towards = 0; towards < DIRECTION_COUNT; towards++) {
        assert_int_equal(volume(pyramid(towards, 7, 90, 7, 90)), 60 * 60 * 60 / 3);
        assert_int_equal(volume(pyramid(towards, 60, 30, 0, 30)), 60 * 60 * 60 / 2);
    }
}

TEST(bounds_take_in_points_and_tips_that_leave_the_box)
{
    Object leaning = pyramid(PLUS_Y, -10, 0, 0, 90);
    assert_vec3(shape_of(leaning.type)->bounds(&leaning).min, -10, 0, 0);
    assert_vec3(shape_of(leaning.type)->bounds(&leaning).max, 60, 60, 90);
    Object line = sized(OBJECT_LINE, vec3(1, 1, 1));
    line.points[0] = vec3(5, -5, 2);
    line.points[1] = vec3(3, 8, 2);
    assert_vec3(shape_of(line.type)->bounds(&line).min, 3, -5, 2);
    assert_vec3(shape_of(line.type)->bounds(&line).max, 5, 8, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_with_no_area_are_left_out_and_each_edge_is_listed_once),
        cmocka_unit_test(a_solid_is_closed_and_its_facets_face_outwards),
        cmocka_unit_test(bounds_take_in_points_and_tips_that_leave_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
