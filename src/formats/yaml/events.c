#include "events.h"

#include "scalars.h"

#include <string.h>

enum { MOST_DEPTH = 32, MOST_VALUE_BYTES = 64 << 20 }; /* a tune is written in three times its size */

static size_t count_byte(const uint8_t *data, size_t size, uint8_t byte)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += data[i] == byte;
    return count;
}

/* libyaml holds a whole value before it reports it, so one that has no end must be stopped here. */
static int feed(void *context, unsigned char *buffer, size_t room, size_t *given)
{
    Events *in = context;
    *given = room < in->size - in->fed ? room : in->size - in->fed;
    if (*given)
        memcpy(buffer, in->data + in->fed, *given);
    in->fed += *given;
    return in->fed <= in->feed_limit;
}

static bool has_long_escape(const uint8_t *data, size_t size)
{
    for (size_t at = 0; at + 4 <= size; at++)
        if (data[at] == '\\' && memcmp(data + at, "\\U00", 4) == 0)
            return true;
    return false;
}

void events_open(Events *in, const uint8_t *data, size_t size, Error *err)
{
    *in = (Events){ .data = data, .size = size, .version = FORMAT_VERSION, .err = err };
    in->has_hashes = size && memchr(data, '#', size);
    in->has_long_escapes = size && memchr(data, '\\', size) && has_long_escape(data, size);
    if (!yaml_parser_initialize(&in->parser))
        memory_run_out();
    yaml_parser_set_input(&in->parser, feed, in);
}

void events_close(Events *in)
{
    yaml_event_delete(&in->event);
    yaml_parser_delete(&in->parser);
    ARRAY_FREE(&in->comments.waiting);
}

int events_line(const Events *in)
{
    return (int)in->event.start_mark.line + 1;
}

const char *events_text(const Events *in)
{
    return events_at(in, YAML_SCALAR_EVENT) ? (const char *)in->event.data.scalar.value : NULL;
}

bool events_at_bracket(const Events *in)
{
    const yaml_event_t *event = &in->event;
    if (events_at(in, YAML_SEQUENCE_START_EVENT))
        return event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    return event->type > YAML_SEQUENCE_START_EVENT && event->end_mark.index > event->start_mark.index;
}

static bool refuse_syntax(const Events *in)
{
    const yaml_parser_t *parser = &in->parser;
    const char *problem = string_or_empty(parser->problem);
    if (parser->error == YAML_MEMORY_ERROR || parser->error == YAML_NO_ERROR) /* it does not always say */
        memory_run_out();
    if (in->fed > in->feed_limit)
        return error_at(in->err, in->last_line, 0,
                        "A value that starts here is longer than the limit of %d MB", MOST_VALUE_BYTES >> 20);
    if (parser->error == YAML_READER_ERROR) {
        size_t offset = parser->problem_offset < in->size ? parser->problem_offset : in->size;
        return error_at(in->err, (int)count_byte(in->data, offset, '\n') + 1, 0,
                        "This is neither a 1991 world nor text in UTF-8 (%s)", problem);
    }
    int line = (int)parser->problem_mark.line + 1;
    int column = (int)parser->problem_mark.column + 1;
    if (!parser->context)
        return error_at(in->err, line, column,
                        "Bad YAML: %s. Put a name with a colon in quotes, and a script under \"fcl: |\"",
                        problem);
    if (strstr(problem, "expected ':'"))
        return error_at(in->err, (int)parser->context_mark.line + 1, 0,
                        "Bad YAML: this line needs a key, a colon and a space, or more indent");
    return error_at(in->err, line, column, "Bad YAML: %s, %s that starts on line %d", problem,
                    parser->context, (int)parser->context_mark.line + 1);
}

static bool line_has(const Events *in, int wanted, const char *part)
{
    size_t length = strlen(part);
    int line = 1;
    for (size_t i = 0; i + length <= in->fed && line <= wanted; line += in->data[i++] == '\n')
        if (line == wanted && in->data[i] == (uint8_t)*part && memcmp(in->data + i, part, length) == 0)
            return true;
    return false;
}

void events_explain(const Events *in)
{
    static const struct {
        const char *part, *advice;
    } suspects[] = {
        { "\xC2\xA0", "this line has a no-break space; type a plain one" },
        { "```", "take out the lines of ``` around the text" },
        { "\t", "this line has a tab; indent with spaces" },
    };
    Error *err = in->err;
    for (int i = 0; i < COUNT_OF(suspects) && in->parser.error != YAML_READER_ERROR; i++) {
        if (line_has(in, err->line, suspects[i].part)) {
            Error plain = *err;
            error_write(err, "%s (%s)", plain.message, suspects[i].advice);
            error_locate(err, plain.line, plain.column);
        }
    }
}

static bool check_scalar(Events *in)
{
    const uint8_t *value = in->event.data.scalar.value;
    size_t length = in->event.data.scalar.length;
    const char *tag = (const char *)in->event.data.scalar.tag;
    if (in->event.data.scalar.anchor || (tag && *tag == '!'))
        return refuse(
            in, "YAML anchors (&), aliases and tags (!) are not allowed; if this is text, put it in quotes");
    return !memchr(value, 0, length) || refuse(in, "Text cannot hold the character \\0");
}

/* 1.0.0 wrote every emoji as an escape, and what it saved must be saved again the same. */
static void note_spelling(Events *in)
{
    if (in->has_long_escapes && in->event.data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE &&
        scalar_has_emoji(events_text(in)))
        comments_note_escaped_emoji(&in->comments);
}

bool events_next(Events *in)
{
    in->last_line = events_line(in);
    in->feed_limit = in->fed + MOST_VALUE_BYTES;
    yaml_event_delete(&in->event);
    if (!yaml_parser_parse(&in->parser, &in->event))
        return refuse_syntax(in);
    switch (in->event.type) {
    case YAML_SCALAR_EVENT:
        note_spelling(in);
        return check_scalar(in);
    case YAML_ALIAS_EVENT:
        return refuse(in, "YAML aliases such as *%.60s are not allowed; write the value out in full",
                      (const char *)in->event.data.alias.anchor);
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT:
        return ++in->depth <= MOST_DEPTH || refuse(in, "Brackets are nested more than %d deep", MOST_DEPTH);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        in->depth--;
        return true;
    default:
        return true;
    }
}

bool events_begin(Events *in)
{
    do {
        if (!events_next(in))
            return false;
    } while (events_at(in, YAML_STREAM_START_EVENT) || events_at(in, YAML_DOCUMENT_START_EVENT));
    return true;
}

bool events_skip(Events *in)
{
    int outside = in->depth - !events_at(in, YAML_SCALAR_EVENT);
    while (in->depth > outside)
        if (!events_next(in))
            return false;
    return true;
}
