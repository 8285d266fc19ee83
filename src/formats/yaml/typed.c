#include "typed.h"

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

/* Steps past a character, and returns it if it is ASCII and otherwise a question mark. */
static char take(const Events *in, TextMark *at)
{
    int first = unit_at(in, at->offset);
    int mask = is_wide(in) ? 0xFC00 : 0xC0, sequel = is_wide(in) ? 0xDC00 : 0x80;
    do
        at->offset += is_wide(in) ? 2 : 1;
    while ((unit_at(in, at->offset) & mask) == sequel);
    at->index++;
    return (char)(first < 0x80 ? first : '?');
}

static char take_past_blanks(const Events *in, TextMark *at)
{
    char c;
    do
        c = take(in, at);
    while (c == ' ' || c == '\t');
    return c;
}

/* libyaml's marks count characters, and leave out a byte-order mark. Values come in order, so the search goes
 * on from the last. */
static TextMark find_value(Events *in)
{
    if (in->found.offset == 0 &&
        (is_wide(in) || (in->size >= 3 && memcmp(in->data, "\xEF\xBB\xBF", 3) == 0))) {
        take(in, &in->found);
        in->found.index = 0;
    }
    while (in->found.index < in->event.start_mark.index)
        take(in, &in->found);
    return in->found;
}

/* A comment has a space after its #, and does not begin between quotes. */
bool typed_hash_cuts(Events *in)
{
    if (!in->hashes || !events_unquoted(in))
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
