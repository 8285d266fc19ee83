#include "survey.h"

enum {
    SLACK = SUBPIXELS / 8,              /* more than projecting and the rays ever disagree by */
    TOO_NEAR = 16 * FINE << DEPTH_BITS, /* for a corner to be projected that well */
};

/* Sets a side to keep what shows beyond (1) or before (-1) a subpixel. */
static void set_side(Frustum *frustum, const Camera *camera, int side, int32_t limit)
{
    bool across = side < 2;
    int sign = side % 2 ? -1 : 1;
    Vector normal = across ? camera->to_x : camera->to_y;
    Projected eye = camera_project(camera, vector(0, 0, 0));
    if (!camera->lens.parallel)
        normal =
            vector_add(normal, vector_divide(vector_scale(camera->ahead, -limit), TRIG_ONE >> DEPTH_BITS));
    frustum->sides[side].normal = vector_scale(normal, sign);
    frustum->sides[side].least =
        sign * (limit * eye.w - (across ? eye.x : eye.y) + dot(normal, widened(camera->eye)));
}

Frustum frustum_of(const Camera *camera, Rect window)
{
    Frustum frustum;
    set_side(&frustum, camera, 0, window.left * SUBPIXELS - SLACK);
    set_side(&frustum, camera, 1, (window.left + window.width) * SUBPIXELS + SLACK);
    set_side(&frustum, camera, 2, window.top * SUBPIXELS - SLACK);
    set_side(&frustum, camera, 3, (window.top + window.height) * SUBPIXELS + SLACK);
    return frustum;
}

static Projected moved(Projected point, Projected step)
{
    return (Projected){ point.x + step.x, point.y + step.y, point.w + step.w, 0 };
}

/* Returns the first pixel whose middle is past a subpixel, kept within 0..size. */
static int32_t pixel_after(int64_t subpixel, int32_t size)
{
    return clamp32((subpixel + SUBPIXELS / 2) / SUBPIXELS, 0, size);
}

Rect box_window(const Camera *camera, Box box, int margin)
{
    const Lens *lens = &camera->lens;
    Vec3 size = box_size(box);
    Projected steps[AXIS_COUNT] = { camera_project_step(camera, vector(size.x, 0, 0)),
                                    camera_project_step(camera, vector(0, size.y, 0)),
                                    camera_project_step(camera, vector(0, 0, size.z)) };
    Projected corners[8];
    corners[0] = camera_project(camera, widened(vec3_sub(box.min, camera->eye)));
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        for (int i = 0; i < 1 << axis; i++)
            corners[(1 << axis) + i] = moved(corners[i], steps[axis]);

    int64_t left = INT64_MAX, top = INT64_MAX, right = INT64_MIN, bottom = INT64_MIN;
    for (int i = 0; i < 8; i++) {
        if (corners[i].w < TOO_NEAR)
            return (Rect){ 0, 0, lens->width, lens->height };
        int64_t x = corners[i].x / corners[i].w;
        int64_t y = corners[i].y / corners[i].w;
        left = min64(left, x), right = max64(right, x);
        top = min64(top, y), bottom = max64(bottom, y);
    }
    margin += SLACK;
    Rect window = { pixel_after(left - margin, lens->width), pixel_after(top - margin, lens->height), 0, 0 };
    window.width = pixel_after(right + margin, lens->width) - window.left;
    window.height = pixel_after(bottom + margin, lens->height) - window.top;
    return window;
}
