/* The Edit panel. Its arrows mean what they show: left is the view's left, whichever axis that is. */
#include "edit_panel.h"

#include "../document/reshape.h"
#include "../icons/icons.h"
#include "../shell/layout.h"
#include "../shell/message_box.h"
#include "../viewport/marks.h"
#include "../viewport/rings.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "copy_delete.h"
#include "points.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>

enum {
    PANEL_HEIGHT = 74,
    CAPTION_HEIGHT = 12,
    CELL_WIDTH = 30,
    ROWS_HEIGHT = 54,
    NEXT_WIDTH = 34,
    SPACE = 9
};

typedef enum { DO_POINT, DO_TURN, DO_SHRINK, DO_STRETCH, DO_MOVE, DO_FLIP, OPERATION_COUNT } Operation;

typedef struct {
    Points points;       /* first, so that its transaction ends with the panel */
    Operation operation; /* that the keys do */
    bool turns_little;   /* TURN goes by degrees, not by quarters */
    uint64_t selection;  /* a fingerprint, to notice when another is selected */
    int64_t selected_at; /* the version of the world then, which UNDO goes back to */
    int64_t pressed_at;  /* and when the button or key that repeats went down */
} EditPanel;

static const struct {
    const char *caption, *verb, *hint;
} operations[OPERATION_COUNT] = {
    { "POINT", "Point", "Move the marked point, or a pyramid's tip" },
    { "TURN", "Turn", "Turn through the angle shown above" },
    { "SHRINK", "Shrink", "Make it smaller by pushing a side this way" },
    { "STRETCH", "Stretch", "Make it larger by pulling a side this way" },
    { "MOVE", "Move", "Move it this way" },
    { "FLIP", "Flip", "Mirror it" },
};

/* In the order of their buttons: three columns, and in each an arrow above its opposite. */
static const struct {
    const char *name;
    Direction seen;
    Key key;
    const char *const *icon, *const *turn_icon;
    Direction turn_from, turn_to;
} arrows[DIRECTION_COUNT] = {
    { "left", MINUS_X, KEY_LEFT, icon_left, icon_turn_left, MINUS_Z, MINUS_X },
    { "right", PLUS_X, KEY_RIGHT, icon_right, icon_turn_right, MINUS_Z, PLUS_X },
    { "up", PLUS_Y, KEY_UP, icon_up, icon_turn_up, MINUS_Z, PLUS_Y },
    { "down", MINUS_Y, KEY_DOWN, icon_down, icon_turn_down, MINUS_Z, MINUS_Y },
    { "away", PLUS_Z, KEY_PAGE_UP, icon_away, icon_roll_left, PLUS_Y, MINUS_X },
    { "near", MINUS_Z, KEY_PAGE_DOWN, icon_near, icon_roll_right, PLUS_Y, PLUS_X },
};

static bool is_possible(const Document *document, Operation operation)
{
    if (operation == DO_POINT)
        return points_count(document) > 0;
    return operation == DO_MOVE ? selection_has_any(document) : selection_has_objects(document);
}

static bool resize(const Document *document, Box *box, Direction side, int32_t by, Error *err)
{
    Axis axis = direction_axis(side);
    if (!reshape_can_stretch(document, axis))
        return error_set(err, "It has no size that way. Turn it, or move its points.");
    if (by < 0 && box_size(*box).axis[axis] + by <= 0)
        return error_set(err, "It is too small to shrink by %d that way. STEP FINE takes smaller steps.",
                         -by);
    (direction_sign(side) > 0 ? &box->max : &box->min)->axis[axis] += direction_sign(side) * by;
    return true;
}

