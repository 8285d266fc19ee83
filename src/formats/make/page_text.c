#include "page_text.h"

#include "mixing.h"

#include <string.h>

enum { BASE = 116, GROUP_BYTES = 6 };

/* The digits are ASCII in order, less NUL and these, which HTML, an editor or a change of line ends may
 * alter. */
static const char not_digits[] = "\b\t\n\v\f\r\x1A\x1B <\x7F";

/* Each group of bytes is a number, written lowest digit first with one digit more than it has bytes. */
void page_append_dense(Text *out, const uint8_t *data, size_t size)
{
    char digits[BASE];
    for (int code = 1, count = 0; count < BASE; code++)
        if (!strchr(not_digits, code))
            digits[count++] = (char)code;
    Bytes squeezed = { 0 };
    mix_bytes(data, size, &squeezed);
    for (int at = 0; at < squeezed.count; at += GROUP_BYTES) {
        int count = squeezed.count - at < GROUP_BYTES ? squeezed.count - at : GROUP_BYTES;
        uint64_t number = 0;
        for (int i = 0; i < count; i++)
            number |= (uint64_t)squeezed.items[at + i] << 8 * i;
        for (int i = 0; i <= count; i++, number /= BASE)
            text_append(out, &digits[number % BASE], 1);
    }
    ARRAY_FREE(&squeezed);
}

void page_append_code(Text *out, const char *code)
{
    while (*(code += strspn(code, " \r\n"))) {
        int length = (int)strcspn(code, "\r\n");
        if (strncmp(code, "//", 2) != 0)
            text_print(out, "%.*s\n", length, code);
        code += length;
    }
}
