/* draft.h: a copy of a record for a dialog's form to change, so that the world is untouched until OKAY. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/ui/form.h"
#include "vrstudio/world/edit.h"

typedef struct {
    Place place;
    void *record; /* without its lists of records */
    Form form;
    Colors *colors; /* of the record's area, or else of the one in view */
    bool changed;
} Draft;

/* Returns a draft of `record`, which is or will be at the place, for the caller to pass to draft_free. */
Draft draft_new(const Editor *editor, Place place, const void *record, const char *const *keys);
/* Lays out its form. */
void draft_form(Ui *ui, Rect rect, Draft *draft);
/* Puts the form's fields into the world, adding the record if it is new, and returns the record there. */
void *draft_store(const Draft *draft, Edit *edit);
/* For a Dialog whose state begins with a Draft. */
bool draft_holds_work(const void *state);
void draft_free(Draft *draft);
/* Likewise: frees the Draft and the state. */
void draft_release(void *state);

/* Checks a draft against the world before it is stored. */
typedef bool DraftCheck(const World *world, const void *record, Error *err);

/* As edit_fields, but the check, which may be NULL, can refuse as well as the gate. */
void edit_checked_fields(Editor *editor, const char *title, Place place, const char *const *keys,
                         DraftCheck *check);