/* Turns about the ring whose axis is nearest to the one that the arrow goes round. */
static void turn_a_little(Editor *editor, Edit *edit, int arrow)
{
    const Document *document = &editor->document;
    Rings rings = rings_of(document, NULL);
    Viewport framed = view_in_frame(&editor->viewport, &rings.turns[AXIS_X]);
    Direction from = view_direction(&framed, arrows[arrow].turn_from),
              to = view_direction(&framed, arrows[arrow].turn_to);
    Axis axis = AXIS_X + AXIS_Y + AXIS_Z - direction_axis(from) - direction_axis(to);
    int sense = direction_sign(from) * direction_sign(to) *
                (direction_axis(from) == (axis + 1) % AXIS_COUNT ? 1 : -1);
    rings_turn(document, edit, &rings, axis, sense * step_of_angle(&editor->viewport));
}

static bool operate(Editor *editor, Edit *edit, const EditPanel *panel, int arrow, Button button, Error *err)
{
    const Document *document = &editor->document;
    OwnFrame from;
    if (!selected_frame(document, &from))
        return error_set(err, "The group is empty.");
    Viewport framed = view_in_frame(&editor->viewport, &from.turn);
    Direction way = view_direction(&framed, arrows[arrow].seen);
    int32_t step = step_of_objects(&editor->viewport, button);
    Box to = from.box;
    if (panel->operation == DO_POINT) {
        step = step_of_points(&editor->viewport, box_size(from.box).axis[direction_axis(way)], button);
        points_move(document, edit, panel->points.marked, vec3_towards(way, step));
    } else if (panel->operation == DO_TURN && panel->turns_little) {
        turn_a_little(editor, edit, arrow);
    } else if (panel->operation == DO_TURN) {
        reshape_reorient(document, edit, &from,
                         orientation_turn(view_direction(&framed, arrows[arrow].turn_from),
                                          view_direction(&framed, arrows[arrow].turn_to)),
                         step_of_grid(&editor->viewport));
    } else if (panel->operation == DO_FLIP) {
        if (from.owner >= 0 && selected_object(document)->type == OBJECT_INSTANCE)
            return error_set(err, "An instance cannot be mirrored. Unlink it first, or flip its source.");
        reshape_reorient(document, edit, &from, orientation_flip(direction_axis(way)),
                         step_of_grid(&editor->viewport));
    } else if (panel->operation == DO_MOVE) {
        reshape_stretch(document, edit, &from, box_offset(from.box, vec3_towards(way, step)));
    } else {
        bool grows = panel->operation == DO_STRETCH;
        if (!resize(document, &to, grows ? way : direction_opposite(way), grows ? step : -step, err))
            return false;
        reshape_stretch(document, edit, &from, to);
    }
    return true;
}

/* All that one press does while it is held is one step of undo, and it stops quietly when it can go no
 * further. */
static void act(Editor *editor, EditPanel *panel, int arrow, Button button)
{
    const Event *event = &editor->shell.ui.event;
    bool repeated = event->repeat || (!event->button && !event->key);
    if (!repeated)
        panel->pressed_at = document_version(&editor->document);
    Edit edit = document_edit(&editor->document);
    Error err;
    if (operate(editor, &edit, panel, arrow, button, &err) && document_commit(&editor->document, &edit, &err))
        document_merge_steps(&editor->document, panel->pressed_at);
    else if (repeated)
        shell_notice(&editor->shell, "%s", err.message);
    else
        alert(&editor->shell, "%s", err.message);
}

static void run_arrow(Editor *editor, EditPanel *panel, Rect rect, Operation operation, int arrow)
{
    static const char *const *const flip_icons[] = { icon_flip_across, icon_flip_over, icon_flip_through };
    char label[LABEL_SIZE];
    char hint[HINT_SIZE];
    snprintf(label, sizeof label, "%s %s", operations[operation].verb, arrows[arrow].name);
    snprintf(hint, sizeof hint, "%s. Tab chooses what the arrow keys, PgUp and PgDn do",
             operations[operation].hint);
    UiButton button = { label, hint,
                        operation == DO_FLIP   ? flip_icons[arrow / 2]
                        : operation == DO_TURN ? arrows[arrow].turn_icon
                                               : arrows[arrow].icon,
                        .disabled = !is_possible(&editor->document, operation),
                        .repeats = operation == DO_TURN ? panel->turns_little : operation != DO_FLIP };
    Button pressed = ui_button(&editor->shell.ui, rect, button);
    if (pressed) {
        panel->operation = operation;
        act(editor, panel, arrow, pressed);
    }
}

