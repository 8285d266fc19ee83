#include "state.h"

void editor_start_tool(Editor *editor, Tool tool)
{
    if (editor->tool.release)
        editor->tool.release(editor->tool.state);
    editor->tool = tool;
    editor->stale = true;
    if (tool.advance)
        editor_wake_at(editor, editor->ui.now);
}

void editor_end_tool(Editor *editor)
{
    editor_start_tool(editor, (Tool){ 0 });
}
