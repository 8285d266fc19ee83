/* inspected.h: all that is selected, as one record of the values that they share. A group stands for the box
 * round its members, and its other values are theirs. */
#pragma once

#include "../document/document.h"

/* Starts as zeros. */
typedef struct {
    RecordRef ref;            /* the record, or the last of several */
    void *shown;              /* its plain values and its name; it owns nothing */
    void *mixed;              /* see Form */
    ARRAY(const char *) keys; /* of the fields that can be edited in them all, ended by NULL */
} Inspected;

/* Takes the values of the selection, or of the area in view if there is none. */
void inspected_read(Inspected *inspected, const Document *document);
/* Gives them all one of the values that is shown. */
void inspected_store(const Inspected *inspected, const Field *field, int index, const Document *document,
                     Edit *edit);
/* Releases what it owns. */
void inspected_free(Inspected *inspected);
