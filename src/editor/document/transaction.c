#include "transaction.h"

#include "document.h"
#include "vrstudio/world/scripts.h"

static int index_of(const Transactions *transactions, const void *owner)
{
    int index = transactions->open.count - 1;
    while (index >= 0 && transactions->open.items[index].owner != owner)
        index--;
    return index;
}

void transaction_update(Document *document, EditMaker *make, const void *owner)
{
    Transactions *transactions = &document->transactions;
    if (index_of(transactions, owner) < 0)
        ARRAY_PUSH(&transactions->open, (Transaction){ make, owner, edit_begin(&document->world) });
    transactions->laid = false;
    document->revision++;
}

bool transaction_commit(Document *document, const void *owner, Error *err)
{
    int index = index_of(&document->transactions, owner);
    if (index < 0)
        return true;
    Edit edit = document_edit(document);
    document->transactions.open.items[index].make(document, owner, &edit);
    if (!document_commit(document, &edit, err))
        return false;
    transaction_cancel(document, owner);
    return true;
}

void transaction_cancel(Document *document, const void *owner)
{
    int index = index_of(&document->transactions, owner);
    if (index < 0)
        return;
    transactions_lift(document);
    ARRAY_REMOVE(&document->transactions.open, index);
    document->revision++;
}

void transactions_lift(Document *document)
{
    Transactions *transactions = &document->transactions;
    for (int i = transactions->open.count - 1; i >= 0; i--)
        edit_cancel(&transactions->open.items[i].edit);
    transactions->laid = false;
}

void transactions_lay(Document *document)
{
    Transactions *transactions = &document->transactions;
    if (transactions->laid)
        return;
    transactions_lift(document);
    ARRAY_EACH (Transaction, transaction, &transactions->open) {
        transaction->make(document, transaction->owner, &transaction->edit);
        scripts_commit(&transaction->edit, NULL);
    }
    transactions->laid = true;
}

bool transactions_are_open(const Document *document)
{
    return document->transactions.open.count > 0;
}
