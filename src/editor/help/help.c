#include "help.h"

#include "../workbench.h"
#include "viewer.h"

static const Topic side_topics[SIDE_COUNT] = {
    [SIDE_OUTLINER] = { .name = "Finding and arranging things in the outliner" },
    [SIDE_INSPECTOR] = { .name = "Changing things in the inspector" },
    [SIDE_SCRIPT] = { .name = "Script pane" },
};

/* Narrows the topic to the last widget under the pointer, of those from that layer up. */
static Topic with_detail(const Ui *ui, Topic topic, int layer)
{
    ARRAY_EACH (const Widget, widget, &ui->widgets)
        if (widget->layer >= layer && rect_contains(widget->rect, ui->x, ui->y))
            string_fit(topic.detail, sizeof topic.detail, widget->label);
    return topic;
}

Topic help_topic(const Shell *shell)
{
    const Ui *ui = &shell->ui;
    if (*ui->topic.name)
        return ui->topic;
    if (shell->dialogs.count) {
        const Topic *own = &shell->dialogs.items[shell->dialogs.count - 1].topic;
        return with_detail(ui, *own->name ? *own : (Topic){ .name = "Dialogs" }, ui->layer);
    }
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (rect_contains(shell->layout.sides[side], ui->x, ui->y))
            return side_topics[side];
    bool in_plan = rect_contains(shell->layout.plan, ui->x, ui->y);
    bool in_view = in_plan || rect_contains(shell->layout.view, ui->x, ui->y);
    if (*shell->tool.topic.name)
        return in_view ? shell->tool.topic : with_detail(ui, shell->tool.topic, 0);
    return in_plan   ? (Topic){ .name = "Plan beside view" }
           : in_view ? (Topic){ .name = "The view" }
                     : (Topic){ 0 };
}

void help_open(Editor *editor)
{
    Topic topic = editor->shell.ui.event.key == KEY_F1 ? help_topic(&editor->shell) : (Topic){ 0 };
    viewer_open(&editor->shell, &topic);
}

void help_under_dialog(Editor *editor)
{
    if (ui_key_once(&editor->shell.ui, KEY_F1) || ui_key_once(&editor->shell.ui, KEY_SHIFT | KEY_F1))
        help_open(editor);
}
