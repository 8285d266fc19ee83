/* Repeat: copies of the selection, each the same offset from the one before, or the same angle round a ring.
 */
#include "repeat.h"

#include "../document/reshape.h"
#include "../document/turn.h"
#include "../objects/copy_delete.h"
#include "../objects/instances.h"
#include "../shell/layout.h"
#include "../shell/message_box.h"
#include "../viewport/marks.h"
#include "../viewport/placement.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

enum { USUAL_COPIES = 4, MOST_COPIES = 128, PANEL_HEIGHT = 39, FIELD_WIDTH = 56 };
enum { FULL_CIRCLE = 360, RING_COPIES = 7, TOGGLE_WIDTH = 96, CENTRE_KNOB = 7 };

typedef struct {
    int64_t copies;
    bool linked, ring;
    Vec3 offset; /* in a ring, X and Z lead from the selection to its centre, and Y is still the rise */
    int64_t arc; /* degrees that a ring goes round; less than 0 is anticlockwise */
    bool dragging;
    Vec3 grasp, offset_then; /* where the drag began, and the offset then */
    Axis plane;              /* in which it goes */
} Repeating;

static Vec3 ring_centre(const Repeating *repeating, Box box)
{
    return vec3_add(box_foot(box), vec3(repeating->offset.x, 0, repeating->offset.z));
}

/* Returns what takes the selection, which has that box, to a copy. They count from 1. In a full circle the
 * last leaves a gap before the selection, and in any other arc it stands at the end. */
static Affine motion_of(const Repeating *repeating, Box box, int copy)
{
    if (!repeating->ring)
        return affine_shifted(&affine_none, vec3_scale(repeating->offset, copy), 1);
    int64_t gaps = repeating->copies + (llabs(repeating->arc) == FULL_CIRCLE);
    Affine turn = affine_turn(vec3(0, (int32_t)round_div(repeating->arc * DEGREE * copy, gaps), 0));
    turn = affine_about(&turn, ring_centre(repeating, box), 1);
    return affine_shifted(&turn, vec3(0, repeating->offset.y * copy, 0), 1);
}

/* Returns how many of the copies the area has room for. */
static int copies_that_fit(const Document *document, const Repeating *repeating, Box box)
{
    Numbers indices = selected_indices(document);
    int each = repeating->linked ? document->selection.objects.count : indices.count;
    int most = min32((int)repeating->copies, (MOST_OBJECTS - document_area(document)->objects.count) / each);
    ARRAY_FREE(&indices);
    Box reach = belongings_reach(&document->world, document->area, &document->selection.objects, box);
    Box room = world_bounds(&document->world);
    room.min.y = min32(room.min.y, reach.min.y); /* a tilted thing often dips into the ground */
    for (int count = 0; count < most; count++) {
        Affine motion = motion_of(repeating, box, count + 1);
        if (!box_contains(room, affine_bounds(&motion, reach, 1)))
            return count;
    }
    return most;
}

static void stage(Editor *editor, void *state, Scene *scene)
{
    const Repeating *repeating = state;
    const Document *document = &editor->document;
    Box box;
    int count = selection_has_objects(document) && selected_bounds(document, &box)
                    ? copies_that_fit(document, repeating, box)
                    : 0;
    Numbers indices = selected_indices(document);
    Contents contents = contents_at(&document->world, document_area(document), &indices);
    for (int copy = 1; copy <= count; copy++) {
        Affine motion = motion_of(repeating, box, copy);
        ARRAY_EACH (const Occupant, occupant, &contents) {
            Affine whole = occupant->turn ? affine_then(occupant->turn, &motion) : motion;
            scene_add_turned(scene, occupant->object, fine_from_units(occupant->pos), &whole, 0);
        }
    }
    contents_free(&contents);
    ARRAY_FREE(&indices);
}

/* It is the last copy, or a ring's centre, that follows the pointer, over the ground or, with Shift, up and
 * down. */
static void drag(Editor *editor, Repeating *repeating, MouseState mouse, Box box)
{
    const Ui *ui = &editor->shell.ui;
    Axis ahead = direction_axis(camera_direction(&editor->viewport.camera, PLUS_Z));
    if (mouse.pressed) {
        bool upright =
            ui->event.modifiers & KEY_SHIFT || (editor->viewport.camera.ortho.across && ahead != AXIS_Y);
        repeating->plane = upright ? ahead : AXIS_Y;
        repeating->offset_then = repeating->offset;
    }
    Vec3 point;
    bool met = mouse.held && view_meet_plane(&editor->viewport, ui->x, ui->y, repeating->plane,
                                             box.min.axis[repeating->plane], &point);
    repeating->dragging = mouse.pressed ? met : repeating->dragging && mouse.held;
    if (!met || !repeating->dragging)
        return;
    if (mouse.pressed)
        repeating->grasp = point;
    int32_t grid = step_of_grid(&editor->viewport);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t shares = repeating->ring && axis != AXIS_Y ? 1 : repeating->copies;
        int64_t steps = round_div(point.axis[axis] - repeating->grasp.axis[axis], grid * shares);
        repeating->offset.axis[axis] =
            clamp32(repeating->offset_then.axis[axis] + steps * grid, -AREA_SIZE, AREA_SIZE);
    }
}

