/* record_chooser.h: choosing a record from a list. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Lists the records of a kind, with the cursor at `first`, and calls `chosen` with the one picked. If there
 * are none, an alert says so. */
void choose_record(Editor *editor, const char *title, RecordRef first,
                   void (*chosen)(Editor *editor, RecordRef ref));
/* Appends a record's line in a list, such as "014 Chest\tcuboid". */
void record_row(const World *world, RecordRef ref, Text *out);
