#include "state.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/platform/reserve.h"

#include <string.h>

enum { NO_VERSION = -1 };

static void drop_steps_from(History *history, int first)
{
    while (history->steps.count > first) {
        Step *step = &history->steps.items[--history->steps.count];
        edit_free(&step->edit);
        ARRAY_FREE(&step->selection.objects);
    }
}

void history_clear(History *history)
{
    drop_steps_from(history, 0);
    ARRAY_FREE(&history->steps);
    history->done = 0;
    history->first = history->saved = ++history->versions;
}

/* Enough to write the world as a text that doubles as it grows, and to say so. */
static bool reserve_for(int64_t world_size)
{
    return memory_set_aside((size_t)(3 * world_size + (4 << 20)));
}

void history_start(History *history, const World *world)
{
    history_clear(history);
    history->size = record_size(&world_record, world);
    reserve_for(history->size);
}

bool editor_has_room(const Editor *editor, int64_t growth, Error *err)
{
    int64_t size = editor->history.size + growth;
    if (growth <= 0)
        return true;
    if (size > MOST_WORLD_BYTES)
        return error_set(err, "That would make the world larger than the limit of %d MB.",
                         MOST_WORLD_BYTES >> 20);
    return (reserve_for(size) && memory_can_spare(2 * (size_t)growth)) ||
           error_set(err,
                     "There is not enough memory for that. Save your work, and close some other programs.");
}

static int64_t version_after(const History *history, int steps)
{
    return steps ? history->steps.items[steps - 1].version : history->first;
}

/* Returns after how many of the steps done the world had that version, or -1. */
static int find_version(const History *history, int64_t version)
{
    int steps = history->done;
    while (steps >= 0 && version_after(history, steps) != version)
        steps--;
    return steps;
}

static Selection copy_selection(const Selection *selection)
{
    Selection copy = { .on_entrance = selection->on_entrance, .entrance = selection->entrance };
    ARRAY_EACH (const int32_t, id, &selection->objects)
        ARRAY_PUSH(&copy.objects, *id);
    return copy;
}

/* The area in view and what was selected may be gone. */
static void follow_world(Editor *editor)
{
    if (!editor_area(editor)) {
        editor->camera.area = world_start_area(&editor->world)->id;
        editor_select_none(editor);
    }
    selection_prune(editor);
    statuses_prune(&editor->statuses, &editor->world);
    editor->revision++;
    editor->changed(editor->listener);
}

Edit editor_edit(Editor *editor)
{
    transactions_lift(editor);
    return edit_begin(&editor->world);
}

bool editor_commit(Editor *editor, Edit *edit, Error *err)
{
    History *history = &editor->history;
    const char *id = editor->world.id;
    if (!id[strspn(id, " ")]) /* the edit has emptied it */
        world_set_id(&editor->world, random_bits());
    if (!edit_commit(edit, err))
        return false;
    if (!editor_has_room(editor, edit->growth, err)) {
        edit_cancel(edit);
        return false;
    }
    if (!edit->changes.count)
        return true;
    drop_steps_from(history, history->done);
    Step step = { *edit, ++history->versions, editor->camera.area, copy_selection(&editor->selection) };
    ARRAY_PUSH(&history->steps, step);
    history->size += edit->growth;
    history->done++;
    *edit = edit_begin(edit->world);
    follow_world(editor);
    return true;
}

void editor_join_steps(Editor *editor, int64_t since)
{
    History *history = &editor->history;
    int first = find_version(history, since);
    if (first < 0 || history->done - first < 2)
        return;
    Step *joined = &history->steps.items[first];
    joined->version = editor_version(editor);
    for (int i = first + 1; i < history->done; i++)
        edit_join(&joined->edit, &history->steps.items[i].edit);
    drop_steps_from(history, history->done = first + 1);
}

bool editor_can_undo(const Editor *editor)
{
    return editor->history.done > 0;
}

bool editor_can_redo(const Editor *editor)
{
    return editor->history.done < editor->history.steps.count;
}

/* A change is undone in sight, so the view goes to where it was made. */
static void revisit(Editor *editor, Step *step)
{
    if (world_area(&editor->world, step->area)) {
        if (editor->camera.area != step->area)
            editor_select_none(editor);
        editor->camera.area = step->area;
        memory_swap(&editor->selection, &step->selection, sizeof(Selection));
    }
    follow_world(editor);
}

void editor_undo(Editor *editor)
{
    Step *step = &editor->history.steps.items[--editor->history.done];
    transactions_lift(editor);
    edit_undo(&step->edit);
    editor->history.size -= step->edit.growth;
    revisit(editor, step);
}

void editor_retract(Editor *editor)
{
    editor_undo(editor);
    drop_steps_from(&editor->history, editor->history.done);
}

void editor_redo(Editor *editor)
{
    Step *step = &editor->history.steps.items[editor->history.done++];
    transactions_lift(editor);
    edit_redo(&step->edit);
    editor->history.size += step->edit.growth;
    revisit(editor, step);
}

bool editor_can_return_to(const Editor *editor, int64_t version)
{
    return version != editor_version(editor) && find_version(&editor->history, version) >= 0;
}

int64_t editor_version(const Editor *editor)
{
    return version_after(&editor->history, editor->history.done);
}

bool editor_unsaved(const Editor *editor)
{
    return editor->history.saved != editor_version(editor);
}

void editor_mark_saved(Editor *editor, bool saved)
{
    editor->history.saved = saved ? editor_version(editor) : NO_VERSION;
}
