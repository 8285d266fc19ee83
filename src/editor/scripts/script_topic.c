#include "script_topic.h"

#include "../workbench.h"
#include "vrstudio/fcl/lexer.h"
#include "vrstudio/world/scripts.h"

#include <stdio.h>

Topic script_topic(const ScriptEditor *script, int offset)
{
    const Language *language = world_language(&script->editor->document.world);
    const TextBuffer *buffer = &script->buffer;
    const char *page = language->flags ? "reference/fcl-kit8.md" : "reference/fcl.md";
    int start = buffer->lines.items[buffer_line_at(buffer, offset)];
    FclLexer lexer = fcl_lexer(language, buffer->text.items + start);
    Topic topic = { .name = "The script editor" };
    for (FclToken token = fcl_next_token(&lexer); token.kind != TOKEN_END && token.span.line == 1;
         token = fcl_next_token(&lexer)) {
        int from = start + token.span.offset;
        if (topic.page && from > offset)
            break;
        if (token.kind == TOKEN_VARIABLE && from <= offset && offset <= from + token.span.length) {
            topic = (Topic){ .name = "Variables", .page = page };
            snprintf(topic.detail, sizeof topic.detail, "%s%d", language->flags ? "" : "V", (int)token.value);
        } else if (token.kind == TOKEN_WORD && token.command) {
            topic = (Topic){ .page = page };
            string_fit(topic.name, sizeof topic.name, token.command->name);
        }
    }
    return topic;
}
