/* The tool that edits one track. The steps of one held key are merged into one step of undo. */
#include "track_panel.h"

#include "../dialogs/form_dialog.h"
#include "../document/reshape.h"
#include "../icons/icons.h"
#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../viewport/marks.h"
#include "../viewport/pick.h"
#include "../viewport/track_line.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"

#include <stdio.h>

enum {
    PANEL_HEIGHT = 74,
    CELL_WIDTH = 30,
    BUTTON_WIDTH = 64,
    TOGGLE_WIDTH = 84,
    MARKED_KNOB = 9,
    KNOB = 7,
    REACH = 6,
    FLATTEST_LOOK = 12,
    NEW_LEG = 4 * GRID,
};

typedef struct {
    int32_t area, id;
    int marked;
    int64_t pressed_at; /* the version of the world when an arrow went down */
    bool dragging;
    Vec3 freedom;        /* 1 on each axis that the drag may change */
    Axis plane;          /* that the pointer moves in */
    Vec3 start, grabbed; /* at the press: the point, and where the pointer met that plane */
    Vec3 to;             /* where the marked point is being moved */
} TrackPanel;

static const struct {
    const char *label;
    Direction seen;
    Key key;
    const char *const *icon;
} arrows[DIRECTION_COUNT] = {
    { "Point left", MINUS_X, KEY_LEFT, icon_left },   { "Point right", PLUS_X, KEY_RIGHT, icon_right },
    { "Point up", PLUS_Y, KEY_UP, icon_up },          { "Point down", MINUS_Y, KEY_DOWN, icon_down },
    { "Point away", PLUS_Z, KEY_PAGE_UP, icon_away }, { "Point near", MINUS_Z, KEY_PAGE_DOWN, icon_near },
};

static RecordRef place_of(const Document *document, const TrackPanel *panel)
{
    return ref_find(&document->world, RECORD_TRACK, panel->area, panel->id);
}

/* Returns NULL once the track has been deleted or its area left. Undo may also have taken points away. */
static const Track *current_track(const Document *document, TrackPanel *panel)
{
    const Track *track = ref_record(&document->world, place_of(document, panel));
    if (!track || document->area != panel->area)
        return NULL;
    panel->marked = min32(panel->marked, track_point_count(track) - 1);
    return track;
}

/* A point that is outside the area already may stay as far out. */
static Vec3 kept_in_area(Vec3 from, Vec3 to)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        to.axis[axis] = clamp32(to.axis[axis], min32(from.axis[axis], 0), max32(from.axis[axis], AREA_SIZE));
    return to;
}

static void make_move(const Document *document, const void *owner, Edit *edit)
{
    const TrackPanel *panel = owner;
    Track *track = edit_change(edit, place_of(document, panel));
    track_set_point(track, panel->marked, kept_in_area(track_point(track, panel->marked), panel->to));
}

static void move_point(Document *document, TrackPanel *panel, Vec3 to)
{
    panel->to = to;
    transaction_update(document, make_move, panel);
}

static void add_point(Editor *editor, TrackPanel *panel, Vec3 point)
{
    Edit edit = document_edit(&editor->document);
    Track *track = edit_change(&edit, place_of(&editor->document, panel));
    track_insert_point(track, panel->marked + 1, kept_in_area(track_point(track, panel->marked), point));
    panel->marked += shell_apply(&editor->shell, &edit);
}

static void remove_point(Editor *editor, TrackPanel *panel)
{
    Edit edit = document_edit(&editor->document);
    track_remove_point(edit_change(&edit, place_of(&editor->document, panel)), panel->marked);
    shell_apply(&editor->shell, &edit);
    panel->marked = max32(panel->marked - 1, 0);
}

/* Half way to the next point, or if there is none, a little to the right. */
static Vec3 next_point(const Viewport *viewport, const Track *track, int marked)
{
    Vec3 here = track_point(track, marked), next = track_point(track, marked + 1);
    return vec3_equal(here, next)
               ? vec3_add(here, vec3_towards(camera_direction(&viewport->camera, PLUS_X), NEW_LEG))
               : box_centre((Box){ here, next });
}

