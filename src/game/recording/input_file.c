/* A line is `FIRST[-LAST] VERB OPERANDS [# comment]`, the seed, part of a position, a comment, or empty. */
#include "vrstudio/base/lines.h"
#include "vrstudio/game/recording.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_LOOK = FULL_TURN, MOST_QUOTED = 24, HEX_BYTES_TO_A_LINE = 48 };

typedef enum { OPERANDS_NONE, OPERANDS_KEY, OPERANDS_PIXEL, OPERANDS_ANGLES, OPERANDS_ACTION } Operands;

static const struct {
    const char *name;
    Operands operands;
} verbs[VERB_COUNT] = {
    [VERB_KEY] = { "key", OPERANDS_KEY },      [VERB_POINT] = { "point", OPERANDS_PIXEL },
    [VERB_LEFT] = { "left", OPERANDS_PIXEL },  [VERB_RIGHT] = { "right", OPERANDS_PIXEL },
    [VERB_LOOK] = { "look", OPERANDS_ANGLES }, [VERB_RUN] = { "run", OPERANDS_NONE },
    [VERB_DO] = { "do", OPERANDS_ACTION },
};

typedef struct {
    const char *at, *end; /* what is left of the line */
    Recording *recording;
    int32_t end_frame; /* the earliest `end`, or 0 */
    Error *err;
} Reader;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static void skip_blanks(Reader *reader)
{
    while (reader->at < reader->end && is_blank(*reader->at))
        reader->at++;
}

static bool take_character(Reader *reader, char wanted)
{
    skip_blanks(reader);
    bool found = reader->at < reader->end && *reader->at == wanted;
    reader->at += found;
    return found;
}

static bool line_is_over(Reader *reader)
{
    skip_blanks(reader);
    return reader->at == reader->end || *reader->at == '#';
}

static bool word_ends(const Reader *reader, const char *at)
{
    return at == reader->end || is_blank(*at) || *at == '#';
}

static bool expected(Reader *reader, const char *what)
{
    if (line_is_over(reader))
        return error_set(reader->err, "Expected %s before the end of the line", what);
    int length = 1;
    while (length < MOST_QUOTED && !word_ends(reader, reader->at + length))
        length++;
    return error_set(reader->err, "Expected %s, not \"%.*s\"", what, length, reader->at);
}

/* Steps past the words if they come next, in any letter case and with any spacing. */
static bool take_words(Reader *reader, const char *words)
{
    skip_blanks(reader);
    Reader ahead = *reader;
    for (; *words; words++) {
        if (*words == ' ')
            skip_blanks(&ahead);
        else if (ahead.at == ahead.end || ascii_upper(*ahead.at++) != ascii_upper(*words))
            return false;
    }
    if (!word_ends(reader, ahead.at))
        return false;
    reader->at = ahead.at;
    return true;
}

static bool read_name(Reader *reader, const char *const *names, int count, const char *what, int32_t *index)
{
    for (*index = 0; *index < count; ++*index)
        if (names[*index] && take_words(reader, names[*index]))
            return true;
    return expected(reader, what);
}

static bool read_wide(Reader *reader, int64_t low, int64_t high, const char *what, int64_t *number)
{
    int sign = low < 0 && take_character(reader, '-') ? -1 : 1;
    skip_blanks(reader);
    const char *first = reader->at;
    int64_t value = 0;
    for (; reader->at < reader->end && *reader->at >= '0' && *reader->at <= '9'; reader->at++)
        value = value > UINT32_MAX ? value : value * 10 + *reader->at - '0';
    if (reader->at == first)
        return expected(reader, what);
    *number = sign * value;
    if (*number < low || *number > high)
        return error_set(reader->err, "Expected %s from %" PRId64 " to %" PRId64, what, low, high);
    return true;
}

static bool read_number(Reader *reader, int32_t low, int32_t high, const char *what, int32_t *number)
{
    int64_t wide = 0;
    bool good = read_wide(reader, low, high, what, &wide);
    *number = (int32_t)wide;
    return good;
}

static bool read_seed(Reader *reader)
{
    int64_t seed = 0;
    bool good = read_wide(reader, 0, UINT32_MAX, "a seed", &seed);
    reader->recording->seed = (uint32_t)seed;
    return good;
}

static bool read_operands(Reader *reader, Cue *cue)
{
    switch (verbs[cue->verb].operands) {
    case OPERANDS_KEY:
        return read_name(reader, kit_key_names, KIT_KEY_COUNT, "a key such as O, 1, SPACE or UP", &cue->a);
    case OPERANDS_ACTION:
        return read_name(reader, action_names, ACTION_COUNT, "an action such as forward or fire", &cue->a);
    case OPERANDS_PIXEL:
        return read_number(reader, 0, SCREEN_WIDTH - 1, "an X", &cue->a) &&
               read_number(reader, 0, SCREEN_HEIGHT - 1, "a Y", &cue->b);
    case OPERANDS_ANGLES:
        return read_number(reader, -MOST_LOOK, MOST_LOOK, "a yaw", &cue->a) &&
               read_number(reader, -MOST_LOOK, MOST_LOOK, "a pitch", &cue->b);
    default:
        return true;
    }
}

