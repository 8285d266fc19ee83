#include "stroke.h"

#include "facet.h"

enum {
    SLOPE_ONE = 1 << 24,
    NEAREST = 2 * FINE << DEPTH_BITS, /* a line is cut off here, which keeps its nearness in range */
    ROUNDING = 4,                     /* subpixels by which a stroke may miss its true place */
    TURNED_BIAS = FINE / 2, /* since the ends of a turned line are rounded to fine units, and a face is not */
};

/* An end of the part that is in the picture. */
typedef struct {
    int32_t along, aside; /* subpixels */
    int64_t nearness;
} End;

static int64_t part_way(int64_t from, int64_t to, Wide part, Wide whole)
{
    return from + (int64_t)((to - from) * part / whole);
}

/* Keeps the part of a line where a measure, given for each end, is not negative; false if there is none. */
static bool clip(Projected ends[2], int64_t first, int64_t second)
{
    if ((first < 0) == (second < 0))
        return first >= 0;
    Wide whole = (Wide)first - second;
    ends[second < 0] = (Projected){ part_way(ends[0].x, ends[1].x, first, whole),
                                    part_way(ends[0].y, ends[1].y, first, whole),
                                    part_way(ends[0].w, ends[1].w, first, whole),
                                    part_way(ends[0].depth, ends[1].depth, first, whole) };
    return true;
}

static bool clip_to_picture(Projected ends[2], const Lens *lens)
{
    int64_t right = lens->width * SUBPIXELS;
    int64_t bottom = lens->height * SUBPIXELS;
    return right && bottom && clip(ends, ends[0].w - NEAREST, ends[1].w - NEAREST) &&
           clip(ends, ends[0].x, ends[1].x) && clip(ends, ends[0].y, ends[1].y) &&
           clip(ends, right * ends[0].w - ends[0].x - 1, right * ends[1].w - ends[1].x - 1) &&
           clip(ends, bottom * ends[0].w - ends[0].y - 1, bottom * ends[1].w - ends[1].y - 1);
}

/* The end is brought a little nearer, so that a line shows on a face that it lies in. */
static End end_at(const Projector *projector, Projected point, int32_t fine_units)
{
    int64_t bias = (fine_units << DEPTH_BITS) + (llabs(point.depth) >> 15);
    return (End){ clamp32(point.x / point.w, 0, projector->lens.width * SUBPIXELS - 1),
                  clamp32(point.y / point.w, 0, projector->lens.height * SUBPIXELS - 1),
                  projector_nearness(projector, point.depth - bias) };
}

/* Within a single pixel a line is as near as its nearer end. */
static Plane plane_along(End first, End last, bool steep)
{
    int32_t length = last.along - first.along;
    if (length < SUBPIXELS)
        return (Plane){ 0, 0, max64(first.nearness, last.nearness) };
    int64_t step = (last.nearness - first.nearness) * SUBPIXELS / length;
    int64_t at = part_way(first.nearness, last.nearness, SUBPIXELS / 2 - first.along, length);
    return steep ? (Plane){ 0, step, at } : (Plane){ step, 0, at };
}

static End transposed(End end)
{
    return (End){ end.aside, end.along, end.nearness };
}

static bool build(Stroke *stroke, const Projector *projector, Vec3 from, Vec3 to, int32_t bias)
{
    Projected points[2] = { projector_project(projector, widened(vec3_sub(from, projector->eye))),
                            projector_project(projector, widened(vec3_sub(to, projector->eye))) };
    if (!clip_to_picture(points, &projector->lens))
        return false;
    End ends[2] = { end_at(projector, points[0], bias), end_at(projector, points[1], bias) };
    bool steep = abs(ends[1].aside - ends[0].aside) > abs(ends[1].along - ends[0].along);
    for (int i = 0; steep && i < 2; i++)
        ends[i] = transposed(ends[i]);
    bool backwards = ends[0].along > ends[1].along;
    End first = ends[backwards];
    End last = ends[!backwards];
    int64_t slope = (int64_t)(last.aside - first.aside) * SLOPE_ONE / max32(last.along - first.along, 1);
    *stroke = (Stroke){ steep, first.along, last.along, first.aside, slope, plane_along(first, last, steep) };
    return true;
}

bool stroke_build(Stroke *stroke, const Projector *projector, Vec3 from, Vec3 to)
{
    return build(stroke, projector, from, to, 1);
}

bool stroke_of_item(Stroke *stroke, Surface *surface, const Projector *projector, const Scene *scene,
                    const SceneItem *item)
{
    Edge edge = shape_stroke(item->object);
    Projector room;
    bool two_sided = item->object->type == OBJECT_RECTANGLE;
    *surface =
        surface_of(item, two_sided ? rectangle_face(item_projector(projector, scene, item, &room), item) : 0);
    if (!surface->shade || !build(stroke, projector, scene_corner(scene, item, edge.from),
                                  scene_corner(scene, item, edge.to), item->turn ? TURNED_BIAS : 1))
        return false;
    surface->plane = stroke->plane;
    return true;
}

int stroke_length(const Stroke *stroke)
{
    return stroke->to / SUBPIXELS - stroke->from / SUBPIXELS + 1;
}

StrokePixel stroke_pixel(const Stroke *stroke, int index)
{
    enum { MIDDLE = SUBPIXELS / 2 };
    int32_t along =
        clamp32((stroke->from / SUBPIXELS + index) * SUBPIXELS + MIDDLE, stroke->from, stroke->to);
    int32_t aside = stroke->aside + (int32_t)((along - stroke->from) * stroke->slope / SLOPE_ONE);
    int32_t x = stroke->steep ? aside : along;
    int32_t y = stroke->steep ? along : aside;
    return (StrokePixel){ x / SUBPIXELS, y / SUBPIXELS, x % SUBPIXELS - MIDDLE, y % SUBPIXELS - MIDDLE };
}

static int64_t nearness_at(const Plane *plane, StrokePixel pixel)
{
    return plane_at(plane, pixel.x, pixel.y) + plane->dx / SUBPIXELS * pixel.off_x +
           plane->dy / SUBPIXELS * pixel.off_y;
}

/* They are compared where the line really is. At the pixel's middle a floor may be far nearer than a line
 * that lies on it. */
bool stroke_shows(const Stroke *stroke, StrokePixel pixel, const Surface *surface)
{
    const Plane *plane = &surface->plane;
    int64_t doubt = (llabs(plane->dx) + llabs(plane->dy)) / (SUBPIXELS / ROUNDING);
    return nearness_at(&stroke->plane, pixel) + doubt >= nearness_at(plane, pixel);
}
