/* Cut opening: a rectangle dragged on a wall is taken out of it. A wall is every cuboid or rectangle that
 * lies between the same two planes as the one pressed on, so one that has been cut is cut again as
 * a whole. */
#include "cut_opening.h"

#include "../objects/create.h"
#include "../workbench.h"
#include "carve.h"
#include "sketch.h"

enum { FOOT_PIXELS = 6, FOOT_UNITS = 4 * GRID };

typedef struct {
    bool dragging;
    Patch patch;
    Box wall;  /* that was pressed on */
    bool door; /* Shift is held */
} Cutting;

typedef struct {
    Numbers ids; /* of what it cuts */
    Box hole;    /* which stands out of both sides, so that it overlaps a wall of no thickness */
    Box gap;     /* what of that is in the wall */
} Opening;

static bool is_wall(const Document *document, RecordRef ref)
{
    if (!sketch_may_change(document, ref))
        return false;
    const Object *object = ref_record(&document->world, ref);
    Vec3 size = object->size;
    return object->type == OBJECT_CUBOID ||
           (object->type == OBJECT_RECTANGLE && !(size.x && size.y && size.z));
}

static Box common_part(Box a, Box b)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        a.min.axis[axis] = max32(a.min.axis[axis], b.min.axis[axis]);
        a.max.axis[axis] = min32(a.max.axis[axis], b.max.axis[axis]);
    }
    return a;
}

/* Returns what the patch would cut; free its ids. */
static Opening find_opening(const Document *document, const Cutting *cutting)
{
    const Area *area = document_area(document);
    Axis axis = direction_axis(cutting->patch.side);
    int32_t near = cutting->wall.min.axis[axis], far = cutting->wall.max.axis[axis];
    Opening opening = { .hole = patch_box(cutting->patch) };
    opening.hole.min.axis[axis] = near - 1;
    opening.hole.max.axis[axis] = far + 1;
    Standings *standings = standings_new(&document->world);
    for (int i = 0; i < area->objects.count && patch_has_area(cutting->patch); i++) {
        Box box = object_box(&area->objects.items[i]);
        if (box.min.axis[axis] != near || box.max.axis[axis] != far || !box_overlaps(box, opening.hole) ||
            !is_wall(document, (RecordRef){ RECORD_OBJECT, area->id, i }))
            continue;
        Affine turn = standing_of(standings, area, i).whole;
        if (!turns_agree(&turn, &cutting->patch.turn))
            continue;
        Box part = common_part(box, opening.hole);
        opening.gap = opening.ids.count ? box_union(opening.gap, part) : part;
        ARRAY_PUSH(&opening.ids, area->objects.items[i].id);
    }
    standings_free(standings);
    return opening;
}

static void cut(Editor *editor, const Cutting *cutting)
{
    Opening opening = find_opening(&editor->document, cutting);
    Object door = object_blank(OBJECT_CUBOID, 0);
    door.pos = opening.gap.min;
    door.size = box_size(opening.gap);
    string_fit(door.name, sizeof door.name, "Door");
    shade_new_object(&editor->document, &door, RAMP_SHADE(RAMP_WOOD, 8));
    if (opening.ids.count && carve(editor, &opening.ids, opening.hole, cutting->door ? &door : NULL))
        select_none(&editor->document);
    ARRAY_FREE(&opening.ids);
}

static void paint_opening(Editor *editor, const Cutting *cutting)
{
    Opening opening = find_opening(&editor->document, cutting);
    Vec3 size = box_size(opening.gap);
    Axis axis = direction_axis(cutting->patch.side);
    patch_paint_corner(&editor->viewport, cutting->patch);
    Viewport framed = view_in_frame(&editor->viewport, &cutting->patch.turn);
    sketch_box(&framed, opening.ids.count ? opening.gap : patch_box(cutting->patch), sketch_making);
    if (opening.ids.count)
        sketch_label(editor, "%s %d x %d", cutting->door ? "door" : "opening",
                     axis == AXIS_X ? size.z : size.x, axis == AXIS_Y ? size.z : size.y);
    ARRAY_FREE(&opening.ids);
}

/* A doorway is dragged from the ground up, so a press just short of a wall means the wall, not the floor. */
static void prefer_wall(Editor *editor, Patch *patch)
{
    Patch above;
    if (patch->side != PLUS_Y ||
        !patch_at(editor, editor->shell.ui.x, editor->shell.ui.y - FOOT_PIXELS, &above))
        return;
    Axis axis = direction_axis(above.side);
    Vec3 pressed = affine_unapply(&above.turn, affine_apply(&patch->turn, patch->from, 1), 1);
    if (axis == AXIS_Y || !is_wall(&editor->document, above.on) ||
        abs(above.from.axis[axis] - pressed.axis[axis]) > FOOT_UNITS)
        return;
    above.from.y = above.to.y = pressed.y;
    *patch = above;
}

static void aim(Editor *editor, Cutting *cutting, MouseState mouse)
{
    bool wanted = mouse.pressed || (mouse.over && ui_painting(&editor->shell.ui));
    if (!wanted || !patch_at(editor, editor->shell.ui.x, editor->shell.ui.y, &cutting->patch))
        return;
    prefer_wall(editor, &cutting->patch);
    if (!is_wall(&editor->document, cutting->patch.on)) {
        sketch_label(editor, "this cannot be cut");
        return;
    }
    cutting->wall = object_box(ref_record(&editor->document.world, cutting->patch.on));
    cutting->dragging = mouse.pressed;
    patch_paint_corner(&editor->viewport, cutting->patch);
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Cutting *cutting = state;
    if (mouse.pressed || ui_event(&editor->shell.ui)->type != EVENT_NONE)
        cutting->door = editor->shell.ui.event.modifiers & KEY_SHIFT;
    if (!cutting->dragging) {
        aim(editor, cutting, mouse);
    } else if (ui_painting(&editor->shell.ui)) {
        paint_opening(editor, cutting);
    } else {
        patch_follow_pointer(editor, &cutting->patch);
        cutting->dragging = !mouse.released && !sketch_abandoned(&editor->shell, mouse);
        if (mouse.released)
            cut(editor, cutting);
    }
    return true;
}

void tool_cut_opening(Editor *editor)
{
    tool_start(&editor->shell, (Pane){ .hint = "Drag a rectangle on a wall to cut it out; with Shift, a door "
                                               "is left in the opening. Esc leaves",
                                       .view = run,
                                       .release = free,
                                       .state = memory_new(sizeof(Cutting)) });
}