static Rect third_of(Rect rect, int index)
{
    return (Rect){ rect.left, rect.top + index * rect.height / 3, rect.width, rect.height / 3 };
}

static void run_angle(Editor *editor, EditPanel *panel, Rect rect)
{
    Ui *ui = &editor->shell.ui;
    UiButton button = { "Turn angle", "Turn by quarters, or by 5 degrees: 1 with STEP FINE (Shift+Space)",
                        .blank = true };
    if (ui_button(ui, rect, button) || ui_key(ui, KEY_SHIFT | KEY_SPACE))
        panel->turns_little ^= true;
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%d", panel->turns_little ? step_of_angle(&editor->viewport) : 90);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], rect, label, COLOR_INK, ALIGN_CENTRE);
}

static void run_operation(Editor *editor, EditPanel *panel, Rect rect, Operation operation)
{
    Ui *ui = &editor->shell.ui;
    Rect caption = cut_top(&rect, CAPTION_HEIGHT, 1);
    if (operation == DO_TURN && world_has(&editor->document.world, FEATURE_TURNING))
        run_angle(editor, panel, cut_right(&caption, CELL_WIDTH, 0));
    bool chosen = panel->operation == operation;
    canvas_fill(&ui->canvas, caption, chosen ? COLOR_NAVY : COLOR_FACE);
    if (ui_mouse(ui, caption).pressed && is_possible(&editor->document, operation))
        panel->operation = operation;
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], caption, operations[operation].caption,
                 chosen ? COLOR_YELLOW : COLOR_INK, ALIGN_CENTRE);
    UiButton next = { "NEXT", "Mark the next point (Space)", .captioned = true,
                      .disabled = !points_count(&editor->document) };
    if (operation == DO_POINT &&
        (ui_button(ui, cut_left(&rect, NEXT_WIDTH, 0), next) || (!next.disabled && ui_key(ui, KEY_SPACE)))) {
        panel->points.marked = (panel->points.marked + 1) % max32(1, points_count(&editor->document));
        panel->operation = DO_POINT;
    }
    for (int arrow = 0; arrow < DIRECTION_COUNT; arrow += operation == DO_FLIP ? 2 : 1) {
        Rect cell = { rect.left + arrow / 2 * CELL_WIDTH, rect.top + arrow % 2 * ROWS_HEIGHT / 2, CELL_WIDTH,
                      ROWS_HEIGHT / 2 };
        run_arrow(editor, panel, operation == DO_FLIP ? third_of(rect, arrow / 2) : cell, operation, arrow);
    }
}

static void take_keys(Editor *editor, EditPanel *panel)
{
    Ui *ui = &editor->shell.ui;
    int step = ui_key(ui, KEY_TAB) - ui_key(ui, KEY_SHIFT | KEY_TAB);
    for (int tries = 0; step && tries < OPERATION_COUNT; tries++) {
        panel->operation = (Operation)floor_mod((int)panel->operation + step, OPERATION_COUNT);
        if (is_possible(&editor->document, panel->operation))
            break;
    }
    for (int arrow = 0; arrow < DIRECTION_COUNT && is_possible(&editor->document, panel->operation); arrow++)
        if (ui_key(ui, arrows[arrow].key) || ui_key(ui, KEY_SHIFT | arrows[arrow].key))
            act(editor, panel, arrow, ui->event.modifiers ? BUTTON_RIGHT : BUTTON_LEFT);
}