/* Of points that show in one place, the marked one is taken. Returns -1 for none. */
static int point_under_pointer(const Editor *editor, const Track *track, int marked)
{
    for (int i = 0, count = track_point_count(track); i < count; i++) {
        ViewPixel at;
        if (view_project(&editor->viewport, track_point(track, (marked + i) % count), &at) &&
            abs(at.x - editor->shell.ui.x) <= REACH && abs(at.y - editor->shell.ui.y) <= REACH)
            return (marked + i) % count;
    }
    return -1;
}

static bool meet_pointer(const Editor *editor, Axis plane, Vec3 through, Vec3 *met)
{
    return view_meet_plane(&editor->viewport, editor->shell.ui.x, editor->shell.ui.y, plane,
                           through.axis[plane], met);
}

/* Returns the upright plane through a point that is seen more squarely. */
static Axis facing_plane(const Viewport *viewport, Vec3 point)
{
    Vec3 look = view_look(viewport, point);
    return abs(look.x) > abs(look.z) ? AXIS_X : AXIS_Z;
}

/* Points are drawn on the level, but in a side view on its own plane. */
static Axis drawing_plane(const Viewport *viewport, Vec3 point)
{
    return viewport->camera.ortho.across && !view_look(viewport, point).y ? facing_plane(viewport, point)
                                                                          : AXIS_Y;
}

/* A level that is seen edge on would fling the point about, so it then goes only sideways. */
static void grab(Editor *editor, TrackPanel *panel, Vec3 point)
{
    Vec3 look = view_look(&editor->viewport, point);
    bool lifting = editor->shell.ui.event.modifiers & KEY_SHIFT;
    bool edge_on = abs(look.y) * FLATTEST_LOOK < abs(look.x) + abs(look.z);
    panel->plane = lifting || edge_on ? facing_plane(&editor->viewport, point) : AXIS_Y;
    panel->freedom = vec3(!lifting, lifting || drawing_plane(&editor->viewport, point) != AXIS_Y, !lifting);
    panel->start = point;
    panel->dragging = meet_pointer(editor, panel->plane, point, &panel->grabbed);
}

static void follow_pointer(Editor *editor, TrackPanel *panel)
{
    Vec3 met, to = panel->start;
    if (!meet_pointer(editor, panel->plane, panel->start, &met))
        return;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (panel->freedom.axis[axis])
            to.axis[axis] = grid_pull(to.axis[axis], met.axis[axis] - panel->grabbed.axis[axis],
                                      step_of_grid(&editor->viewport));
    move_point(&editor->document, panel, to);
}

