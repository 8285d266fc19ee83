/* changes.h: what the commit needs of the workings of an Edit. */
#pragma once

#include "vrstudio/world/edit.h"

static inline void *live_record(const Edit *edit, RecordRef ref)
{
    return (void *)ref_record(edit->world, ref);
}

/* Makes ready to go through the changes with reach_change. */
void rewind_changes(Edit *edit);
/* Returns a change, with the world in a state in which its ref is good. They must be asked for in turn. */
const Change *reach_change(Edit *edit, int index);
/* Takes it off the world's list of open edits. */
void close_edit(Edit *edit);
