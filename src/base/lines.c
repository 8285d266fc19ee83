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

bool lines_next(Lines *lines)
{
    const char *at = lines->start = lines->rest;
    if (at == lines->last)
        return false;
    while (at < lines->last && *at != '\n' && *at != '\r')
        at++;
    lines->end = at;
    at += at < lines->last && *at == '\r';
    at += at < lines->last && *at == '\n';
    lines->rest = at;
    lines->number++;
    return true;
}
