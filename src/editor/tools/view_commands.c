/* Ways to get at the work: hiding, locking, orbiting, and views without perspective. None changes
 * the world. */
#include "view_commands.h"

#include "../viewport/ortho_view.h"
#include "../workbench.h"

void hide_or_lock_selection(Editor *editor, int hide_lock, Button button)
{
    (void)button;
    const Area *area = document_area(&editor->document);
    Numbers indices = selected_indices(&editor->document);
    bool already = true;
    ARRAY_EACH (const int32_t, index, &indices)
        already &= (int)hide_lock_of(&editor->document.statuses, area->id, area->objects.items[*index].id) ==
                   hide_lock;
    ARRAY_EACH (const int32_t, index, &indices)
        hide_lock_set(&editor->document.statuses, area->id, area->objects.items[*index].id,
                      already ? HIDE_LOCK_NONE : (HideLock)hide_lock);
    ARRAY_FREE(&indices);
    if (already)
        return;
    select_none(&editor->document);
    shell_notice(&editor->shell, "%s while you edit, not in the game. Shift+U shows and unlocks all",
                 hide_lock == HIDE_LOCK_HIDDEN ? "Hidden" : "Locked");
}

bool any_hidden_or_locked(const Document *document)
{
    ARRAY_EACH (const StatusEntry, entry, &document->statuses)
        if (entry->hide_lock != HIDE_LOCK_NONE)
            return true;
    return false;
}

void show_and_unlock_all(Editor *editor)
{
    ARRAY_EACH (StatusEntry, entry, &editor->document.statuses)
        entry->hide_lock = HIDE_LOCK_NONE;
}

static bool run_orbit(Editor *editor, void *state, MouseState mouse)
{
    (void)state;
    view_orbit(&editor->viewport, mouse);
    return selection_has_any(&editor->document);
}

void tool_orbit(Editor *editor)
{
    tool_start(&editor->shell,
               (Pane){ .hint = "Drag to go round the selection, as the middle button always does. Esc leaves",
                       .view = run_orbit });
}

void toggle_ortho_view(Editor *editor, int plan, Button button)
{
    (void)button;
    if (ortho_is_open(&editor->viewport.camera, plan))
        editor->viewport.camera.ortho.across = 0;
    else
        ortho_open(&editor->viewport, plan);
}