static bool read_cue(Reader *reader, Cue cue)
{
    while (cue.verb < VERB_COUNT && !take_words(reader, verbs[cue.verb].name))
        cue.verb++;
    if (cue.verb == VERB_COUNT)
        return expected(reader, "key, point, left, right, look, run, do or end");
    if (!read_operands(reader, &cue))
        return false;
    ARRAY_PUSH(&reader->recording->cues, cue);
    reader->recording->frames = max32(reader->recording->frames, cue.last);
    return true;
}

static bool read_frames(Reader *reader)
{
    Cue cue = { 0 };
    if (!read_number(reader, 1, LAST_FRAME, "a frame number", &cue.first))
        return false;
    cue.last = cue.first;
    if (take_character(reader, '-') && !read_number(reader, cue.first, LAST_FRAME, "a last frame", &cue.last))
        return false;
    if (!take_words(reader, "end"))
        return read_cue(reader, cue);
    if (cue.last != cue.first)
        return error_set(reader->err, "The end is one frame, not a range");
    reader->end_frame = reader->end_frame ? min32(reader->end_frame, cue.first) : cue.first;
    return true;
}

static int hex_value(const Reader *reader, const char *at)
{
    return at < reader->end ? hex_digit(*at) : -1;
}

static bool read_position(Reader *reader, Bytes *position)
{
    for (; !line_is_over(reader); reader->at += 2) {
        int high = hex_value(reader, reader->at);
        int low = hex_value(reader, reader->at + 1);
        if (high < 0 || low < 0)
            return expected(reader, "pairs of hexadecimal digits");
        ARRAY_PUSH(position, (uint8_t)(high << 4 | low));
    }
    return true;
}

/* Lines that name the same frame add to one position. */
static bool read_load(Reader *reader)
{
    Recording *recording = reader->recording;
    int32_t latest = recording->loads.count ? recording->loads.items[recording->loads.count - 1].after : 0;
    int32_t after = 0;
    if (!read_number(reader, latest, LAST_FRAME, "a frame number", &after))
        return false;
    if (recording->loads.count == 0 || after != latest)
        ARRAY_PUSH(&recording->loads, (Load){ .after = after });
    return read_position(reader, &recording->loads.items[recording->loads.count - 1].position);
}

static bool read_line(Reader *reader)
{
    if (memchr(reader->at, 0, (size_t)(reader->end - reader->at)))
        return error_set(reader->err, "This is not plain text; an input file must be saved as UTF-8");
    if (line_is_over(reader))
        return true;
    if (take_words(reader, "position"))
        return read_position(reader, &reader->recording->position);
    if (take_words(reader, "load"))
        return read_load(reader);
    bool good = take_words(reader, "seed") ? read_seed(reader) : read_frames(reader);
    return good && (line_is_over(reader) || expected(reader, "the end of the line"));
}

bool recording_read(const char *text, size_t size, Recording *recording, Error *err)
{
    *recording = (Recording){ 0 };
    Reader reader = { .recording = recording, .err = err };
    for (Lines lines = lines_of(text, size); lines_next(&lines);) {
        reader.at = lines.start;
        reader.end = lines.end;
        if (!read_line(&reader)) {
            error_locate(err, lines.number, 0);
            recording_free(recording);
            return false;
        }
    }
    if (reader.end_frame)
        recording->frames = reader.end_frame;
    return true;
}

static void write_cue(const Cue *cue, Text *out)
{
    text_print(out, "%d", cue->first);
    if (cue->last != cue->first)
        text_print(out, "-%d", cue->last);
    text_print(out, " %s", verbs[cue->verb].name);

    Operands operands = verbs[cue->verb].operands;
    if (operands == OPERANDS_KEY || operands == OPERANDS_ACTION)
        text_print(out, " %s", (operands == OPERANDS_KEY ? kit_key_names : action_names)[cue->a]);
    else if (operands != OPERANDS_NONE)
        text_print(out, " %d %d", cue->a, cue->b);
    text_print(out, "\n");
}

static void write_position(const char *head, const Bytes *position, Text *out)
{
    for (int first = 0; first < position->count; first += HEX_BYTES_TO_A_LINE) {
        text_print(out, "%s ", head);
        for (int i = first; i < min32(first + HEX_BYTES_TO_A_LINE, position->count); i++)
            text_print(out, "%02X", position->items[i]);
        text_print(out, "\n");
    }
}

void recording_write(const Recording *recording, Text *out)
{
    text_print(out, "# vrstudio input\n");
    if (recording->seed)
        text_print(out, "seed %" PRIu32 "\n", recording->seed);
    ARRAY_EACH (const Cue, cue, &recording->cues)
        write_cue(cue, out);
    if (recording->frames > 0)
        text_print(out, "%d end\n", recording->frames);

    write_position("position", &recording->position, out);
    ARRAY_EACH (const Load, load, &recording->loads) {
        char head[sizeof "load -2000000000"];
        snprintf(head, sizeof head, "load %d", load->after);
        write_position(head, &load->position, out);
    }
}
