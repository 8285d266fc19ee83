/* Samples of a sound seldom repeat, but each is near the one before. So words of 16 bits are compressed as
 * their differences: all the low bytes, and then the high ones, which are mostly alike. */
#include "packed.h"

#include "../io/base64.h"
#include "../io/deflate.h"
#include "vrstudio/base/fixed.h"

#include <string.h>

enum {
    FEWEST_PACKED = 4096,
    ROW_BYTES_LONG = 75,
    BIAS = 128, /* gives small differences of either sign the same high byte */
};

static const char mark[] = "zlib";

static Bytes differences_of(const Bytes *words)
{
    Bytes planes = { 0 };
    ARRAY_RESIZE(&planes, words->count);
    const uint8_t *word = words->items;
    unsigned before = 0;
    for (int i = 0, count = words->count / 2; i < count; i++, word += 2) {
        unsigned value = word[0] | (unsigned)word[1] << 8, difference = value - before + BIAS;
        planes.items[i] = (uint8_t)difference;
        planes.items[count + i] = (uint8_t)(difference >> 8);
        before = value;
    }
    return planes;
}

static void add_up_differences(Bytes *planes)
{
    Bytes words = { 0 };
    ARRAY_RESIZE(&words, planes->count);
    uint8_t *word = words.items;
    unsigned value = 0;
    for (int i = 0, count = planes->count / 2; i < count; i++, word += 2) {
        value += (planes->items[i] | (unsigned)planes->items[count + i] << 8) - BIAS;
        word[0] = (uint8_t)value;
        word[1] = (uint8_t)(value >> 8);
    }
    ARRAY_FREE(planes);
    *planes = words;
}

bool format_packed(const Field *field, const Bytes *bytes, int version, Text *out)
{
    if (!field->packs || version < 2 || bytes->count < FEWEST_PACKED)
        return false;
    Bytes planes = field->group == 2 ? differences_of(bytes) : (Bytes){ 0 };
    Bytes deflated = { 0 };
    deflate_bytes(planes.items ? planes.items : bytes->items, (size_t)bytes->count, DEFLATE_QUICKLY,
                  &deflated);
    text_print(out, "%s\n", mark);
    for (int at = 0; at < deflated.count; at += ROW_BYTES_LONG) {
        base64_write(deflated.items + at, (size_t)min32(deflated.count - at, ROW_BYTES_LONG), out);
        text_append(out, "\n", 1);
    }
    ARRAY_FREE(&deflated);
    ARRAY_FREE(&planes);
    return true;
}

bool is_packed(const Field *field, const char *text)
{
    return field->packs && strncmp(text + strspn(text, " \n"), mark, strlen(mark)) == 0;
}

bool parse_packed(const Field *field, const char *text, Bytes *out, Error *err)
{
    Bytes deflated = { 0 };
    text = strstr(text, mark) + strlen(mark);
    base64_read(text, strlen(text), &deflated);
    Inflation result = inflate_bytes(deflated.items, (size_t)deflated.count, field->limit, out);
    ARRAY_FREE(&deflated);
    if (result == INFLATED_TOO_FAR)
        return error_at(err, 0, 0, "%s can hold at most %d bytes", field->key, field->limit);
    if (result != INFLATED || out->count % field->group)
        return error_at(err, 0, 0, "What %s has after \"%s\" is damaged or cut short", field->key, mark);
    if (field->group == 2)
        add_up_differences(out);
    return true;
}
