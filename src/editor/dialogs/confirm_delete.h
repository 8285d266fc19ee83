/* confirm_delete.h: deleting records that something else may need. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Calls `proceed` with the refs, which share their area: at once if nothing else refers to those
 * records, or else after saying what does and asking. */
void confirm_delete(Editor *editor, const RecordRef *refs, int count,
                    void (*proceed)(Editor *editor, const RecordRef *refs, int count));
/* Deletes one record by way of confirm_delete, where nothing else has to change with it. */
void delete_record(Editor *editor, RecordRef ref);
