#include "typed.h"

#include "vrstudio/base/fixed.h"
#include "vrstudio/base/lines.h"

#include <string.h>

static bool is_wide(const Events *in)
{
    return in->parser.encoding != YAML_UTF8_ENCODING;
}

/* Returns the byte, or in UTF-16 the pair of them, at an offset; 0 at the end. */
static int unit_at(const Events *in, size_t offset)
{
    if (offset + is_wide(in) >= in->size)
        return 0;
    const uint8_t *at = in->data + offset;
    bool little = in->parser.encoding == YAML_UTF16LE_ENCODING;
    return is_wide(in) ? at[little] << 8 | at[!little] : *at;
}

/* Steps past a character and returns it. The parser has made sure that it is whole. */
static uint32_t take_code(const Events *in, TextMark *at)
{
    uint32_t code = (uint32_t)unit_at(in, at->offset);
    int step = is_wide(in) ? 2 : 1, mask = is_wide(in) ? 0xFC00 : 0xC0, sequel = is_wide(in) ? 0xDC00 : 0x80;
    int sequels = 0;
    for (at->offset += (size_t)step; (unit_at(in, at->offset) & mask) == sequel;
         at->offset += (size_t)step, sequels++)
        code = code << (is_wide(in) ? 10 : 6) | (uint32_t)(unit_at(in, at->offset) & ~mask);
    at->index++;
    if (!sequels)
        return code;
    return is_wide(in) ? 0x10000 + (code & 0xFFFFF) : code & ((1U << (6 + 5 * min32(sequels, 3))) - 1);
}

/* As take_code, with a question mark for all that is not ASCII. */
static char take(const Events *in, TextMark *at)
{
    uint32_t code = take_code(in, at);
    return (char)(code < 0x80 ? code : '?');
}

static char take_past_blanks(const Events *in, TextMark *at)
{
    char c;
    do
        c = take(in, at);
    while (c == ' ' || c == '\t');
    return c;
}

/* libyaml's marks count characters, and leave out a byte-order mark. */
static void pass_byte_order_mark(const Events *in, TextMark *at)
{
    if (at->offset == 0 && (is_wide(in) || (in->size >= 3 && memcmp(in->data, "\xEF\xBB\xBF", 3) == 0)))
        at->offset = is_wide(in) ? 2 : 3;
}

/* Values come in order, so the search goes on from the last. */
static TextMark find_value(Events *in)
{
    pass_byte_order_mark(in, &in->found);
    while (in->found.index < in->event.start_mark.index)
        take(in, &in->found);
    return in->found;
}

static bool ends_line(uint32_t code)
{
    return code == 0 || code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

/* Steps past one character, or past a comment and the end of its line. */
static void search_on(Events *in)
{
    uint32_t code = take_code(in, &in->searched);
    if (code == '#') {
        Text text = { 0 };
        while (!ends_line(code = take_code(in, &in->searched)))
            text_append_code(&text, code);
        while (text.count && strchr(" \t", text.items[text.count - 1]))
            text.items[--text.count] = '\0';
        comments_collect(&in->comments, in->after_value ? COMMENT_BESIDE : COMMENT_BEFORE,
                         string_or_empty(text.items));
        ARRAY_FREE(&text);
    }
    in->after_value = in->after_value && !ends_line(code);
}

void typed_collect_comments(Events *in)
{
    if (!in->has_hashes)
        return;
    const yaml_event_t *event = &in->event;
    pass_byte_order_mark(in, &in->searched);
    while (in->searched.index < event->start_mark.index)
        search_on(in);
    if (!events_text(in) && !events_at_bracket(in))
        return;
    /* The line of a block's | may have a comment too. */
    bool block = events_text(in) && event->data.scalar.style >= YAML_LITERAL_SCALAR_STYLE;
    in->after_value = in->after_value || event->end_mark.index > event->start_mark.index;
    while (block && in->after_value)
        search_on(in);
    while (in->searched.index < event->end_mark.index)
        take(in, &in->searched);
}

int typed_conflict_line(const uint8_t *data, size_t size)
{
    static const char *const marks[] = { "<<<<<<<", "=======", ">>>>>>>" };
    const size_t length = strlen(*marks);
    for (Lines lines = lines_of((const char *)data, size); lines_next(&lines);)
        for (int i = 0; i < COUNT_OF(marks) && (size_t)(lines.end - lines.start) >= length; i++)
            if (memcmp(lines.start, marks[i], length) == 0 &&
                (lines.start + length == lines.end || lines.start[length] == ' '))
                return lines.number;
    return 0;
}

/* A comment has a space after its #, and does not begin between quotes. */
bool typed_hash_cuts(Events *in)
{
    if (!in->has_hashes || !events_unquoted(in))
        return false;
    TextMark at = find_value(in);
    bool quoting = false;
    while (at.index < in->event.end_mark.index)
        quoting ^= take(in, &at) == '"';
    return take_past_blanks(in, &at) == '#' && (quoting || !strchr(" \t\r\n#", take(in, &at)));
}

/* Other programs wrap long lines between quotes, comments included. Their last line end gives them away. */
static bool was_wrapped_on_purpose(const Events *in)
{
    size_t length = in->event.data.scalar.length;
    return in->event.data.scalar.style != YAML_FOLDED_SCALAR_STYLE && length &&
           events_text(in)[length - 1] == '\n';
}

/* Outside `|`, a line end is kept only if an empty line follows it. */
bool typed_comment_swallows(Events *in)
{
    const yaml_event_t *event = &in->event;
    if (event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE ||
        event->start_mark.line == event->end_mark.line || was_wrapped_on_purpose(in))
        return false;
    bool in_comment = false;
    for (TextMark at = find_value(in); at.index < event->end_mark.index;) {
        char c = take(in, &at);
        if (c == '\\' && event->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
            c = take(in, &at);
            in_comment = in_comment && c != 'n';
        } else if (c == '\n' && in_comment) {
            if (!strchr("\r\n", take_past_blanks(in, &at)) && at.index <= event->end_mark.index)
                return true;
            in_comment = false;
        }
        in_comment = in_comment || c == ';';
    }
    return false;
}
