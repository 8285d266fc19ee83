#include "base64.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_write(const uint8_t *data, size_t size, Text *out)
{
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        char group[4] = { '=', '=', '=', '=' };
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < size ? data[at + i] : 0);
        for (size_t i = 0; i < 4 && at + i <= size; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        text_append(out, group, sizeof group);
    }
}

void base64_read(const char *text, size_t length, Bytes *out)
{
    uint8_t places[UINT8_MAX + 1] = { 0 }; /* among the digits, from 1 */
    for (int i = 0; digits[i]; i++)
        places[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    uint32_t bits = 0;
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        uint32_t place = places[(uint8_t)text[i]];
        if (!place)
            continue;
        bits = bits << 6 | (place - 1);
        count += 6;
        if (count >= 8) {
            count -= 8;
            ARRAY_PUSH(out, (uint8_t)(bits >> count));
        }
    }
}
