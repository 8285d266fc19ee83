#include "rows.h"

#include "vrstudio/base/lines.h"
#include "vrstudio/formats/accel.h"
#include "vrstudio/formats/file.h"

#include <string.h>

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

/* A semicolon that ends a word is part of the row, which may be a statement in some other language. */
static const char *cut_out(char *start, const char *line_end)
{
    char *end = start;
    while (end < line_end && (*end != ';' || (end > start && !is_blank(end[-1]))))
        end++;
    while (end > start && is_blank(end[-1]))
        end--;
    *end = '\0';
    return start + strspn(start, " \t");
}

bool accel_rows_read(const char *path, Rows *rows, Error *err)
{
    *rows = (Rows){ 0 };
    if (!file_read(path, MOST_ACCEL_BYTES, &rows->file, err))
        return false;
    char *text = (char *)rows->file.items;
    for (Lines lines = lines_of(text, (size_t)rows->file.count); lines_next(&lines);) {
        if (memchr(lines.start, '\0', (size_t)(lines.end - lines.start)))
            return error_at(err, lines.number, 0, "This is not plain text; save it as UTF-8 or ASCII");
        Row row = { cut_out(text + (lines.start - text), lines.end), lines.number };
        if (*row.text && rows->list.count == MOST_ACCEL_FRAMES)
            return error_at(err, lines.number, 0, "There is room for at most %d rows", MOST_ACCEL_FRAMES);
        if (*row.text)
            ARRAY_PUSH(&rows->list, row);
    }
    return rows->list.count > 0 || error_set(err, "This file is empty, or has only comments");
}

void accel_rows_free(Rows *rows)
{
    ARRAY_FREE(&rows->file);
    ARRAY_FREE(&rows->list);
}
