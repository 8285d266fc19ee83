/* selection.h: the objects, or the one entrance, that commands act on. They are in the area in view. */
#pragma once

#include "poise.h"

typedef struct Document Document;

typedef struct {
    Numbers objects;  /* ids, in the order of choosing; all exist */
    bool on_entrance; /* only if there are no objects */
    int32_t entrance;
    RecordRef record;      /* any other that is chosen, such as an animator; RECORD_WORLD for none */
    int32_t record_number; /* by which that is found again */
} Selection;

void select_none(Document *document);
/* Selects that object alone. */
void select_object(Document *document, int32_t id);
/* Selects those objects; the list is copied. */
void select_objects(Document *document, const Numbers *ids);
/* Adds the object to the selection, or takes it out. */
void select_toggle(Document *document, int32_t id);
void select_entrance(Document *document, int32_t id);
/* Selects any one record, which must exist, and if it is in an area be in the one in view. */
void select_record(Document *document, RecordRef ref);

/* Whether any object is selected. */
bool selection_has_objects(const Document *document);
/* Whether any object or entrance is. */
bool selection_has_any(const Document *document);
/* Returns the object last selected, borrowed until the world changes, or NULL. */
const Object *selected_object(const Document *document);
/* Returns the track that is selected, likewise. */
const Track *selected_track(const Document *document);
/* Returns the ref of that object, or of the selected entrance; its index is -1 if there is neither. */
RecordRef selected_ref(const Document *document);
/* Returns whatever record is selected, or the last of several; or else the area in view. */
RecordRef selected_or_area(const Document *document);
/* Returns the indices, rising, of the selected objects and of all within those that are groups, for
 * ARRAY_FREE. */
Numbers selected_indices(const Document *document);
/* Finds the box around those objects, the track or the entrance's figure; false if nothing with a shape is
 * selected. */
bool selected_bounds(const Document *document, Box *bounds);
/* Likewise, on the selection's own axes. */
bool selected_frame(const Document *document, OwnFrame *frame);
/* Whether any shape of the selection is turned or scaled, so that its bounds need not lie on the grid. */
bool selection_is_turned(const Document *document);

/* Whether the object with that id in the area in view, or anything within it, is locked. */
bool object_is_locked(const Document *document, int32_t id);

/* Drops from the selection whatever no longer exists. */
void selection_prune(Document *document);
