/* parentage.h: an object that two groups list is turned by the smaller, so it would change sides when either
 * grew or shrank. Its parent is noted before such an edit, and kept afterwards. */
#pragma once

#include "vrstudio/world/edit.h"

typedef struct {
    int32_t id, parent, turner; /* ids, or NO_GROUP; the turner is its nearest ancestor that is turned */
} Descent;

typedef ARRAY(Descent) Parentage;

/* Returns the descent of each object, or nothing if no group is turned. */
Parentage parentage_note(const Area *area);
/* Puts each object that would now be turned otherwise into a group of its own within its old parent, if that
 * still lists it, and releases the notes. */
void parentage_keep(Edit *edit, int32_t area, Parentage *parentage);
