#include "turn_tool.h"

#include "../document/turn.h"
#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../viewport/marks.h"
#include "../viewport/rings.h"
#include "../workbench.h"
#include "sketch.h"

enum { PIVOT_KNOB = 9, SPOT_KNOB = 5, SPOTS = 27 };

typedef struct {
    Grip grip;          /* that is being dragged */
    Rings rings;        /* at the press, and */
    OwnFrame frame;     /* the selection's then */
    int32_t degrees;    /* of the drag so far */
    Vec3 pivot;         /* that has been dragged to, in the area */
    uint64_t pivot_for; /* a hash of the several objects that turn about that */
} Turning;

static bool is_lone(const Document *document)
{
    return document->selection.objects.count == 1;
}

static uint64_t selection_hash(const Document *document)
{
    const Numbers *ids = &document->selection.objects;
    return bytes_hash(ids->items, (size_t)ids->count * sizeof *ids->items) + (uint64_t)document->area;
}

static Rings present_rings(const Document *document, const Turning *turning)
{
    return rings_of(document, turning->pivot_for == selection_hash(document) ? &turning->pivot : NULL);
}

/* A pivot can be dragged to any corner of the box, or the middle of an edge, a side or the whole. */
static Vec3 spot_of(const OwnFrame *frame, int spot)
{
    Vec3 choices[] = { box_centre(frame->box), frame->box.min, frame->box.max };
    return affine_apply(&frame->turn, vec3(choices[spot % 3].x, choices[spot / 3 % 3].y, choices[spot / 9].z),
                        1);
}

static Vec3 nearest_spot(const Viewport *viewport, const OwnFrame *frame)
{
    int64_t best = INT64_MAX;
    Vec3 nearest = spot_of(frame, 0);
    for (int spot = 0; spot < SPOTS; spot++) {
        ViewPixel at;
        if (view_project(viewport, spot_of(frame, spot), &at) &&
            off_pointer(&viewport->shell->ui, at) < best) {
            best = off_pointer(&viewport->shell->ui, at);
            nearest = spot_of(frame, spot);
        }
    }
    return nearest;
}

static void make_drag(const Document *document, const void *owner, Edit *edit)
{
    const Turning *turning = owner;
    if (turning->grip.kind == GRIP_RING) {
        rings_turn(document, edit, &turning->rings, turning->grip.axis, turning->degrees);
    } else if (is_lone(document) && !vec3_equal(turning->pivot, turning->rings.pivot)) {
        Poise poise = poise_at(&document->world, selected_ref(document));
        Vec3 pivot = affine_unapply(&poise.outer, turning->pivot, 1);
        bool middle = vec3_equal(turning->pivot, spot_of(&turning->frame, 0));
        object_set_pivot(edit, selected_ref(document), middle ? NULL : &pivot);
    }
}

static void follow_pointer(Editor *editor, Turning *turning)
{
    int32_t degrees, step = step_of_angle(&editor->viewport);
    if (turning->grip.kind == GRIP_PIVOT) {
        turning->pivot = nearest_spot(&editor->viewport, &turning->frame);
        turning->pivot_for = selection_hash(&editor->document);
    } else if (rings_dragged(&editor->viewport, &turning->rings, turning->grip, &degrees)) {
        turning->degrees = degrees_wrapped((int32_t)round_div(degrees, step) * step);
    }
    transaction_update(&editor->document, make_drag, turning);
}

static void paint(Editor *editor, const Turning *turning, bool over)
{
    static const char *const names[AXIS_COUNT] = { "pitch", "yaw", "roll" };
    Viewport *viewport = &editor->viewport;
    Rings rings =
        turning->grip.kind == GRIP_RING ? turning->rings : present_rings(&editor->document, turning);
    Grip lit = turning->grip.kind || !over ? turning->grip : rings_grip(viewport, &rings);
    rings_paint(viewport, &rings, lit);
    ViewPixel at;
    for (int spot = 0; spot < SPOTS && turning->grip.kind == GRIP_PIVOT; spot++)
        if (view_project(viewport, spot_of(&turning->frame, spot), &at))
            view_knob(viewport, at, SPOT_KNOB, COLOR_CYAN);
    if (view_project(viewport, rings.pivot, &at))
        view_knob(viewport, at, PIVOT_KNOB, lit.kind == GRIP_PIVOT ? COLOR_YELLOW : COLOR_WHITE);
    if (turning->grip.kind == GRIP_RING)
        sketch_label(editor, "%s %+d", names[lit.axis], turning->degrees);
    else if (lit.kind != GRIP_NONE)
        sketch_label(editor, "%s", lit.kind == GRIP_RING ? names[lit.axis] : "pivot");
}

static bool can_turn(const Document *document, OwnFrame *frame)
{
    return selection_has_objects(document) && selected_frame(document, frame);
}

/* Several keep their pivot from one turn to the next, though the middle of their box shifts. */
static void press(Editor *editor, Turning *turning)
{
    turning->rings = present_rings(&editor->document, turning);
    turning->grip = rings_grip(&editor->viewport, &turning->rings);
    turning->degrees = 0;
    turning->pivot = turning->rings.pivot;
    turning->pivot_for = turning->grip.kind ? selection_hash(&editor->document) : 0;
}

static bool run_view(Editor *editor, void *state, MouseState mouse)
{
    Turning *turning = state;
    OwnFrame frame;
    if (ui_painting(&editor->shell.ui)) {
        if (can_turn(&editor->document, &frame))
            paint(editor, turning, mouse.over);
        return true;
    }
    if (mouse.pressed && can_turn(&editor->document, &turning->frame))
        press(editor, turning);
    if (turning->grip.kind == GRIP_NONE) {
        view_drag_body(&editor->viewport, mouse);
    } else if (mouse.released) {
        shell_finish_drag(&editor->shell, turning);
        turning->grip.kind = GRIP_NONE;
    } else if (sketch_abandoned(&editor->shell, mouse) || !selection_has_objects(&editor->document)) {
        transaction_cancel(&editor->document, turning);
        turning->grip.kind = GRIP_NONE;
    } else if (ui_event(&editor->shell.ui)->type == EVENT_POINTER_MOVE) {
        follow_pointer(editor, turning);
    }
    return true;
}

static bool describe(const Editor *editor, const void *state, Text *out)
{
    OwnFrame frame;
    if (!can_turn(&editor->document, &frame))
        return false;
    info_bar_point("PIVOT", present_rings(&editor->document, state).pivot, out);
    Vec3 rot = selected_object(&editor->document)->rot;
    if (is_lone(&editor->document))
        text_print(out, "  TURN: %d,%d,%d", rot.x, rot.y, rot.z);
    return true;
}

void tool_turn(Editor *editor)
{
    tool_start(&editor->shell, (Pane){ .hint = "Drag a ring to turn by 5 degrees, or 1 with FINE. Drag the "
                                               "white knob to move the pivot. Esc leaves",
                                       .view = run_view,
                                       .describe = describe,
                                       .release = free,
                                       .state = memory_new(sizeof(Turning)) });
}
