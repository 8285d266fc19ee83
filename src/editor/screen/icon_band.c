/* The icons under the information bar. Each is a command, known here only by its name and place. */
#include "icon_band.h"

#include "../menus/commands.h"
#include "../workbench.h"
#include "vrstudio/ui/widgets.h"

enum { CAPTION_HEIGHT = 15, ROW_HEIGHT = 28, MOST_COLUMNS = 5, READ_OUT_LEFT = 243, READ_OUT_WIDTH = 51 };

typedef struct {
    const char *caption;
    int32_t left, cell_width;
    int columns;
    const char *commands[2][MOST_COLUMNS];
} IconGroup;

static const IconGroup groups[] = {
    { "SHOW", 4, 62, 1, { { "show.exclusive" }, { "show.highlight" } } },
    { "LOCK VIEW",
      76,
      34,
      3,
      { { "lock.top", "lock.back", "lock.right" }, { "lock.left", "lock.front", "lock.below" } } },
    { NULL, 188, 52, 1, { { "move.mode" }, { "move.step" } } },
    { "MOVE",
      306,
      40,
      5,
      { { "move.turn_left", "move.forward", "move.turn_right", "move.rise", "move.u_turn" },
        { "move.left", "move.back", "move.right", "move.fall", "show.cross_hair" } } },
    { "LOOK",
      516,
      40,
      3,
      { { "look.roll_left", "look.up", "look.roll_right" },
        { "look.selection", "look.down", "look.level" } } },
};

static const struct {
    const char *label, *command;
} shortcuts[] = {
    { "SELECT", "object.select" },       { "COPY", "object.copy" },     { "CREATE", "object.create" },
    { "EDIT", "object.edit" },           { "TEST", "general.test" },    { "RESET", "general.reset" },
    { "CONDITION", "object.condition" }, { "DELETE", "object.delete" }, { "ATTRIBUTES", "object.attributes" },
    { "COLOR", "object.color" },
};

static void run_button(Editor *editor, Rect rect, const Command *command, UiButton button)
{
    Text hint = { 0 };
    text_print(&hint, "%s (", command->hint);
    shortcut_describe(command->key, &hint);
    text_print(&hint, ")");
    button.hint = hint.items;
    button.icon = command->icon;
    button.on = command->on && command->on(&editor->viewport);
    button.disabled = !command_enabled(&editor->document, command);
    Ui *ui = &editor->shell.ui;
    if (ui_event(ui)->type == EVENT_KEY_DOWN && rect_contains(rect, ui->x, ui->y) &&
        !(ui->keyed && *ui->topic.name))
        ui->topic = command_topic(command);
    Button pressed = ui_button(ui, rect, button);
    ARRAY_FREE(&hint);
    if (pressed)
        command_run(editor, command, pressed);
}

static void run_group(Editor *editor, const IconGroup *group, Rect band)
{
    int32_t left = band.left + group->left, top = band.top;
    if (group->caption)
        ui_caption(&editor->shell.ui, (Rect){ left, top, group->columns * group->cell_width, CAPTION_HEIGHT },
                   group->caption);
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < group->columns; column++) {
            const Command *command = command_named(group->commands[row][column]);
            Rect rect = { left + column * group->cell_width, top + CAPTION_HEIGHT + row * ROW_HEIGHT,
                          group->cell_width, ROW_HEIGHT };
            run_button(editor, rect, command,
                       (UiButton){ .label = command->label, .repeats = command->repeats });
        }
}

void icon_band_run(Editor *editor, Rect rect)
{
    for (int i = 0; i < COUNT_OF(groups); i++)
        run_group(editor, &groups[i], rect);
    const char *read_outs[] = { vehicle_names[editor->viewport.camera.vehicle],
                                editor->viewport.camera.fine ? "FINE" : "USER" };
    for (int row = 0; row < 2; row++) {
        Rect well = { rect.left + READ_OUT_LEFT, rect.top + CAPTION_HEIGHT + row * ROW_HEIGHT + 2,
                      READ_OUT_WIDTH, ROW_HEIGHT - 4 };
        canvas_sunken(&editor->shell.ui.canvas, well, COLOR_DARK);
        ui_text(&editor->shell.ui, well, read_outs[row], COLOR_YELLOW, ALIGN_CENTRE);
    }
}

void shortcuts_run(Editor *editor, Rect rect)
{
    for (int i = 0; i < COUNT_OF(shortcuts); i++)
        run_button(editor, rect_column(rect, i, COUNT_OF(shortcuts), 0), command_named(shortcuts[i].command),
                   (UiButton){ .label = shortcuts[i].label, .captioned = true });
}