static void add_at_pointer(Editor *editor, TrackPanel *panel, Vec3 marked)
{
    Pick pick;
    bool on_face = editor->shell.ui.event.modifiers & KEY_SHIFT;
    Axis plane = on_face ? AXIS_Y : drawing_plane(&editor->viewport, marked);
    if (!(on_face ? view_pick_face(&editor->viewport, editor->shell.ui.x, editor->shell.ui.y, &pick)
                  : meet_pointer(editor, plane, marked, &pick.point))) {
        shell_notice(&editor->shell, on_face ? "There is no object there to put a point on"
                                             : "Nothing there is level with the marked point");
        return;
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (axis != plane)
            pick.point.axis[axis] =
                (int32_t)round_div(pick.point.axis[axis], step_of_grid(&editor->viewport)) *
                step_of_grid(&editor->viewport);
    add_point(editor, panel, pick.point);
}

static void press(Editor *editor, TrackPanel *panel, const Track *track)
{
    int point = point_under_pointer(editor, track, panel->marked);
    if (point < 0) {
        add_at_pointer(editor, panel, track_point(track, panel->marked));
        return;
    }
    panel->marked = point;
    grab(editor, panel, track_point(track, point));
}

static void paint(Viewport *viewport, const TrackPanel *panel, const Track *track)
{
    Vec3 marked = track_point(track, panel->marked);
    view_grid(viewport, box_of_point(marked));
    view_track(viewport, track, (LineColors){ COLOR_WHITE, COLOR_MIST });
    for (int count = track_point_count(track), i = count - 1; i >= 0; i--) { /* the marked one on top */
        ViewPixel at;
        if (view_project(viewport, track_point(track, (panel->marked + i) % count), &at))
            view_knob(viewport, at, i ? KNOB : MARKED_KNOB, i ? COLOR_CYAN : COLOR_YELLOW);
    }
}

static bool run_view(Editor *editor, void *state, MouseState mouse)
{
    TrackPanel *panel = state;
    const Track *track = current_track(&editor->document, panel);
    if (!track)
        return false;
    if (ui_painting(&editor->shell.ui)) {
        paint(&editor->viewport, panel, track);
    } else if (mouse.pressed) {
        press(editor, panel, track);
    } else if (panel->dragging && mouse.held && ui_key(&editor->shell.ui, KEY_ESC)) {
        transaction_cancel(&editor->document, panel);
        panel->dragging = false;
    } else if (panel->dragging && mouse.held && ui_event(&editor->shell.ui)->type == EVENT_POINTER_MOVE) {
        follow_pointer(editor, panel);
    }
    if (panel->dragging && !mouse.held) {
        shell_finish_drag(&editor->shell, panel);
        panel->dragging = false;
    }
    return true;
}

static Rect half_of(Rect rect, int index)
{
    return (Rect){ rect.left, rect.top + index * rect.height / 2, rect.width, rect.height / 2 };
}

/* Whether it was clicked or its key pressed. */
static bool run_button(Ui *ui, Rect rect, const char *label, const char *hint, int32_t key, bool enabled)
{
    bool worked = ui_button(ui, rect, (UiButton){ label, hint, .captioned = true, .disabled = !enabled });
    return worked || (ui_key(ui, key) && enabled);
}

static void run_point_buttons(Editor *editor, TrackPanel *panel, Rect *rect)
{
    Ui *ui = &editor->shell.ui;
    const Track *track = current_track(&editor->document, panel);
    int count = track_point_count(track);
    Rect column = cut_left(rect, BUTTON_WIDTH, 0);
    int step = run_button(ui, half_of(column, 0), "NEXT", "Mark the next point (Tab)", KEY_TAB, true) -
               run_button(ui, half_of(column, 1), "PREVIOUS", "Mark the point before (Shift+Tab)",
                          KEY_SHIFT | KEY_TAB, true);
    panel->marked = floor_mod(panel->marked + step, count);
    column = cut_left(rect, BUTTON_WIDTH, MARGIN);
    if (run_button(ui, half_of(column, 0), "ADD", "Add a point after the marked one (Ins)", KEY_INSERT,
                   count < MOST_TRACK_POINTS))
        add_point(editor, panel, next_point(&editor->viewport, track, panel->marked));
    if (run_button(ui, half_of(column, 1), "REMOVE", "Remove the marked point (Del)", KEY_DELETE, count > 1))
        remove_point(editor, panel);
}

static void run_arrow(Editor *editor, TrackPanel *panel, Rect rect, int arrow)
{
    Ui *ui = &editor->shell.ui;
    UiButton button = { arrows[arrow].label, "Move the marked point; so do the arrow keys, PgUp and PgDn",
                        arrows[arrow].icon, .repeats = true };
    Button pressed = ui_key(ui, arrows[arrow].key)               ? BUTTON_LEFT
                     : ui_key(ui, KEY_SHIFT | arrows[arrow].key) ? BUTTON_RIGHT
                                                                 : 0;
    pressed |= ui_button(ui, rect, button);
    if (!pressed)
        return;
    if (!ui->event.repeat && (ui->event.button || ui->event.key))
        panel->pressed_at = document_version(&editor->document);
    Vec3 step = vec3_towards(camera_direction(&editor->viewport.camera, arrows[arrow].seen),
                             step_of_objects(&editor->viewport, pressed));
    move_point(&editor->document, panel,
               vec3_add(track_point(current_track(&editor->document, panel), panel->marked), step));
    shell_finish_drag(&editor->shell, panel);
    document_merge_steps(&editor->document, panel->pressed_at);
}

static void run_switch(Editor *editor, const TrackPanel *panel, Rect rect, const char *key)
{
    const Field *field = field_find(&track_record, key);
    bool on = field_get(field, ref_record(&editor->document.world, place_of(&editor->document, panel)), 0);
    if (ui_toggle(&editor->shell.ui, rect, field->label, field->hint, &on)) {
        Edit edit = document_edit(&editor->document);
        field_set(field, edit_change(&edit, place_of(&editor->document, panel)), 0, on);
        shell_apply(&editor->shell, &edit);
    }
}

static void paint_heading(Shell *shell, Rect rect, const Track *track, int marked)
{
    Text text = { 0 };
    text_print(&text, "TRACK %03d  POINT %d OF %d", track->id, marked + 1, track_point_count(track));
    info_bar_point("AT", track_point(track, marked), &text);
    text_print(&text, "\t%s", track->name);
    info_bar_paint(&shell->ui, rect, text.items);
    ARRAY_FREE(&text);
}

static bool run_panel(Editor *editor, void *state)
{
    Rect rect = pane_dock(&editor->shell, PANEL_HEIGHT);
    static const char *const name_only[] = { "name", NULL };
    TrackPanel *panel = state;
    Ui *ui = &editor->shell.ui;
    const Track *track = current_track(&editor->document, panel);
    if (!track)
        return false;
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, 3);
    paint_heading(&editor->shell, cut_top(&rect, WIDGET_HEIGHT, 2), track, panel->marked);
    run_point_buttons(editor, panel, &rect);
    for (int arrow = 0; arrow < DIRECTION_COUNT; arrow += 2) {
        Rect column = cut_left(&rect, CELL_WIDTH, 0);
        run_arrow(editor, panel, half_of(column, 0), arrow);
        run_arrow(editor, panel, half_of(column, 1), arrow + 1);
    }
    cut_left(&rect, 2 * MARGIN, 0);
    Rect switches = cut_left(&rect, TOGGLE_WIDTH, 0), answers = cut_right(&rect, BUTTON_WIDTH, 0);
    run_switch(editor, panel, half_of(switches, 0), "cyclic");
    run_switch(editor, panel, half_of(switches, 1), "smooth");
    char use[LABEL_SIZE];
    snprintf(use, sizeof use, "Use it in an animator: FOLLOW (%d,200)", panel->id);
    ui_caption(ui, rect, use);
    if (run_button(ui, half_of(answers, 0), "NAME", "Name the track (F2)", KEY_F2, true))
        edit_fields(editor, "Name track", place_of(&editor->document, panel), name_only);
    return !run_button(ui, half_of(answers, 1), "OKAY", "Close the panel (Enter)", KEY_ENTER, true);
}

void open_track_panel(Editor *editor, RecordRef ref)
{
    const Track *track = ref_record(&editor->document.world, ref);
    TrackPanel *panel = memory_new(sizeof *panel);
    *panel = (TrackPanel){ ref.area, track->id, .marked = track_point_count(track) - 1,
                           .pressed_at = document_version(&editor->document) };
    select_none(&editor->document);
    tool_start(&editor->shell, (Pane){ run_panel, .height = PANEL_HEIGHT,
                                       .hint = "Click adds a point, and Shift+click one on an object. Drag "
                                               "moves one, and Shift+drag lifts it",
                                       .view = run_view, .release = free, .state = panel });
}
