#include "history.h"

#include "document.h"
#include "vrstudio/platform/reserve.h"
#include "vrstudio/world/scripts.h"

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

bool document_has_room(const Document *document, int64_t growth, Error *err)
{
    int64_t size = document->history.size + growth;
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
    Selection copy = *selection;
    copy.objects = (Numbers){ 0 };
    ARRAY_EACH (const int32_t, id, &selection->objects)
        ARRAY_PUSH(&copy.objects, *id);
    return copy;
}

/* The area in view and what was selected may be gone. */
static void follow_world(Document *document)
{
    if (!document_area(document)) {
        document->area = world_start_area(&document->world)->id;
        select_none(document);
    }
    selection_prune(document);
    statuses_prune(&document->statuses, &document->world);
    document->revision++;
    document->changed(document->listener);
}

Edit document_edit(Document *document)
{
    transactions_lift(document);
    return edit_begin(&document->world);
}

bool document_commit(Document *document, Edit *edit, Error *err)
{
    History *history = &document->history;
    const char *id = document->world.id;
    if (!id[strspn(id, " ")]) /* the edit has emptied it */
        world_set_id(&document->world, random_bits());
    if (!scripts_commit(edit, err))
        return false;
    if (!document_has_room(document, edit->growth, err)) {
        edit_cancel(edit);
        return false;
    }
    if (!edit->changes.count)
        return true;
    drop_steps_from(history, history->done);
    Step step = { *edit, ++history->versions, document->area, copy_selection(&document->selection) };
    ARRAY_PUSH(&history->steps, step);
    history->size += edit->growth;
    history->done++;
    *edit = edit_begin(edit->world);
    follow_world(document);
    return true;
}

void document_merge_steps(Document *document, int64_t since)
{
    History *history = &document->history;
    int first = find_version(history, since);
    if (first < 0 || history->done - first < 2)
        return;
    Step *joined = &history->steps.items[first];
    joined->version = document_version(document);
    for (int i = first + 1; i < history->done; i++)
        edit_join(&joined->edit, &history->steps.items[i].edit);
    drop_steps_from(history, history->done = first + 1);
}

bool document_can_undo(const Document *document)
{
    return document->history.done > 0;
}

bool document_can_redo(const Document *document)
{
    return document->history.done < document->history.steps.count;
}

/* A change is undone in sight, so the view goes to where it was made. */
static void revisit(Document *document, Step *step)
{
    if (world_area(&document->world, step->area)) {
        if (document->area != step->area)
            select_none(document);
        document->area = step->area;
        memory_swap(&document->selection, &step->selection, sizeof(Selection));
    }
    follow_world(document);
}

void document_undo(Document *document)
{
    Step *step = &document->history.steps.items[--document->history.done];
    transactions_lift(document);
    edit_undo(&step->edit);
    document->history.size -= step->edit.growth;
    revisit(document, step);
}

void document_retract(Document *document)
{
    document_undo(document);
    drop_steps_from(&document->history, document->history.done);
}

void document_redo(Document *document)
{
    Step *step = &document->history.steps.items[document->history.done++];
    transactions_lift(document);
    edit_redo(&step->edit);
    document->history.size += step->edit.growth;
    revisit(document, step);
}

bool document_can_return_to(const Document *document, int64_t version)
{
    return version != document_version(document) && find_version(&document->history, version) >= 0;
}

int64_t document_version(const Document *document)
{
    return version_after(&document->history, document->history.done);
}

bool document_is_unsaved(const Document *document)
{
    return document->history.saved != document_version(document);
}

void document_mark_saved(Document *document, bool saved)
{
    document->history.saved = saved ? document_version(document) : NO_VERSION;
}
