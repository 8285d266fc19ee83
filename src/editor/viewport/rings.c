#include "rings.h"

#include "../document/turn.h"

enum { RING_PIXELS = 56, RING_STEP = 5, RING_THICKNESS = 2, MOST_DOTS = 100, REACH = 5 };
enum { FLATTEST_RING = 4, DEGREES_IN_A_RADIAN = 57 };

int32_t step_of_angle(const Viewport *viewport)
{
    return viewport->camera.fine ? 1 : TURN_STEP;
}

Rings rings_of(const Document *document, const Vec3 *pivot)
{
    Rings rings = { .turns = { affine_none, affine_none, affine_none } };
    Box box = { 0 };
    if (document->selection.objects.count == 1) {
        Poise poise = poise_at(&document->world, selected_ref(document));
        Vec3 rot = selected_object(document)->rot;
        Affine yawed = rot_as_turn(vec3(0, rot.y, 0)), pitched = rot_as_turn(vec3(rot.x, rot.y, 0));
        rings = (Rings){ fine_to_units(affine_apply(&poise.outer, poise.pivot, FINE)),
                         { affine_then(&yawed, &poise.outer), poise.outer,
                           affine_then(&pitched, &poise.outer) } };
    } else if (pivot || selected_bounds(document, &box)) {
        rings.pivot = pivot ? *pivot : box_centre(box);
    }
    for (Axis ring = AXIS_X; ring < AXIS_COUNT; ring++)
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            rings.turns[ring].shift[axis] = (int64_t)rings.pivot.axis[axis] * AFFINE_ONE;
    return rings;
}

static Affine turn_round(Axis axis, int32_t degrees)
{
    return rot_as_turn(vec3_towards(direction_along(axis, true), degrees));
}

void rings_turn(const Document *document, Edit *edit, const Rings *rings, Axis axis, int32_t degrees)
{
    const Numbers *ids = &document->selection.objects;
    if (degrees % 360 == 0)
        return;
    if (document->selection.objects.count == 1) {
        objects_set_angle(edit, document->area, ids, axis,
                          degrees_wrapped(selected_object(document)->rot.axis[axis] + degrees));
        return;
    }
    Affine motion = turn_round(axis, degrees);
    motion = affine_about(&motion, rings->pivot, 1);
    objects_swing(edit, document->area, ids, &motion);
}

/* Returns the radius that looks the same at any distance; 0 if the pivot is behind the eye. */
static int32_t ring_radius(const Viewport *viewport, Vec3 pivot)
{
    Viewpoint viewpoint = view_viewpoint(viewport);
    ViewPixel at;
    if (!view_project(viewport, pivot, &at))
        return 0;
    int64_t depth = viewpoint.lens.parallel ? PARALLEL_DEPTH : at.depth;
    int32_t pixels = max32(RING_PIXELS, view_rect(viewport).height / 5);
    return clamp32(depth * pixels * SUBPIXELS / viewpoint.lens.focal_x / FINE, 1, 2 * AREA_SIZE);
}

static Vec3 ring_point(Axis axis, int32_t radius, int32_t degrees)
{
    Affine turn = turn_round(axis, degrees);
    return matrix_apply(&turn.forth, vec3_towards(direction_along((axis + 1) % AXIS_COUNT, true), radius));
}

int64_t off_pointer(const Ui *ui, ViewPixel at)
{
    return (int64_t)(at.x - ui->x) * (at.x - ui->x) + (int64_t)(at.y - ui->y) * (at.y - ui->y);
}

/* Where a ring is seen edge on its two halves lie together, and it is the nearer that is meant. */
Grip rings_grip(const Viewport *viewport, const Rings *rings)
{
    const Ui *ui = &viewport->shell->ui;
    ViewPixel middle, at;
    Grip grip = { .kind = GRIP_NONE };
    if (!view_project(viewport, rings->pivot, &middle))
        return grip;
    if (off_pointer(ui, middle) <= REACH * REACH)
        return (Grip){ GRIP_PIVOT, .x = ui->x, .y = ui->y };
    int32_t radius = ring_radius(viewport, rings->pivot);
    int64_t best = INT64_MAX;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Viewport framed = view_in_frame(viewport, &rings->turns[axis]);
        for (int32_t degrees = 0; degrees < 360; degrees++) {
            if (!view_project(&framed, ring_point(axis, radius, degrees), &at) ||
                off_pointer(ui, at) > REACH * REACH)
                continue;
            int64_t badness = off_pointer(ui, at) + (at.depth > middle.depth + FINE) * REACH * REACH;
            if (badness < best)
                grip = (Grip){ GRIP_RING, axis, ui->x, ui->y };
            best = badness < best ? badness : best;
        }
    }
    return grip;
}

