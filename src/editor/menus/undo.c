#include "undo.h"

#include "../workbench.h"

void undo_command(Editor *editor)
{
    document_undo(&editor->document);
}

void redo_command(Editor *editor)
{
    document_redo(&editor->document);
}
