#include "support/turning_rig.h"

#include "vrstudio/world/group.h"

Driver *open_on(const char *text, int32_t selected)
{
    Driver *driver = driver_new(text);
    resize_window(driver, 1280, 720);
    if (selected)
        select_object(&driver->editor->document, selected);
    return driver;
}

Corners corners_of(Driver *driver, int32_t id)
{
    const Area *area = document_area(&driver->editor->document);
    Numbers indices = group_expand(area, &(Numbers){ &id, 1, 1 });
    Contents contents = contents_at(driver->world, area, &indices);
    Corners corners = { 0 };
    ARRAY_EACH (const Occupant, occupant, &contents)
        for (int i = 0; i < CORNERS && !shape_of(occupant->object->type)->holder; i++) {
            Vec3 size = occupant->object->size;
            ARRAY_PUSH(&corners,
                       occupant_point(occupant,
                                      vec3(i & 1 ? size.x : 0, i & 2 ? size.y : 0, i & 4 ? size.z : 0), 1));
        }
    contents_free(&contents);
    ARRAY_FREE(&indices);
    assert_true(corners.count > 0);
    return corners;
}

void assert_near(Vec3 found, Vec3 wanted, int32_t slack)
{
    if (vec3_distance(found, wanted) > slack)
        fail_msg("%d,%d,%d is not near %d,%d,%d", found.x, found.y, found.z, wanted.x, wanted.y, wanted.z);
}

void assert_went(Driver *driver, int32_t id, Corners before, const Affine *motion, int32_t slack)
{
    Corners now = corners_of(driver, id);
    require(now.items);
    assert_int_equal(now.count, before.count);
    ARRAY_EACH (const Vec3, corner, &before) {
        Vec3 wanted = affine_apply(motion, *corner, 1), nearest = now.items[0];
        ARRAY_EACH (const Vec3, other, &now)
            nearest = vec3_distance(*other, wanted) < vec3_distance(nearest, wanted) ? *other : nearest;
        assert_near(nearest, wanted, slack);
    }
    ARRAY_FREE(&now);
    ARRAY_FREE(&before);
}

void assert_stayed(Driver *driver, int32_t id, Corners before)
{
    assert_went(driver, id, before, &affine_none, 4);
}

void assert_undoes_to(Driver *driver, char *text)
{
    document_undo(&driver->editor->document);
    assert_saved_as(driver, text);
}

ViewPixel pixel_of(Driver *driver, Vec3 place)
{
    ViewPixel at;
    screen_pixel(driver, 0, 0);
    assert_true(view_project(&driver->editor->viewport, place, &at));
    return at;
}

void drag_between(Driver *driver, Vec3 from, Vec3 to)
{
    ViewPixel start = pixel_of(driver, from), end = pixel_of(driver, to);
    point_at(driver, start.x, start.y);
    drag_to(driver, end.x, end.y, BUTTON_LEFT);
}

void type_into(Driver *driver, const char *label, const char *text)
{
    fill_field(driver, label, text);
    press_key(driver, KEY_ENTER);
}
