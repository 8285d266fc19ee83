/* sharers.h: while several objects are selected and all have the same condition, it is edited in them all. */
#pragma once

#include "../document/document.h"

/* Returns the indices of the other objects that share the record's script so, for ARRAY_FREE. */
Numbers script_sharers(const Document *document, RecordRef ref);
/* As script_store, in the record and in those. */
void script_store_shared(const Document *document, Edit *edit, RecordRef ref, const char *text);
