/* transaction.h: a change that is not finished, such as a drag or what a dialog holds. It shows in the world,
 * and so in the view and in autosaves, but is no step of undo until it is committed. Its owner keeps the
 * values, and the change is made anew from those whenever they or the world beneath are changed. */
#pragma once

#include "vrstudio/world/edit.h"

typedef struct Document Document;

/* Makes an owner's change, in a world that does not have it yet. */
typedef void EditMaker(const Document *document, const void *owner, Edit *edit);

typedef struct {
    EditMaker *make;
    const void *owner;
    Edit edit; /* empty while it is lifted, or if the gate refuses it */
} Transaction;

typedef struct {
    ARRAY(Transaction) open; /* each lies on those before it */
    bool laid;               /* all are in the world, as their owners now have them */
} Transactions;

/* Opens the owner's transaction, or notes that its values have changed. The world follows at the next
 * transactions_lay. */
void transaction_update(Document *document, EditMaker *make, const void *owner);
/* Ends the owner's transaction, if it has one, as a step of undo. On failure it stays open. */
bool transaction_commit(Document *document, const void *owner, Error *err);
/* Takes the owner's change out of the world for good, if it has one. */
void transaction_cancel(Document *document, const void *owner);
/* Takes every unfinished change out of the world until the next transactions_lay. */
void transactions_lift(Document *document);
/* Brings the world up to date with every open transaction. Pointers into the world go stale. */
void transactions_lay(Document *document);
/* Whether any change is unfinished. */
bool transactions_are_open(const Document *document);
