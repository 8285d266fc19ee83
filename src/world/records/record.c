#include "vrstudio/world/record.h"

#include <string.h>

const Field *field_find(const RecordType *type, const char *key)
{
    char first = (char)(*key | ('a' - 'A')); /* keys begin with a small letter, and most differ in it */
    FIELD_EACH (field, type)
        if (*field->key == first && string_same(key, field->key))
            return field;
    return NULL;
}

bool field_always(const void *record)
{
    (void)record;
    return true;
}

void *field_member(const Field *field, const void *record)
{
    return (uint8_t *)record + field->offset;
}

bool field_is_plain(const Field *field)
{
    return field->kind <= FIELD_SET;
}

int64_t field_get(const Field *field, const void *record, int index)
{
    const void *values = field_member(field, record);
    switch (field->size) {
    case sizeof(uint8_t):
        return ((const uint8_t *)values)[index];
    case sizeof(uint16_t):
        return ((const uint16_t *)values)[index];
    case sizeof(int32_t):
        return ((const int32_t *)values)[index];
    default:
        return ((const int64_t *)values)[index];
    }
}

void field_set(const Field *field, void *record, int index, int64_t value)
{
    void *values = field_member(field, record);
    switch (field->size) {
    case sizeof(uint8_t):
        ((uint8_t *)values)[index] = (uint8_t)value;
        break;
    case sizeof(uint16_t):
        ((uint16_t *)values)[index] = (uint16_t)value;
        break;
    case sizeof(int32_t):
        ((int32_t *)values)[index] = (int32_t)value;
        break;
    default:
        ((int64_t *)values)[index] = value;
    }
}

int field_used(const Field *field, const void *record)
{
    return field->used ? field->used(record) : field->count;
}

const char *field_string(const Field *field, const void *record)
{
    const void *member = field_member(field, record);
    return field->kind == FIELD_NAME ? member : string_or_empty(*(char *const *)member);
}

/* Copied bytewise, since the member's real type is some other ARRAY. */
AnyArray field_array(const Field *field, const void *record)
{
    AnyArray array;
    memcpy(&array, field_member(field, record), sizeof array);
    return array;
}

void field_set_array(const Field *field, void *record, AnyArray array)
{
    memcpy(field_member(field, record), &array, sizeof array);
}

void *field_item(const Field *field, const void *record, int index)
{
    return (uint8_t *)field_array(field, record).items + (size_t)index * field->type->size;
}

void *field_add_item(const Field *field, void *record)
{
    AnyArray list = field_array(field, record);
    list.items = array_reserve(list.items, &list.capacity, ++list.count, field->type->size);
    field_set_array(field, record, list);
    void *item = field_item(field, record, list.count - 1);
    record_init(field->type, item);
    return item;
}

static bool grows(const Field *field)
{
    return field->kind == FIELD_NUMBERS || field->kind == FIELD_BYTES || field->kind == FIELD_LIST;
}

static size_t array_bytes(const Field *field, AnyArray array)
{
    size_t item = field->kind == FIELD_LIST      ? field->type->size
                  : field->kind == FIELD_NUMBERS ? sizeof(int32_t)
                                                 : 1;
    return (size_t)array.count * item;
}

static int64_t initial_value(const Field *field, int index)
{
    return index < FIELD_MOST_INITIALS ? field->initial[index] : 0;
}

bool field_is_initial(const Field *field, const void *record)
{
    int used = field_used(field, record);
    if (used == 0 || field_is_plain(field)) {
        for (int i = 0; i < used; i++)
            if (field_get(field, record, i) != initial_value(field, i))
                return false;
        return true;
    }
    if (field->kind == FIELD_RECORD) {
        FIELD_EACH (inner, field->type)
            if (!field_is_initial(inner, field_member(field, record)))
                return false;
        return true;
    }
    return grows(field) ? field_array(field, record).count == 0 : !*field_string(field, record);
}

void record_init(const RecordType *type, void *record)
{
    memset(record, 0, type->size);
    FIELD_EACH (field, type) {
        if (field->kind == FIELD_RECORD)
            record_init(field->type, field_member(field, record));
        for (int i = 0; i < field->count && i < FIELD_MOST_INITIALS; i++)
            if (field->initial[i])
                field_set(field, record, i, field->initial[i]);
    }
}

Bytes *record_comments(const RecordType *type, const void *record)
{
    return type->comments ? (void *)((const uint8_t *)record + type->comments) : NULL;
}