static bool angle_at(const Viewport *framed, Axis axis, int32_t x, int32_t y, int32_t *degrees)
{
    Vec3 met;
    if (!view_meet_plane(framed, x, y, axis, 0, &met))
        return false;
    *degrees =
        angle_to_degrees(angle_towards(met.axis[(axis + 2) % AXIS_COUNT], met.axis[(axis + 1) % AXIS_COUNT]));
    return true;
}

/* A ring that is seen nearly edge on is rolled along, as a wheel would be, by the part nearest the eye. */
static bool rolled_angle(const Viewport *framed, Grip grip, int32_t radius, int32_t *degrees)
{
    const Ui *ui = &framed->shell->ui;
    Axis axis = grip.axis, first = (axis + 1) % AXIS_COUNT, second = (axis + 2) % AXIS_COUNT;
    Vec3 look = view_look(framed, vec3(0, 0, 0));
    int32_t nearest = angle_to_degrees(angle_towards(-look.axis[second], -look.axis[first]));
    ViewPixel middle, ahead;
    if (!view_project(framed, vec3(0, 0, 0), &middle) ||
        !view_project(framed, ring_point(axis, radius, nearest + 90), &ahead))
        return false;
    int64_t right = ahead.x - middle.x, down = ahead.y - middle.y;
    int64_t along = (ui->x - grip.x) * right + (ui->y - grip.y) * down;
    *degrees = (int32_t)(along * DEGREES_IN_A_RADIAN / (right * right + down * down + 1));
    return true;
}

bool rings_dragged(const Viewport *viewport, const Rings *rings, Grip grip, int32_t *degrees)
{
    const Ui *ui = &viewport->shell->ui;
    Axis axis = grip.axis;
    Viewport framed = view_in_frame(viewport, &rings->turns[axis]);
    Vec3 look = view_look(&framed, vec3(0, 0, 0));
    if (abs(look.axis[axis]) * FLATTEST_RING < vec3_distance(look, vec3(0, 0, 0)))
        return rolled_angle(&framed, grip, ring_radius(viewport, rings->pivot), degrees);
    int32_t from, to;
    if (!angle_at(&framed, axis, grip.x, grip.y, &from) || !angle_at(&framed, axis, ui->x, ui->y, &to))
        return false;
    *degrees = to - from;
    return true;
}

/* A ring is thicker than a line of the view, and edged, so that it shows against any shade. */
static void paint_ring(const Viewport *viewport, const Rings *rings, Axis axis, int32_t thickness,
                       uint32_t color)
{
    int32_t radius = ring_radius(viewport, rings->pivot);
    Viewport framed = view_in_frame(viewport, &rings->turns[axis]);
    Canvas canvas = canvas_within(&viewport->shell->ui.canvas, view_rect(viewport));
    for (int32_t degrees = 0; radius && degrees < 360; degrees += RING_STEP) {
        ViewPixel from, to;
        if (!view_project(&framed, ring_point(axis, radius, degrees), &from) ||
            !view_project(&framed, ring_point(axis, radius, degrees + RING_STEP), &to))
            continue;
        int32_t dots = clamp32(max32(abs(to.x - from.x), abs(to.y - from.y)), 1, MOST_DOTS);
        for (int32_t dot = 0; dot < dots; dot++)
            canvas_fill(&canvas,
                        (Rect){ from.x + (to.x - from.x) * dot / dots - thickness / 2,
                                from.y + (to.y - from.y) * dot / dots - thickness / 2, thickness, thickness },
                        color);
    }
}

void rings_paint(const Viewport *viewport, const Rings *rings, Grip lit)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        paint_ring(viewport, rings, axis, RING_THICKNESS + 2, COLOR_INK);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        paint_ring(viewport, rings, axis, RING_THICKNESS,
                   lit.kind == GRIP_RING && lit.axis == axis ? COLOR_YELLOW : axis_colors[axis]);
}
