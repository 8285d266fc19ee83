#include "text_buffer.h"

#include "vrstudio/world/object.h"

#include <string.h>

/* Replaces `length` bytes at an offset, and leaves the cursor after the new ones. */
static void replace(TextBuffer *buffer, int offset, int length, const Text *with)
{
    Text text = { 0 };
    text_append(&text, buffer->text.items, (size_t)offset);
    text_append(&text, with->items, (size_t)with->count);
    text_print(&text, "%s", buffer->text.items + offset + length);
    ARRAY_FREE(&buffer->text);
    buffer->text = text;

    buffer->lines.count = 0;
    for (int i = 0; i <= text.count; i++)
        if (i == 0 || text.items[i - 1] == '\n')
            ARRAY_PUSH(&buffer->lines, i);
    buffer->changes++;
    buffer_move(buffer, offset + with->count, false);
}

/* Returns the text with line feeds for line ends, spaces for tabs, and no other control characters. */
static Text plain(const char *text)
{
    Text out = { 0 };
    text_append(&out, "", 0);
    for (uint32_t code; (code = utf8_next(&text));) {
        if (code == '\t')
            text_print(&out, "  ");
        else if (code == '\n' || (code == '\r' && *text != '\n'))
            text_print(&out, "\n");
        else if (code >= ' ' && code != 0xFEFF)
            text_append_code(&out, code);
    }
    return out;
}

static void forget_from(TextBuffer *buffer, int first)
{
    for (; buffer->splices.count > first; buffer->splices.count--) {
        ARRAY_FREE(&buffer->splices.items[buffer->splices.count - 1].removed);
        ARRAY_FREE(&buffer->splices.items[buffer->splices.count - 1].inserted);
    }
}

TextBuffer buffer_new(const char *text)
{
    TextBuffer buffer = { 0 };
    Text whole = { 0 };
    text_print(&whole, "%s", text);
    text_append(&buffer.text, "", 0);
    replace(&buffer, 0, 0, &whole);
    ARRAY_FREE(&whole);
    return buffer;
}

void buffer_free(TextBuffer *buffer)
{
    forget_from(buffer, 0);
    ARRAY_FREE(&buffer->splices);
    ARRAY_FREE(&buffer->lines);
    ARRAY_FREE(&buffer->text);
}

void buffer_move(TextBuffer *buffer, int offset, bool selecting)
{
    buffer->cursor = offset;
    buffer->anchor = selecting ? buffer->anchor : offset;
    buffer->typing = false;
}

int buffer_selection_start(const TextBuffer *buffer)
{
    return min32(buffer->cursor, buffer->anchor);
}

int buffer_selection_end(const TextBuffer *buffer)
{
    return max32(buffer->cursor, buffer->anchor);
}

bool buffer_insert(TextBuffer *buffer, const char *text)
{
    Splice splice = { buffer_selection_start(buffer), .inserted = plain(text) };
    int length = buffer_selection_end(buffer) - splice.offset;
    bool fits = buffer->text.count - length + splice.inserted.count <= MOST_SCRIPT_BYTES;
    if (!fits || length + splice.inserted.count == 0) {
        ARRAY_FREE(&splice.inserted);
        return fits;
    }
    text_append(&splice.removed, buffer->text.items + splice.offset, (size_t)length);
    forget_from(buffer, buffer->done);
    ARRAY_PUSH(&buffer->splices, splice);
    buffer_redo(buffer);
    return true;
}

bool buffer_type(TextBuffer *buffer, const char *text)
{
    bool joins = buffer->typing;
    int before = buffer->done;
    bool fits = buffer_insert(buffer, text);
    if (buffer->done == before)
        return fits;
    if (joins) {
        Splice *last = &buffer->splices.items[buffer->done - 1];
        text_print(&last[-1].inserted, "%s", last->inserted.items);
        forget_from(buffer, --buffer->done);
    }
    buffer->typing = *text != ' ';
    return true;
}

void buffer_undo(TextBuffer *buffer)
{
    if (buffer->done > 0) {
        const Splice *splice = &buffer->splices.items[--buffer->done];
        replace(buffer, splice->offset, splice->inserted.count, &splice->removed);
    }
}

void buffer_redo(TextBuffer *buffer)
{
    if (buffer->done < buffer->splices.count) {
        const Splice *splice = &buffer->splices.items[buffer->done++];
        replace(buffer, splice->offset, splice->removed.count, &splice->inserted);
    }
}

int buffer_line_at(const TextBuffer *buffer, int offset)
{
    int line = buffer->lines.count - 1;
    while (buffer->lines.items[line] > offset)
        line--;
    return line;
}

int buffer_line_end(const TextBuffer *buffer, int line)
{
    return line + 1 < buffer->lines.count ? buffer->lines.items[line + 1] - 1 : buffer->text.count;
}

int buffer_indent(const TextBuffer *buffer, int offset)
{
    return (int)strspn(buffer->text.items + buffer->lines.items[buffer_line_at(buffer, offset)], " ");
}

int buffer_step(const TextBuffer *buffer, int offset, int direction)
{
    do
        offset = clamp32(offset + direction, 0, buffer->text.count);
    while (offset > 0 && utf8_continues(buffer->text.items[offset]));
    return offset;
}

int buffer_word_step(const TextBuffer *buffer, int offset, int direction)
{
    int limit = direction > 0 ? buffer->text.count : 0;
    for (bool inside = false; offset != limit; offset += direction) {
        bool letter = !strchr(" \n(),;\"", buffer->text.items[offset - (direction < 0)]);
        if (inside && !letter)
            break;
        inside = letter;
    }
    return offset;
}
