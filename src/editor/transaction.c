#include "state.h"

static int index_of(const Transactions *transactions, const void *owner)
{
    int index = transactions->open.count - 1;
    while (index >= 0 && transactions->open.items[index].owner != owner)
        index--;
    return index;
}

void transaction_update(Editor *editor, EditMaker *make, const void *owner)
{
    Transactions *transactions = &editor->transactions;
    if (index_of(transactions, owner) < 0)
        ARRAY_PUSH(&transactions->open, (Transaction){ make, owner, edit_begin(&editor->world) });
    transactions->laid = false;
    editor->revision++;
}

bool transaction_commit(Editor *editor, const void *owner, Error *err)
{
    int index = index_of(&editor->transactions, owner);
    if (index < 0)
        return true;
    Edit edit = editor_edit(editor);
    editor->transactions.open.items[index].make(editor, owner, &edit);
    if (!editor_commit(editor, &edit, err))
        return false;
    transaction_cancel(editor, owner);
    return true;
}

void transaction_cancel(Editor *editor, const void *owner)
{
    int index = index_of(&editor->transactions, owner);
    if (index < 0)
        return;
    transactions_lift(editor);
    ARRAY_REMOVE(&editor->transactions.open, index);
    editor->revision++;
}

void transactions_lift(Editor *editor)
{
    Transactions *transactions = &editor->transactions;
    for (int i = transactions->open.count - 1; i >= 0; i--)
        edit_cancel(&transactions->open.items[i].edit);
    transactions->laid = false;
}

void transactions_lay(Editor *editor)
{
    Transactions *transactions = &editor->transactions;
    if (transactions->laid)
        return;
    transactions_lift(editor);
    ARRAY_EACH (Transaction, transaction, &transactions->open) {
        transaction->make(editor, transaction->owner, &transaction->edit);
        edit_commit(&transaction->edit, NULL);
    }
    transactions->laid = true;
}

bool transactions_are_open(const Editor *editor)
{
    return editor->transactions.open.count > 0;
}
