#include "script_state.h"

#include "../workbench.h"
#include "analysis.h"
#include "text_paint.h"
#include "vrstudio/world/scripts.h"

ScriptEditor *script_new(Editor *editor, RecordRef ref)
{
    const char *text = script_text(&editor->document.world, ref);
    ScriptEditor *script = memory_new(sizeof *script);
    *script = (ScriptEditor){ editor, ref, buffer_new(text), string_copy(text), .goal = -1, .followed = -1 };
    const Object *selected = selected_object(&editor->document);
    script->subject = selected ? selected->id : 0;
    script->list.cursor = ref.kind == RECORD_OBJECT ? ref.index : 0;
    script_analyse(script);
    return script;
}

void script_forget_mechanisms(ScriptEditor *script)
{
    ARRAY_EACH (Mechanism, mechanism, &script->mechanisms)
        record_free(&animator_record, &mechanism->animator);
    ARRAY_FREE(&script->mechanisms);
}

void script_free(ScriptEditor *script)
{
    if (!script)
        return;
    script_forget_mechanisms(script);
    ARRAY_FREE(&script->references);
    ARRAY_FREE(&script->notes);
    ARRAY_FREE(&script->rows);
    ARRAY_FREE(&script->completion.offers);
    ARRAY_FREE(&script->lines_run);
    problems_free(&script->problems);
    buffer_free(&script->buffer);
    free(script->stored);
    free(script);
}

void script_catch_up(ScriptEditor *script)
{
    if (script->analysed_changes != script->buffer.changes ||
        script->analysed_version != document_version(&script->editor->document))
        script_analyse(script);
}

void script_go_to_line(ScriptEditor *script, int line)
{
    TextBuffer *buffer = &script->buffer;
    if (line < 1)
        return;
    int start = buffer->lines.items[min32(line, buffer->lines.count) - 1];
    buffer_move(buffer, start + buffer_indent(buffer, start), false);
    script->top = script_row_of_line(script, line) - 2;
    script->followed = -1;
}

Referent script_referent(const ScriptEditor *script)
{
    return (Referent){ script->ref.kind, script->ref.area,
                       ref_number(&script->editor->document.world, script->ref) };
}
