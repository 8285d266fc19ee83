#include "vrstudio/base/lines.h"

#include <string.h>

enum { DOS_END_OF_FILE = 0x1A };

Lines lines_of(const char *text, size_t size)
{
    static const char mark[] = "\xEF\xBB\xBF";
    bool marked = size >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0;
    const char *last = size ? memchr(text, DOS_END_OF_FILE, size) : NULL;
    return (Lines){ .rest = marked ? text + strlen(mark) : text, .last = last ? last : text + size };
}

/* The first is what CR LF becomes when Windows writes it as text once more. */
static size_t line_end_length(const char *at, size_t left)
{
    static const char *const ends[] = { "\r\r\n", "\r\n", "\r", "\n", "" };
    const char *const *end = ends;
    while (strlen(*end) > left || memcmp(at, *end, strlen(*end)) != 0)
        end++;
    return strlen(*end);
}

bool lines_next(Lines *lines)
{
    const char *at = lines->start = lines->rest;
    if (at == lines->last)
        return false;
    while (at < lines->last && *at != '\n' && *at != '\r')
        at++;
    lines->end = at;
    at += line_end_length(at, (size_t)(lines->last - at));
    lines->rest = at;
    lines->number++;
    return true;
}
