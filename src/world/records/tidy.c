/* The one form in which names and scripts are kept, so that what cannot be seen makes no difference. */
#include "vrstudio/world/record.h"

#include <string.h>

enum { TAB_WIDTH = 4, NEXT_LINE = 0x85 };

static uint32_t next_character(const char **cursor)
{
    uint32_t code = utf8_next(cursor);
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code == 0 || code > 0x10FFFF || surrogate ? 0xFFFD : code;
}

/* YAML's double quotes turn the \N that breaks a line on the screen into U+0085. */
static void append_character(Text *out, uint32_t code)
{
    if (code == NEXT_LINE)
        text_print(out, "\\N");
    else
        text_append_code(out, code);
}

static void trim_end(Text *text, const char *blanks)
{
    while (text->count > 0 && strchr(blanks, text->items[text->count - 1]))
        text->items[--text->count] = '\0';
}

static void tidy_script(const char *script, Text *out)
{
    int column = 0;
    while (*script) {
        uint32_t code = next_character(&script);
        if (code == '\n' || code == '\r') {
            script += code == '\r' && *script == '\n';
            trim_end(out, " ");
            text_append_code(out, '\n');
            column = 0;
            continue;
        }
        do {
            append_character(out, code == '\t' ? ' ' : code);
        } while (++column % TAB_WIDTH != 0 && code == '\t');
    }
    trim_end(out, " \n");
}

void field_tidy_string(const Field *field, const char *string, Text *out)
{
    *out = (Text){ 0 };
    text_append(out, "", 0);
    if (field->kind == FIELD_TEXT)
        tidy_script(string, out);
    while (field->kind == FIELD_NAME && *string)
        append_character(out, next_character(&string));
}

/* Nearly every string is, and this is far quicker to see than to make the tidy form and compare. */
static bool is_plainly_tidy(const char *string)
{
    for (const char *at = string;; at++) {
        const char *line = at;
        while ((uint8_t)*at >= ' ' && (uint8_t)*at <= '~')
            at++;
        if (at > line && at[-1] == ' ')
            return false;
        if (*at != '\n')
            return !*at && (at > line || at == string);
    }
}

static void tidy_string(const Field *field, void *record)
{
    if (is_plainly_tidy(field_string(field, record)))
        return;
    Text tidy;
    field_tidy_string(field, field_string(field, record), &tidy);
    if (field->kind == FIELD_NAME)
        string_fit(field_member(field, record), field->size, tidy.items);
    else if (strcmp(tidy.items, field_string(field, record)) != 0)
        string_replace(field_member(field, record), tidy.items);
    ARRAY_FREE(&tidy);
}

void record_tidy_head(const RecordType *type, void *record)
{
    FIELD_EACH (field, type) {
        if (field->kind == FIELD_NAME || field->kind == FIELD_TEXT)
            tidy_string(field, record);
        else if (field->kind == FIELD_RECORD)
            record_tidy(field->type, field_member(field, record));
    }
}

void record_tidy(const RecordType *type, void *record)
{
    record_tidy_head(type, record);
    FIELD_EACH (field, type)
        for (int i = 0; field->kind == FIELD_LIST && i < field_array(field, record).count; i++)
            record_tidy(field->type, field_item(field, record, i));
}