static void follow_selection(const Document *document, EditPanel *panel)
{
    const Selection *selection = &document->selection;
    int32_t marks[] = { document->area, selection->on_entrance ? selection->entrance : -1 };
    uint64_t print = bytes_hash(marks, sizeof marks) ^
                     bytes_hash(selection->objects.items, (size_t)selection->objects.count * sizeof(int32_t));
    if (print != panel->selection)
        *panel =
            (EditPanel){ .operation = is_possible(document, panel->operation) ? panel->operation : DO_MOVE,
                         .turns_little = panel->turns_little,
                         .selection = print,
                         .selected_at = document_version(document),
                         .pressed_at = document_version(document) };
    panel->points.marked = panel->points.marked < points_count(document) ? panel->points.marked : 0;
}

/* Returns whether the panel stays open. */
static bool run_answers(Editor *editor, const EditPanel *panel, Rect rect)
{
    Ui *ui = &editor->shell.ui;
    UiButton undo = { "UNDO", "Take back all that was done since this was selected (Backspace)",
                      .captioned = true,
                      .disabled = !document_can_return_to(&editor->document, panel->selected_at) };
    if (ui_button(ui, third_of(rect, 0), undo) || ui_key(ui, KEY_BACKSPACE))
        while (document_can_return_to(&editor->document, panel->selected_at))
            document_undo(&editor->document);
    if (ui_button(ui, third_of(rect, 1),
                  (UiButton){ "SELECT", "Edit another object (Ctrl+L)", .captioned = true }))
        object_choose(editor);
    UiButton okay = { "OKAY", "Keep the changes and close the panel (Enter)", .captioned = true };
    return !ui_button(ui, third_of(rect, 2), okay) && !ui_key(ui, KEY_ENTER);
}

static bool run_points(Editor *editor, void *state, MouseState mouse)
{
    points_run(editor, &((EditPanel *)state)->points, mouse);
    return true;
}

static bool run_panel(Editor *editor, void *state)
{
    Rect rect = pane_dock(&editor->shell, PANEL_HEIGHT);
    EditPanel *panel = state;
    follow_selection(&editor->document, panel);
    take_keys(editor, panel);
    canvas_raised(&editor->shell.ui.canvas, rect, COLOR_FACE);
    rect = (Rect){ rect.left + 5, rect.top + 3, rect.width - 10, CAPTION_HEIGHT + 1 + ROWS_HEIGHT };
    for (Operation operation = DO_POINT; operation < OPERATION_COUNT; operation++) {
        int32_t width =
            operation == DO_FLIP ? NEXT_WIDTH : 3 * CELL_WIDTH + (operation == DO_POINT) * NEXT_WIDTH;
        run_operation(editor, panel, cut_left(&rect, width, SPACE), operation);
    }
    Box box;
    if (ui_painting(&editor->shell.ui) && selected_bounds(&editor->document, &box))
        view_grid(&editor->viewport, box);
    bool pointing = panel->operation == DO_POINT;
    editor->shell.tool.view = pointing ? run_points : NULL;
    editor->shell.tool.hint = pointing ? "Drag a point, or click it and use the arrows" : NULL;
    return run_answers(editor, panel, rect);
}

static bool describe_point(const Editor *editor, const void *state, Text *out)
{
    static const char *const tip_names[TIP_POINTS] = { "TIP", "TIP CORNER 1", "TIP CORNER 2" };
    const EditPanel *panel = state;
    if (panel->operation != DO_POINT || panel->points.marked >= points_count(&editor->document))
        return false;
    const Object *object = selected_object(&editor->document);
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "POINT %d", panel->points.marked + 1);
    info_bar_point(object->type == OBJECT_PYRAMID ? tip_names[panel->points.marked] : label,
                   object_point(object, panel->points.marked), out);
    return true;
}

void object_edit(Editor *editor)
{
    EditPanel *panel = memory_new(sizeof *panel);
    panel->operation = DO_MOVE;
    follow_selection(&editor->document, panel);
    tool_start(&editor->shell, (Pane){ run_panel, .height = PANEL_HEIGHT, .describe = describe_point,
                                       .release = free, .state = panel });
}
