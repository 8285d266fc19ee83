/* draft.h: a copy of a record for a dialog's form to change, so that the world is untouched until OKAY. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/ui/form.h"
#include "vrstudio/world/edit.h"

typedef struct Draft Draft;

/* A rule of a dialog's own, beyond the gate's. */
typedef bool DraftCheck(const World *world, const Draft *draft, Error *err);

struct Draft {
    Place place;
    void *record;      /* without its lists of records */
    Form form;         /* its context is the world */
    Colors *colors;    /* of the record's area, or else of the one in view */
    DraftCheck *check; /* may be NULL */
    bool changed;
};

/* Returns a draft of `record`, which is or will be at the place. */
Draft draft_new(const Editor *editor, Place place, const void *record, const char *const *keys);
/* Lays out its form. */
void draft_form(Ui *ui, Rect rect, Draft *draft);
/* Shows it as the gate will make it. */
void draft_conform(const Editor *editor, Draft *draft);
/* Puts the form's fields into the world, adding the record if it is new, and returns the record there. */
void *draft_store(const Draft *draft, Edit *edit);
/* Checks and stores it as one step; a refusal is shown in an alert. */
bool draft_apply(Editor *editor, const Draft *draft);
/* For a Dialog whose state begins with a Draft. */
bool draft_holds_work(const void *state);
/* Likewise: frees the Draft and the state. */
void draft_release(void *state);

/* As edit_fields, and returns the dialog's draft so that it can be given a check or notes. */
Draft *open_draft_dialog(Editor *editor, const char *title, Place place, const char *const *keys);