static bool run_view(Editor *editor, void *state, MouseState mouse)
{
    Repeating *repeating = state;
    Box box;
    if (!selection_has_objects(&editor->document) || !selected_bounds(&editor->document, &box))
        return false;
    if (!ui_painting(&editor->shell.ui)) {
        drag(editor, repeating, mouse, box);
        return true;
    }
    int fitting = copies_that_fit(&editor->document, repeating, box);
    OwnFrame frame;
    selected_frame(&editor->document, &frame);
    for (int copy = 1; copy <= repeating->copies; copy++) {
        Affine motion = motion_of(repeating, box, copy);
        motion = affine_then(&frame.turn, &motion);
        Viewport framed = view_in_frame(&editor->viewport, &motion);
        sketch_box(&framed, frame.box, copy <= fitting ? (LineColors){ COLOR_YELLOW, 0 } : sketch_warning);
    }
    ViewPixel centre;
    if (repeating->ring && view_project(&editor->viewport, ring_centre(repeating, box), &centre))
        view_knob(&editor->viewport, centre, CENTRE_KNOB, COLOR_YELLOW);
    return true;
}

/* A plain copy is put down where it belongs, with its tracks and MOVETOs, and then turned on the spot. */
static bool add_copy(const Document *document, Edit *edit, const World *piece, Box box, const Affine *motion,
                     Numbers *added, Error *err)
{
    Vec3 offset = piece ? vec3_sub(affine_apply(motion, box_foot(box), 1), box_foot(box)) : vec3(0, 0, 0);
    Numbers ids = { 0 };
    int entrances = document_area(document)->entrances.count;
    bool good = piece ? piece_insert(edit, piece, (Placing){ document->area, .offset = offset }, &ids, err)
                      : instances_add(edit, document->area, &document->selection.objects, &ids, err);
    Affine back = affine_shifted(&affine_none, vec3_scale(offset, -1), 1), rest = affine_then(&back, motion);
    if (good && !turn_is_none(&rest)) {
        objects_swing(edit, document->area, &ids, &rest);
        for (; entrances < document_area(document)->entrances.count; entrances++)
            entrance_swing(edit, (RecordRef){ RECORD_ENTRANCE, document->area, entrances }, &rest);
    }
    ARRAY_EACH (const int32_t, id, &ids)
        ARRAY_PUSH(added, *id);
    ARRAY_FREE(&ids);
    return good;
}

static bool add_copies(Document *document, const Repeating *repeating, Box box, Error *err)
{
    World piece = piece_extract(&document->world, document->area, &document->selection.objects);
    bool good =
        repeating->linked ||
        document_has_room(document, repeating->copies * record_size(&area_record, piece.areas.items), err);
    Edit edit = document_edit(document);
    Numbers added = { 0 };
    for (int copy = 1; copy <= repeating->copies && good; copy++) {
        Affine motion = motion_of(repeating, box, copy);
        good = add_copy(document, &edit, repeating->linked ? NULL : &piece, box, &motion, &added, err);
    }
    world_free(&piece);
    return objects_finish_putting(document, &edit, good, &added, err);
}

static bool make_copies(Editor *editor, const Repeating *repeating)
{
    Error err;
    Box box = { 0 };
    bool fits = selection_has_objects(&editor->document) && selected_bounds(&editor->document, &box) &&
                copies_that_fit(&editor->document, repeating, box) == repeating->copies;
    bool made = fits ? add_copies(&editor->document, repeating, box, &err)
                     : error_set(&err, "The area has no room for the copies that are shown in red.");
    if (!made)
        alert(&editor->shell, "%s", err.message);
    return made;
}

