#include "placement.h"

#include "pick.h"
#include "vrstudio/world/edition.h"

enum { USUAL_DISTANCE = 16 * GRID, LEAST_DISTANCE = 4 * GRID };

static int32_t up_to_grid(int32_t length)
{
    return (int32_t)-floor_div(-length, GRID) * GRID;
}

static bool has_room(const Document *document, Box box)
{
    ARRAY_EACH (const Object, object, &document_area(document)->objects)
        if (object->type != OBJECT_GROUP && box_overlaps(box, object_box(object)))
            return false;
    return box_contains(world_bounds(&document->world), box);
}

/* Returns a box on the grid, within the area, whose middle is near the point. */
static Box box_near(Vec3 point, Vec3 size)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        point.axis[axis] = clamp32(round_div(point.axis[axis] - size.axis[axis] / 2, GRID) * GRID, 0,
                                   max32(0, AREA_SIZE - up_to_grid(size.axis[axis])));
    return box_at(point, size);
}

static int32_t girth_of(Vec3 size)
{
    return max32(size.x, max32(size.y, size.z));
}

/* Whether an object is a floor, wall or table to something of that girth, and not just a neighbour. */
static bool is_large(const Object *object, int32_t girth)
{
    return max32(object->size.x, object->size.z) > 2 * girth;
}

/* Returns the box standing on the highest large thing whose top is under its middle. */
static Box dropped(const Document *document, Box box, int32_t girth)
{
    Box shaft = { vec3(box.min.x, -1, box.min.z), box.max };
    int32_t level = 0;
    ARRAY_EACH (const Object, object, &document_area(document)->objects) {
        Box under = object_box(object);
        if ((shape_of(object->type)->volume || object->type == OBJECT_RECTANGLE) && is_large(object, girth) &&
            under.max.y <= box_centre(box).y && box_overlaps(shaft, under))
            level = max32(level, under.max.y);
    }
    return box_offset(box, vec3(0, up_to_grid(level) - box.min.y, 0));
}

/* Returns a point on the line of sight, short of anything large. Ground that is looked down on draws it
 * further off than usual. */
static Vec3 point_ahead(Viewport *viewport, int32_t girth)
{
    if (viewport->camera.ortho.across)
        return viewport->camera.ortho.pose.eye;
    Viewpoint viewpoint = view_viewpoint(viewport);
    Rect rect = view_rect(viewport);
    Vec3 eye = viewport->camera.pose.eye;
    int32_t distance = USUAL_DISTANCE + 2 * girth;
    Pick pick;
    ViewPixel hit;
    if (view_pick_face(viewport, rect.left + rect.width / 2, rect.top + rect.height / 2, &pick) &&
        is_large(ref_record(&viewport->document->world, pick.ref), girth) &&
        view_project(viewport, pick.point, &hit)) {
        int32_t clear = hit.depth / FINE - girth * 3 / 4;
        if (clear < distance || (eye.y > pick.point.y + girth && clear < 2 * distance))
            distance = max32(clear, LEAST_DISTANCE);
    }
    return vec3_add(eye, viewpoint_step(&viewpoint, vec3(0, 0, distance)));
}

Box placement_in_view(Viewport *viewport, Vec3 size)
{
    static const int sideways[] = { 0, 1, -1, 2, -2, 3, -3 };
    int32_t girth = girth_of(size);
    Vec3 ahead = point_ahead(viewport, girth);
    Direction right = camera_direction(&viewport->camera, PLUS_X);
    int32_t spacing = up_to_grid(size.axis[direction_axis(right)]) + GRID;
    for (int floating = 0; floating < 2; floating++)
        for (int i = 0; i < COUNT_OF(sideways); i++) {
            Box box = box_near(vec3_add(ahead, vec3_towards(right, sideways[i] * spacing)), size);
            box = floating ? box : dropped(viewport->document, box, girth);
            if (has_room(viewport->document, box) && view_has_in_sight(viewport, box))
                return box;
        }
    return box_near(ahead, size);
}

Box placement_on_floor(const Document *document, Box from, Box to)
{
    int32_t girth = girth_of(box_size(from));
    Box settled = dropped(document, to, girth);
    bool stood = dropped(document, from, girth).min.y == from.min.y;
    return stood && box_contains(world_bounds(&document->world), settled) ? settled : to;
}

Vec3 placement_beside(const Viewport *viewport, Box box)
{
    static const Direction tried[] = { PLUS_X, MINUS_X, PLUS_Z, MINUS_Z, PLUS_Y, MINUS_Y };
    for (int crowded = 0; crowded < 2; crowded++)
        for (int i = 0; i < COUNT_OF(tried); i++) {
            Direction side = camera_direction(&viewport->camera, tried[i]);
            Vec3 offset =
                vec3_towards(side, max32(GRID, up_to_grid(box_size(box).axis[direction_axis(side)])));
            Box there = box_offset(box, offset);
            if (crowded ? box_contains(world_bounds(&viewport->document->world), there)
                        : has_room(viewport->document, there))
                return offset;
        }
    return vec3(0, 0, 0);
}
