#include "projection.h"

enum { FAR_PIXEL = 1 << 20 }; /* as far outside the picture as a pixel can be */

/* A ray passes `start + depth * step / 2^STEP_BITS`. */
enum { STEP_BITS = 24 };
typedef struct {
    Vector start, step;
} Ray;

Viewpoint viewpoint_at(Vec3 pos, Vec3 rot, Lens lens)
{
    return (Viewpoint){ fine_from_units(pos), angle_from_degrees(rot.x), angle_from_degrees(rot.y),
                        angle_from_degrees(rot.z), lens };
}

Vec3 viewpoint_step(const Viewpoint *view, Vec3 step)
{
    Projector projector = projector_from(view);
    Vector sum = vector_add(vector_scale(projector.right, step.x), vector_scale(projector.up, step.y));
    sum = vector_mix(sum, 1, projector.ahead, step.z, TRIG_ONE);
    return vec3((int32_t)sum.x, (int32_t)sum.y, (int32_t)sum.z);
}

bool viewpoint_project(const Viewpoint *view, Vec3 point, ViewPixel *pixel)
{
    Projector projector = projector_from(view);
    Projected shown = projector_project(&projector, widened(vec3_sub(within_reach(point), projector.eye)));
    if (shown.w <= 0)
        return false;
    *pixel = (ViewPixel){ clamp32(floor_div(shown.x, shown.w * SUBPIXELS), -FAR_PIXEL, FAR_PIXEL),
                          clamp32(floor_div(shown.y, shown.w * SUBPIXELS), -FAR_PIXEL, FAR_PIXEL),
                          (int32_t)round_div(shown.depth, 1 << DEPTH_BITS) };
    return true;
}

/* Returns how far off centre a pixel's middle is along an axis of the eye, for each 2^STEP_BITS of depth. */
static Vector off_centre(Vector axis, int32_t pixel, int32_t centre, int32_t focal)
{
    int64_t subpixels = limited(pixel, FAR_PIXEL) * SUBPIXELS + SUBPIXELS / 2 - centre;
    return vector_divide(vector_scale(axis, subpixels), (int64_t)focal << (TRIG_BITS - STEP_BITS));
}

static Ray ray_through(const Viewpoint *view, int32_t x, int32_t y)
{
    Projector projector = projector_from(view);
    const Lens *lens = &projector.lens;
    Vector aside = vector_mix(off_centre(projector.right, x, lens->centre_x, lens->focal_x), 1,
                              off_centre(projector.up, y, lens->centre_y, lens->focal_y), -1, 1);
    Ray ray = { widened(projector.eye), vector_divide(projector.ahead, TRIG_ONE >> STEP_BITS) };
    if (lens->parallel)
        ray.start = vector_add(ray.start, vector_divide(aside, (1 << STEP_BITS) / PARALLEL_DEPTH));
    else
        ray.step = vector_add(ray.step, aside);
    return ray;
}

/* Returns the point after numerator / denominator steps, or one just beyond FARTHEST if it is further. */
static Vec3 ray_point(const Ray *ray, int64_t numerator, int64_t denominator)
{
    Vec3 point;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        Wide twice = (Wide)2 * ray->step.axis[axis] * numerator / denominator;
        Wide nearest = (twice + (twice < 0 ? -1 : 1)) / 2;
        point.axis[axis] = (int32_t)limited(ray->start.axis[axis] + nearest, FARTHEST + 1);
    }
    return point;
}

Vec3 viewpoint_unproject(const Viewpoint *view, ViewPixel pixel)
{
    Ray ray = ray_through(view, pixel.x, pixel.y);
    return within_reach(ray_point(&ray, pixel.depth, 1 << STEP_BITS));
}

bool viewpoint_meet_plane(const Viewpoint *view, int32_t x, int32_t y, Axis axis, int32_t level, Vec3 *point)
{
    Ray ray = ray_through(view, x, y);
    int64_t gap = level - ray.start.axis[axis];
    int64_t step = ray.step.axis[axis];
    if (step == 0 || (!view->lens.parallel && sign_of(gap) != sign_of(step)))
        return false;
    Vec3 met = ray_point(&ray, gap, step);
    if (!vec3_equal(met, within_reach(met)))
        return false;
    *point = met;
    return true;
}
