#include "vrstudio/world/record.h"

#include <inttypes.h>
#include <string.h>

bool field_check_value(const Field *field, int64_t value, Error *err)
{
    if (value < field->min || value > field->max)
        return error_set(err, "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64, field->key,
                         field->min, field->max, value);
    return true;
}

static bool check_length(const Field *field, size_t length, const char *unit, Error *err)
{
    if (length > (size_t)field->limit)
        return error_set(err, "%s can hold at most %d %s", field->key, field->limit, unit);
    return true;
}

static bool check_name(const Field *field, const char *name, Error *err)
{
    for (; *name; name++)
        if ((uint8_t)*name < ' ')
            return error_set(err, "%s must be one line of plain text", field->key);
    return true;
}

static bool check_numbers(const Field *field, const Numbers *numbers, Error *err)
{
    ARRAY_EACH (const int32_t, number, numbers)
        if (!field_check_value(field, *number, err))
            return false;
    return check_length(field, (size_t)numbers->count, "numbers", err);
}

static bool check_bytes(const Field *field, const Bytes *bytes, Error *err)
{
    if (bytes->count % field->group != 0)
        return error_set(err, "%s must be whole words of %d bytes", field->key, field->group);
    return check_length(field, (size_t)bytes->count, "bytes", err);
}

static bool check_list(const Field *field, const void *record, Error *err)
{
    int count = field_array(field, record).count;
    if (count > field->limit)
        return error_set(err, "There is room for at most %d %s", field->limit, field->key);
    if (!field->type->numbered || count < 2)
        return true;

    uint8_t seen[MOST_ID / 8 + 1] = { 0 };
    for (int i = 0; i < count; i++) {
        int32_t id = record_id(field->type, field_item(field, record, i));
        if (!field_check_value(&field->type->fields[0], id, err))
            return false;
        if (seen[id / 8] >> id % 8 & 1)
            return error_set(err, "Two %s have the %s %d", field->key, field->type->fields[0].key, id);
        seen[id / 8] |= (uint8_t)(1 << id % 8);
    }
    return true;
}

static bool check_values(const Field *field, const void *record, Error *err)
{
    for (int i = 0, used = field_used(field, record); i < used; i++)
        if (!field_check_value(field, field_get(field, record, i), err))
            return false;
    return true;
}

bool field_check(const Field *field, const void *record, Error *err)
{
    switch (field->kind) {
    case FIELD_NAME:
        return check_name(field, field_string(field, record), err);
    case FIELD_TEXT:
        return check_length(field, strlen(field_string(field, record)), "bytes", err);
    case FIELD_NUMBERS:
        return check_numbers(field, field_member(field, record), err);
    case FIELD_BYTES:
        return check_bytes(field, field_member(field, record), err);
    case FIELD_RECORD:
        return record_check(field->type, field_member(field, record), err);
    case FIELD_LIST:
        return check_list(field, record, err);
    default:
        return check_values(field, record, err);
    }
}

static bool check_items(const Field *field, const void *record, Error *err)
{
    for (int i = 0; i < field_array(field, record).count; i++) {
        const void *item = field_item(field, record, i);
        if (!record_check(field->type, item, err)) {
            int32_t number = field->type->numbered ? record_id(field->type, item) : i + 1;
            return err && error_set(err, "%s %d: %s", field->type->name, number, err->message);
        }
    }
    return true;
}

static bool check_fields(const RecordType *type, const void *record, bool outer_lists, Error *err)
{
    FIELD_EACH (field, type)
        if (field_is_outer_list(field) == outer_lists &&
            !(field_check(field, record, err) &&
              (field->kind != FIELD_LIST || check_items(field, record, err))))
            return false;
    return true;
}

bool record_check_head(const RecordType *type, const void *record, Error *err)
{
    return check_fields(type, record, false, err) && (!type->check || type->check(record, err));
}

bool record_check(const RecordType *type, const void *record, Error *err)
{
    return check_fields(type, record, true, err) && record_check_head(type, record, err);
}
