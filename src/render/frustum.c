#include "frustum.h"

#include "region.h"

enum {
    SUBPIXEL_BITS = 8,
    SLACK = SUBPIXELS / 8,              /* more than projecting and the rays ever disagree by */
    TOO_NEAR = 16 * FINE << DEPTH_BITS, /* for a corner to be projected that well */
};
_Static_assert(SUBPIXELS == 1 << SUBPIXEL_BITS, "A shift divides");

/* Returns a plane of dot(normal, place from the eye) + at_eye. */
static FrustumPlane frustum_plane_of(const Projector *projector, Vector normal, int64_t at_eye)
{
    FrustumPlane plane_of_frustum = { .offset = at_eye - dot(normal, widened(projector->eye)) };
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        (normal.axis[axis] > 0 ? &plane_of_frustum.of_max : &plane_of_frustum.of_min)->axis[axis] =
            normal.axis[axis];
    return plane_of_frustum;
}

/* Returns the side that keeps what shows after (1) or before (-1) the start of a column or a row. */
static FrustumPlane side_at(const Projector *projector, Axis axis, int32_t pixel, int sign)
{
    int64_t limit = pixel * SUBPIXELS - sign * SLACK;
    Vector normal = axis == AXIS_X ? projector->to_x : projector->to_y;
    if (!projector->lens.parallel)
        normal =
            vector_add(normal, vector_divide(vector_scale(projector->ahead, -limit), TRIG_ONE >> DEPTH_BITS));
    Projected eye = projector_project(projector, vector(0, 0, 0));
    return frustum_plane_of(projector, vector_scale(normal, sign),
                            sign * ((axis == AXIS_X ? eye.x : eye.y) - limit * eye.w));
}

Frustum frustum_of(const Projector *projector, Rect window)
{
    return (Frustum){ { side_at(projector, AXIS_X, window.left, 1),
                        side_at(projector, AXIS_X, window.left + window.width, -1),
                        side_at(projector, AXIS_Y, window.top, 1),
                        side_at(projector, AXIS_Y, window.top + window.height, -1) },
                      frustum_plane_of(projector, vector_scale(projector->ahead, -1), 0) };
}

/* Returns the first pixel whose middle is past a subpixel, kept within a run. */
static inline int32_t pixel_after(int64_t subpixel, Run within)
{
    return (int32_t)min64(max64((subpixel + SUBPIXELS / 2) >> SUBPIXEL_BITS, within.left), within.right);
}

/* One coordinate of the Projected middle of a box, and of the steps from there to its sides. All are doubled,
 * which changes no quotient. */
typedef struct {
    int64_t middle;
    Vector steps;
} Extent;

static int64_t total_size(Vector a)
{
    return llabs(a.x) + llabs(a.y) + llabs(a.z);
}

/* Takes the pixel that the middle shows on, and sees how far the box could stray from it if all of it were as
 * near as its nearest corner. */
static inline Run pixels_of(Extent x, Extent w, int64_t least_w, Run within, int margin)
{
    int64_t pivot = clamp32(x.middle / w.middle, within.left * SUBPIXELS, within.right * SUBPIXELS);
    int64_t off = x.middle - pivot * w.middle;
    int64_t stray = total_size(vector_add(x.steps, vector_scale(w.steps, -pivot)));
    return (Run){ pixel_after(pivot + min64(off - stray, 0) / least_w - margin, within),
                  pixel_after(pivot + max64(off + stray, 0) / least_w + margin, within) };
}

Rect box_window(const Projector *projector, Rect window, const Box *box, int margin)
{
    Vec3 size = box_size(*box);
    Projected least = projector_project(projector, widened(vec3_sub(box->min, projector->eye)));
    Projected a = projector_project_step(projector, vector(size.x, 0, 0));
    Projected b = projector_project_step(projector, vector(0, size.y, 0));
    Projected c = projector_project_step(projector, vector(0, 0, size.z));
    Extent x = { 2 * least.x + a.x + b.x + c.x, vector(a.x, b.x, c.x) };
    Extent y = { 2 * least.y + a.y + b.y + c.y, vector(a.y, b.y, c.y) };
    Extent w = { 2 * least.w + a.w + b.w + c.w, vector(a.w, b.w, c.w) };
    int64_t least_w = w.middle - total_size(w.steps);
    if (least_w < 2 * TOO_NEAR)
        return window;
    Run columns = pixels_of(x, w, least_w, (Run){ window.left, window.left + window.width }, margin + SLACK);
    Run rows = pixels_of(y, w, least_w, (Run){ window.top, window.top + window.height }, margin + SLACK);
    return (Rect){ columns.left, rows.left, columns.right - columns.left, rows.right - rows.left };
}