static void copy_array(const Field *field, void *to, const void *from)
{
    AnyArray array = field_array(field, from);
    array.items = array.count ? memory_copy(array.items, array_bytes(field, array)) : NULL;
    array.capacity = array.count;
    field_set_array(field, to, array);
    for (int i = 0; field->kind == FIELD_LIST && i < array.count; i++)
        record_copy(field->type, field_item(field, to, i), field_item(field, from, i));
}

void record_copy_head(const RecordType *type, void *to, const void *from)
{
    memcpy(to, from, type->size);
    Bytes *comments = record_comments(type, to);
    if (comments && comments->items)
        *comments = (Bytes){ memory_copy(comments->items, (size_t)comments->count), comments->count,
                             comments->count };
    FIELD_EACH (field, type) {
        if (field->kind <= FIELD_NAME) /* as most are, it is all within the struct */
            continue;
        if (field->kind == FIELD_TEXT)
            *(char **)field_member(field, to) = string_copy(field_string(field, from));
        else if (field->kind == FIELD_RECORD)
            record_copy(field->type, field_member(field, to), field_member(field, from));
        else if (field_is_outer_list(field))
            field_set_array(field, to, (AnyArray){ 0 });
        else if (grows(field))
            copy_array(field, to, from);
    }
}

void record_copy(const RecordType *type, void *to, const void *from)
{
    record_copy_head(type, to, from);
    FIELD_EACH (field, type)
        if (field_is_outer_list(field))
            copy_array(field, to, from);
}

static bool is_all_head(const RecordType *type)
{
    FIELD_EACH (field, type)
        if (field_is_outer_list(field))
            return false;
    return true;
}

void record_swap_heads(const RecordType *type, void *a, void *b)
{
    if (is_all_head(type)) {
        memory_swap(a, b, type->size);
        return;
    }
    if (type->comments)
        memory_swap(record_comments(type, a), record_comments(type, b), sizeof(Bytes));
    FIELD_EACH (field, type)
        if (!field_is_outer_list(field))
            memory_swap(field_member(field, a), field_member(field, b), (size_t)field->count * field->size);
}

void record_free(const RecordType *type, void *record)
{
    FIELD_EACH (field, type) {
        if (field->kind <= FIELD_NAME)
            continue;
        for (int i = 0; field->kind == FIELD_LIST && i < field_array(field, record).count; i++)
            record_free(field->type, field_item(field, record, i));
        if (field->kind == FIELD_TEXT)
            free(*(char **)field_member(field, record));
        else if (field->kind == FIELD_RECORD)
            record_free(field->type, field_member(field, record));
        else if (grows(field))
            free(field_array(field, record).items);
    }
    if (type->comments)
        free(record_comments(type, record)->items);
    memset(record, 0, type->size);
}

static bool arrays_equal(const Field *field, const void *a, const void *b)
{
    AnyArray first = field_array(field, a);
    AnyArray second = field_array(field, b);
    if (first.count != second.count)
        return false;
    if (field->kind != FIELD_LIST)
        return first.count == 0 || memcmp(first.items, second.items, array_bytes(field, first)) == 0;
    for (int i = 0; i < first.count; i++)
        if (!record_equal(field->type, field_item(field, a, i), field_item(field, b, i)))
            return false;
    return true;
}

static bool fields_equal(const Field *field, const void *a, const void *b)
{
    size_t used = (size_t)field_used(field, a);
    if (used == 0 || field_is_plain(field))
        return memcmp(field_member(field, a), field_member(field, b), used * field->size) == 0;
    if (field->kind == FIELD_RECORD)
        return record_equal(field->type, field_member(field, a), field_member(field, b));
    return grows(field) ? arrays_equal(field, a, b)
                        : strcmp(field_string(field, a), field_string(field, b)) == 0;
}

bool record_heads_equal(const RecordType *type, const void *a, const void *b)
{
    FIELD_EACH (field, type)
        if (!field_is_outer_list(field) && !fields_equal(field, a, b))
            return false;
    return true;
}

bool record_equal(const RecordType *type, const void *a, const void *b)
{
    FIELD_EACH (field, type)
        if (!fields_equal(field, a, b))
            return false;
    return true;
}

int32_t record_id(const RecordType *type, const void *record)
{
    return (int32_t)field_get(&type->fields[0], record, 0);
}
