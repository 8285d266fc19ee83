/* How large a record is, for the limit on a world's size. */
#include "vrstudio/world/record.h"

#include <string.h>

/* What a file spends on each. */
enum { PER_BYTE = 3, PER_NUMBER = 8, PER_LINE = 12 };

static int64_t text_size(const char *text)
{
    int64_t size = (int64_t)strlen(text);
    for (; (text = strchr(text, '\n')); text++)
        size += PER_LINE - 1;
    return size;
}

int64_t record_head_size(const RecordType *type, const void *record)
{
    const Bytes *comments = record_comments(type, record);
    int64_t size = (int64_t)type->size + (comments ? comments->count : 0);
    FIELD_EACH (field, type) {
        if (field->kind <= FIELD_NAME) /* as most are, it is all within the struct */
            continue;
        if (field->kind == FIELD_TEXT)
            size += text_size(field_string(field, record));
        else if (field->kind == FIELD_RECORD)
            size += record_size(field->type, field_member(field, record)) - (int64_t)field->type->size;
        else if (field->kind == FIELD_BYTES || field->kind == FIELD_NUMBERS)
            size += (int64_t)field_array(field, record).count *
                    (field->kind == FIELD_BYTES ? PER_BYTE : PER_NUMBER);
        for (int i = 0; field->inner && i < field_array(field, record).count; i++)
            size += record_size(field->type, field_item(field, record, i));
    }
    return size;
}

int64_t record_size(const RecordType *type, const void *record)
{
    int64_t size = record_head_size(type, record);
    FIELD_EACH (field, type)
        for (int i = 0; field_is_outer_list(field) && i < field_array(field, record).count; i++)
            size += record_size(field->type, field_item(field, record, i));
    return size;
}
