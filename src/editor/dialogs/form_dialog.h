/* form_dialog.h: the values of a dialog's form, which are a transaction until OKAY. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/ui/form.h"

typedef struct Draft Draft;

/* A rule of a dialog's own, beyond the gate's. */
typedef bool DraftCheck(const World *world, const Draft *draft, Error *err);

struct Draft {
    RecordRef ref;
    void *record;      /* without its lists of records */
    Form form;         /* its context is the world */
    Colors *colors;    /* of the record's area, or else of the one in view */
    DraftCheck *check; /* may be NULL */
    EditMaker *make;   /* draft_store, unless the dialog has more to store */
    bool changed;      /* since the transaction was last told */
    bool applied;      /* by OKAY */
};

/* A draft owns its transaction, so it must be the start of its dialog's state. */

/* Returns a draft of `record`, which is or will be at that ref. */
Draft draft_new(const Document *document, RecordRef ref, const void *record, const char *const *keys);
/* Lays out its form. */
void draft_form(Ui *ui, Rect rect, Draft *draft);
/* Shows it as the gate will make it. */
void draft_conform(const Document *document, Draft *draft);
/* Puts the form's fields into the world, adding the record if it is new, and returns the record there. */
void *draft_store(const Draft *draft, Edit *edit);
/* Checks and stores it as one step; a refusal is shown in an alert. */
bool draft_apply(Editor *editor, const Draft *draft);
/* Shows it in the world, lays out OKAY and CANCEL, and returns whether the dialog stays open. */
bool draft_answer(Editor *editor, Draft *draft, Rect row);
/* Frees the Draft and the state. */
void draft_release(void *state);

/* As edit_fields, and returns the dialog's draft so that it can be given a check or notes. */
Draft *open_draft_dialog(Editor *editor, const char *title, RecordRef ref, const char *const *keys);

/* Edits those fields of a record (constant keys, ended by NULL; see ui/form.h) as one step of undo. If the
 * gate refuses, an alert says why and the dialog stays open. */
void edit_fields(Editor *editor, const char *title, RecordRef ref, const char *const *keys);
