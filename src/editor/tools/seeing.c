/* Ways to get at the work: hiding, locking, orbiting, and views without perspective. None changes
 * the world. */
#include "../chart.h"
#include "build.h"
#include "sketch.h"

void restrain_selection(Editor *editor, int restraint, Button button)
{
    (void)button;
    const Area *area = editor_area(editor);
    Numbers indices = editor_selected_indices(editor);
    bool already = true;
    ARRAY_EACH (const int32_t, index, &indices)
        already &=
            (int)restraint_of(&editor->statuses, area->id, area->objects.items[*index].id) == restraint;
    ARRAY_EACH (const int32_t, index, &indices)
        restraint_set(&editor->statuses, area->id, area->objects.items[*index].id,
                      already ? RESTRAINT_NONE : (Restraint)restraint);
    ARRAY_FREE(&indices);
    if (already)
        return;
    editor_select_none(editor);
    editor_notice(editor, "%s while you edit, not in the game. Shift+U shows and unlocks all",
                  restraint == RESTRAINT_HIDDEN ? "Hidden" : "Locked");
}

bool has_restraints(const Editor *editor)
{
    ARRAY_EACH (const StatusEntry, entry, &editor->statuses)
        if (entry->restraint != RESTRAINT_NONE)
            return true;
    return false;
}

void lift_restraints(Editor *editor)
{
    ARRAY_EACH (StatusEntry, entry, &editor->statuses)
        entry->restraint = RESTRAINT_NONE;
}

static bool run_orbit(Editor *editor, void *state, Touch touch)
{
    (void)state;
    view_orbit(editor, touch);
    return editor_has_target(editor);
}

void tool_orbit(Editor *editor)
{
    editor_start_tool(
        editor,
        (Pane){ .hint = "Drag to go round the selection, as the middle button always does. Esc leaves",
                .view = run_orbit });
}

void toggle_chart(Editor *editor, int plan, Button button)
{
    (void)button;
    if (chart_is_open(&editor->camera, plan))
        editor->camera.chart.across = 0;
    else
        chart_open(editor, plan);
}