/* A row runs along the selection's own axes, and a ring lies behind it, wide enough for the copies. */
static Vec3 usual_offset(const Editor *editor, bool ring)
{
    const Document *document = &editor->document;
    OwnFrame frame;
    if (!selection_has_objects(document) || !selected_frame(document, &frame))
        return vec3(0, 0, 0);
    Vec3 size = box_size(frame.box);
    if (ring) {
        Direction ahead = camera_direction(&editor->viewport.camera, PLUS_Z);
        ahead = direction_axis(ahead) == AXIS_Y ? camera_direction(&editor->viewport.camera, PLUS_Y) : ahead;
        return vec3_towards(ahead, (3 * max32(size.x, size.z) / GRID + 1) * GRID);
    }
    if (turn_is_none(&frame.turn))
        return placement_beside(&editor->viewport, belongings_reach(&document->world, document->area,
                                                                    &document->selection.objects, frame.box));
    Viewport framed = view_in_frame(&editor->viewport, &frame.turn);
    Axis along = size.x == size.z  ? direction_axis(view_direction(&framed, PLUS_X))
                 : size.x > size.z ? AXIS_X
                                   : AXIS_Z;
    bool backwards = view_direction(&framed, PLUS_X) == direction_along(along, false) ||
                     view_direction(&framed, PLUS_Z) == direction_along(along, false);
    return matrix_apply(&frame.turn.forth,
                        vec3_towards(direction_along(along, !backwards), size.axis[along]));
}

static void run_field(Ui *ui, Rect *row, UiNumber number, int64_t *value)
{
    ui_label(ui, cut_left(row, utf8_length(number.label) * CHAR_WIDTH, GAP), number.label);
    ui_number(ui, cut_left(row, FIELD_WIDTH, MARGIN), number, value);
}

static int32_t panel_height(const Document *document)
{
    return PANEL_HEIGHT + (world_has(&document->world, FEATURE_TURNING) ? WIDGET_HEIGHT + GAP : 0);
}

static void run_switches(Editor *editor, Repeating *repeating, Rect row)
{
    Ui *ui = &editor->shell.ui;
    ui_toggle(ui, cut_left(&row, TOGGLE_WIDTH, MARGIN), "Linked",
              "Make instances, which change whenever the selection does", &repeating->linked);
    if (ui_toggle(ui, cut_left(&row, TOGGLE_WIDTH, MARGIN), "Ring", "Turn the copies round a centre",
                  &repeating->ring)) {
        repeating->offset = usual_offset(editor, repeating->ring);
        if (repeating->copies == (repeating->ring ? USUAL_COPIES : RING_COPIES))
            repeating->copies = repeating->ring ? RING_COPIES : USUAL_COPIES;
    }
    UiNumber arc = { "Arc", "Degrees that the ring goes round; less than 0 is anticlockwise",
                     -10 * FULL_CIRCLE, 10 * FULL_CIRCLE, .step = TURN_STEP };
    if (repeating->ring)
        run_field(ui, &row, arc, &repeating->arc);
}

static bool run_panel(Editor *editor, void *state)
{
    Rect rect = pane_dock(&editor->shell, editor->shell.tool.height);
    static const char *const labels[][AXIS_COUNT] = { { "Offset X", "Y", "Z" }, { "Centre X", "Rise", "Z" } };
    static const char *const hints[] = { "From each to the next; Y is up",
                                         "From the selection to the centre; Rise lifts each above the last" };
    Repeating *repeating = state;
    Ui *ui = &editor->shell.ui;
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, (PANEL_HEIGHT - BUTTON_HEIGHT) / 2);
    Rect switches = rect;
    rect = cut_top(&switches, BUTTON_HEIGHT, GAP);
    Rect row = rect_inset(rect, (rect.height - WIDGET_HEIGHT) / 2);
    ui_use_keyboard(ui);
    run_field(ui, &row, (UiNumber){ "Copies", "How many to add", 1, .max = MOST_COPIES }, &repeating->copies);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t value = repeating->offset.axis[axis];
        run_field(
            ui, &row,
            (UiNumber){ labels[repeating->ring][axis], hints[repeating->ring], -AREA_SIZE, .max = AREA_SIZE },
            &value);
        repeating->offset.axis[axis] = (int32_t)value;
    }
    if (editor->shell.tool.height > PANEL_HEIGHT)
        run_switches(editor, repeating, switches);
    if (ui_event(ui)->key >= '0' && ui_event(ui)->key <= '9') /* which would otherwise change the view */
        ui_take_event(ui);
    Answer answer = ui_answer(ui, rect, "OKAY", "CANCEL");
    return answer == ANSWER_NONE || (answer == ANSWER_OKAY && !make_copies(editor, repeating));
}

void tool_repeat(Editor *editor)
{
    Box box;
    if (!selected_bounds(&editor->document, &box))
        return;
    Repeating *repeating = memory_new(sizeof *repeating);
    *repeating =
        (Repeating){ .copies = USUAL_COPIES, .offset = usual_offset(editor, false), .arc = FULL_CIRCLE };
    tool_start(&editor->shell,
               (Pane){ run_panel, .height = panel_height(&editor->document),
                       .hint = "Type the numbers, or drag the copies; Shift+drag raises them into "
                               "stairs. Enter makes them, Esc leaves",
                       .view = run_view, .release = free, .state = repeating, .stage = stage });
}
