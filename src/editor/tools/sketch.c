#include "sketch.h"

#include "../viewport/marks.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "vrstudio/render/shape.h"
#include "vrstudio/world/edition.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { GUIDE_CELLS = 2, CORNER_KNOB = 5, LABEL_OFFSET = 14, LABEL_HEIGHT = 12, LABEL_PADDING = 3 };

const LineColors sketch_making = { COLOR_YELLOW, COLOR_YELLOW };
const LineColors sketch_warning = { COLOR_RED, COLOR_RED };
const LineColors sketch_guide = { COLOR_DARK, 0 };

Vec3 patch_snap(const Editor *editor, const Patch *patch, Vec3 point)
{
    int32_t grid = step_of_grid(&editor->viewport);
    Vec3 most = world_bounds(&editor->document.world).max;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t origin = patch->origin.axis[axis];
        int32_t at = origin + (int32_t)round_div(point.axis[axis] - origin, grid) * grid;
        point.axis[axis] = turn_is_none(&patch->turn) ? clamp32(at, 0, most.axis[axis]) : at;
    }
    return point;
}

/* Returns the side that the facet looks most towards. */
static Direction facet_side(const Facet *facet)
{
    Vec3 a = vec3_sub(facet->corners[2], facet->corners[0]);
    Vec3 b = vec3_sub(facet->corners[1], facet->corners[0]);
    Direction side = PLUS_Y;
    int64_t most = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Axis u = (axis + 1) % AXIS_COUNT, v = (axis + 2) % AXIS_COUNT;
        int64_t normal = (int64_t)a.axis[u] * b.axis[v] - (int64_t)a.axis[v] * b.axis[u];
        if (llabs(normal) > most) {
            most = llabs(normal);
            side = direction_along(axis, normal > 0);
        }
    }
    return side;
}

/* A patch lies in a square face, on the grid or off it. On a slope it takes the nearest plane of the grid. */
static void lay_on_face(Patch *patch, const Occupant *occupant, int index)
{
    Facet facet;
    if (!shape_facet(occupant->object, index, &facet))
        return;
    for (int i = 0; i < AXIS_COUNT; i++)
        facet.corners[i] = fine_to_units(
            affine_unapply(&patch->turn, occupant_point(occupant, facet.corners[i], FINE), FINE));
    patch->side = facet_side(&facet);
    Axis axis = direction_axis(patch->side);
    int32_t level = facet.corners[0].axis[axis];
    if (facet.corners[1].axis[axis] == level && facet.corners[2].axis[axis] == level)
        patch->from.axis[axis] = turn_is_none(&patch->turn) ? clamp32(level, 0, AREA_SIZE) : level;
}

/* The grid of a turned object starts at its own corner. What an instance shows may be scaled too, so there
 * the turn alone is taken. */
static void take_axes(Patch *patch, const Occupant *occupant)
{
    if (!occupant->turn)
        return;
    if (occupant->shown_by == NO_INSTANCE) {
        patch->turn = *occupant->turn;
        patch->origin = occupant->pos;
        return;
    }
    patch->origin = occupant_point(occupant, vec3(0, 0, 0), 1);
    Affine turn = rot_as_turn(turn_as_rot(occupant->turn));
    patch->turn = affine_about(&turn, patch->origin, 1);
}

static bool find_patch(Editor *editor, int32_t x, int32_t y, bool square, Patch *patch)
{
    Pick pick = { .ref.index = -1 };
    bool on_face = view_pick_face(&editor->viewport, x, y, &pick);
    if (!on_face && !view_meet_plane(&editor->viewport, x, y, AXIS_Y, 0, &pick.point))
        return false;
    *patch = (Patch){ pick.ref, PLUS_Y, .turn = affine_none };
    if (!square)
        take_axes(patch, &pick.occupant);
    patch->from = patch_snap(editor, patch, affine_unapply(&patch->turn, pick.point, 1));
    if (on_face)
        lay_on_face(patch, &pick.occupant, pick.facet);
    patch->to = patch->from;
    return true;
}

