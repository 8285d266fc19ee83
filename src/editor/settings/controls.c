/* The Controls dialog shows every action, though the world keeps only those that differ from its preset. */
#include "controls.h"

#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "screen_layout.h"

#include <string.h>

enum {
    LIST_WIDTH = 224,
    LIST_ROWS = 18,
    LIST_HEIGHT = LIST_ROWS * LINE_HEIGHT + 2,
    LABEL_WIDTH = 56,
    KEY_WIDTH = 112
};

typedef struct {
    Preset preset;
    Control controls[ACTION_COUNT]; /* of the slots that do something */
    int count;
    ListState list;
    bool binding; /* the next key pressed is for the control at the cursor */
    bool changed; /* since the transaction was last told */
    LayoutDrag drag;
    Colors colors;
} ControlsDialog;

static void control_row(const void *context, int index, Text *out)
{
    const Control *control = &((const ControlsDialog *)context)->controls[index];
    text_print(out, "%s%s\t%s", action_names[control->action], control->rect.width ? " \u25A0" : "",
               string_or_empty(kit_key_names[control->key]));
    out->items[0] = ascii_upper(out->items[0]);
}

/* Runs before the widgets, so that Enter, Tab and the arrows can be bound too. */
static void await_key(Ui *ui, ControlsDialog *dialog)
{
    const Event *event = ui_event(ui);
    if (event->type == EVENT_BUTTON_DOWN)
        dialog->binding = false;
    if (event->type != EVENT_KEY_DOWN)
        return;
    Event pressed = *event;
    KitKey key = session_kit_key(dialog->preset, &pressed);
    ui_key(ui, pressed.key | pressed.modifiers);
    if (pressed.repeat || (key == KIT_KEY_NONE && pressed.key != KEY_DELETE && pressed.key != KEY_ESC))
        return;
    dialog->binding = false;
    if (pressed.key != KEY_ESC) {
        dialog->controls[dialog->list.cursor].key = key;
        dialog->changed = true;
    }
}

static void preset_buttons(Editor *editor, Rect row, ControlsDialog *dialog)
{
    static const UiButton buttons[PRESET_COUNT] = {
        { .label = "CLASSIC", .hint = "Set every key as it was in 1991" },
        { .label = "WASD", .hint = "Set every key for WASD, with the mouse to look and Shift to run" },
    };
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        UiButton button = buttons[preset];
        button.on = dialog->preset == preset;
        if (preset == PRESET_WASD && editor->document.world.edition == EDITION_DOS) {
            button.disabled = true;
            button.hint = "The 1991 runner has no WASD or mouse look";
        }
        if (!ui_button(&editor->shell.ui, rect_column(row, (int)preset, PRESET_COUNT, GAP), button))
            continue;
        dialog->preset = preset;
        dialog->changed = true;
        for (int i = 0; i < dialog->count; i++)
            dialog->controls[i].key =
                preset_control(&editor->document.world, preset, dialog->controls[i].action).key;
    }
}

/* Sharing a key is allowed, and each action on it happens, so it is only pointed out. */
static void paint_clash(Ui *ui, Rect rect, const ControlsDialog *dialog, const Control *control)
{
    Text text = { 0 };
    for (const Control *other = dialog->controls; other < dialog->controls + dialog->count; other++)
        if (other != control && other->key == control->key && control->key != KIT_KEY_NONE)
            text_print(&text, "%s%s", text.count ? ", " : "Also ", action_names[other->action]);
    ui_text(ui, rect, string_or_empty(text.items), COLOR_RED, ALIGN_LEFT);
    ARRAY_FREE(&text);
}

static void key_row(Ui *ui, Rect row, ControlsDialog *dialog, const Control *control)
{
    ui_label(ui, cut_left(&row, LABEL_WIDTH, 0), "Key");
    Rect rect = cut_left(&row, KEY_WIDTH, MARGIN);
    UiButton button = { .label = "Key",
                        .hint = "Click, then press the key for this action",
                        .blank = true,
                        .on = dialog->binding };
    dialog->binding |= ui_button(ui, rect, button) != 0;
    ui_text(ui, rect, dialog->binding ? "Press a key" : string_or_empty(kit_key_names[control->key]),
            dialog->binding ? COLOR_YELLOW : COLOR_INK, ALIGN_CENTRE);
    if (dialog->binding)
        ui_text(ui, row, "Del for none", COLOR_NAVY, ALIGN_LEFT);
    else
        paint_clash(ui, row, dialog, control);
}