bool patch_at(Editor *editor, int32_t x, int32_t y, Patch *patch)
{
    return find_patch(editor, x, y, false, patch);
}

bool patch_under_pointer(Editor *editor, Patch *patch)
{
    return find_patch(editor, editor->shell.ui.x, editor->shell.ui.y, true, patch);
}

void patch_follow_pointer(const Editor *editor, Patch *patch)
{
    Axis axis = direction_axis(patch->side);
    Vec3 point;
    Viewport framed = view_in_frame(&editor->viewport, &patch->turn);
    if (!view_meet_plane(&framed, editor->shell.ui.x, editor->shell.ui.y, axis, patch->from.axis[axis],
                         &point))
        return;
    patch->to = patch_snap(editor, patch, point);
    patch->to.axis[axis] = patch->from.axis[axis];
}

Box patch_box(Patch patch)
{
    return box_between(patch.from, patch.to);
}

bool patch_has_area(Patch patch)
{
    Vec3 size = box_size(patch_box(patch));
    return !size.x + !size.y + !size.z == 1;
}

void patch_paint_corner(Viewport *viewport, Patch patch)
{
    Viewport framed = view_in_frame(viewport, &patch.turn);
    Axis axis = direction_axis(patch.side);
    for (Axis turn = 1; turn < AXIS_COUNT; turn++) {
        Vec3 reach = vec3_towards(direction_along((axis + turn) % AXIS_COUNT, true), GUIDE_CELLS * GRID);
        Direction across = direction_along((axis + AXIS_COUNT - turn) % AXIS_COUNT, true);
        for (int cell = 1 - GUIDE_CELLS; cell < GUIDE_CELLS; cell++) {
            Vec3 middle = vec3_add(patch.to, vec3_towards(across, cell * GRID));
            view_line(&framed, vec3_sub(middle, reach), vec3_add(middle, reach), sketch_guide);
        }
    }
    ViewPixel at;
    if (view_project(&framed, patch.to, &at))
        view_knob(viewport, at, CORNER_KNOB, COLOR_YELLOW);
}

bool sketch_may_change(const Document *document, RecordRef ref)
{
    return ref.kind == RECORD_OBJECT && ref.index >= 0 && ref.area == document->area &&
           hide_lock_of(&document->statuses, ref.area, ref_number(&document->world, ref)) == HIDE_LOCK_NONE;
}

bool sketch_pick(Editor *editor, Pick *pick)
{
    const Ui *ui = &editor->shell.ui;
    return view_pick(&editor->viewport, ui->x, ui->y, pick) &&
           (pick->ref.kind == RECORD_OBJECT || view_pick_face(&editor->viewport, ui->x, ui->y, pick)) &&
           sketch_may_change(&editor->document, pick->ref);
}

bool sketch_abandoned(Shell *shell, MouseState mouse)
{
    return !mouse.released && (!mouse.held || ui_key(&shell->ui, KEY_ESC));
}

int sketch_more_or_less(Shell *shell)
{
    Ui *ui = &shell->ui;
    return (ui_key(ui, '=') || ui_key(ui, KEY_SHIFT | '=') || ui_key(ui, '+')) - ui_key(ui, '-');
}

void sketch_box(Viewport *viewport, Box box, LineColors colors)
{
    view_outline(viewport, &(Object){ .type = OBJECT_CUBOID, .pos = box.min, .size = box_size(box) }, colors);
}

void sketch_label(Editor *editor, const char *format, ...)
{
    Ui *ui = &editor->shell.ui;
    char text[LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Rect view = view_rect(&editor->viewport);
    Rect label = { .width = (int32_t)strlen(text) * SMALL_CHAR_WIDTH + 2 * LABEL_PADDING,
                   .height = LABEL_HEIGHT };
    label.left = clamp32(ui->x + LABEL_OFFSET, view.left, view.left + view.width - label.width);
    label.top = clamp32(ui->y + LABEL_OFFSET, view.top, view.top + view.height - label.height);
    canvas_fill(&ui->canvas, label, COLOR_DARK);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], label, text, COLOR_YELLOW, ALIGN_CENTRE);
}