static void control_widgets(Editor *editor, Rect inside, ControlsDialog *dialog, Control *control)
{
    static const char *const keys[] = { "rect", "button", NULL };
    Ui *ui = &editor->shell.ui;
    Form form = { .type = &control_record, .keys = keys };
    key_row(ui, cut_top(&inside, BUTTON_HEIGHT, MARGIN), dialog, control);

    Rect screen = cut_top(&inside, SCREEN_HEIGHT, MARGIN);
    layout_paint(ui, screen, &editor->document.world, &dialog->colors);
    dialog->changed |= layout_drag(ui, screen, &dialog->drag, &control->rect);
    dialog->changed |= ui_form(ui, inside, &form, control);
}

static void store_control(Edit *edit, const Control *control)
{
    Control preset = preset_control(edit->world, edit->world->keys, control->action);
    RecordRef ref = ref_find(edit->world, RECORD_CONTROL, 0, (int32_t)control->action);
    bool own = !record_equal(&control_record, control, &preset);
    if (own && ref.index >= 0)
        edit_replace(edit, ref, control);
    else if (own)
        edit_add(edit, RECORD_CONTROL, 0, control);
    else if (ref.index >= 0)
        edit_remove(edit, ref);
}

static void make_controls(const Document *document, const void *owner, Edit *edit)
{
    (void)document;
    const ControlsDialog *dialog = owner;
    ((World *)edit_change(edit, (RecordRef){ .kind = RECORD_WORLD }))->keys = dialog->preset;
    for (int i = 0; i < dialog->count; i++)
        store_control(edit, &dialog->controls[i]);
}

static bool store_controls(Editor *editor, ControlsDialog *dialog)
{
    Error err;
    transactions_lift(&editor->document);
    for (int i = 0; i < dialog->count; i++) {
        const Control *control = &dialog->controls[i];
        Rect before = world_control(&editor->document.world, control->action).rect;
        if (memcmp(&before, &control->rect, sizeof before) != 0 && !layout_check(control->rect, &err)) {
            dialog->list.cursor = i;
            alert(&editor->shell, "%s", err.message);
            return false;
        }
    }
    return shell_finish(&editor->shell, dialog);
}

static bool run_controls(Editor *editor, void *state)
{
    ControlsDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    if (dialog->binding)
        await_key(ui, dialog);
    Rect inside =
        ui_dialog(ui, "Controls", LIST_WIDTH + 12 + SCREEN_WIDTH, LIST_HEIGHT + MARGIN + BUTTON_HEIGHT);
    Rect left = cut_left(&inside, LIST_WIDTH, 12);
    UiList list = { .label = "Actions",
                    .hint = "Double-click or Enter sets the key. A square marks those with a rectangle",
                    .count = dialog->count,
                    .row = control_row,
                    .context = dialog };
    dialog->binding |= ui_list(ui, cut_top(&left, LIST_HEIGHT, MARGIN), list, &dialog->list) == LIST_CHOSEN;
    preset_buttons(editor, left, dialog);

    Control *control = &dialog->controls[dialog->list.cursor];
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    control_widgets(editor, inside, dialog, control);
    UiButton clear = { .label = "NO RECTANGLE",
                       .hint = "Leave this action to its key",
                       .disabled = control->rect.width == 0 };
    if (ui_button(ui, cut_left(&buttons, ui_button_width(clear.label), 0), clear)) {
        control->rect = (Rect){ 0 };
        dialog->changed = true;
    }
    if (dialog->changed)
        transaction_update(&editor->document, make_controls, dialog);
    dialog->changed = false;
    Answer answer = ui_answer(ui, buttons, "OKAY", "CANCEL");
    return answer == ANSWER_OKAY ? !store_controls(editor, dialog) : answer == ANSWER_NONE;
}

void edit_controls(Editor *editor)
{
    ControlsDialog *dialog = memory_new(sizeof *dialog);
    dialog->preset = editor->document.world.keys;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (preset_control(&editor->document.world, PRESET_CLASSIC, action).key != KIT_KEY_NONE)
            dialog->controls[dialog->count++] = world_control(&editor->document.world, action);
    colors_resolve(&dialog->colors, &editor->document.world, document_area(&editor->document));
    dialog_open(&editor->shell, (Pane){ run_controls, free, .state = dialog });
}
