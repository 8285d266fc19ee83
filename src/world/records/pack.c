/* Packed form: the version, then a record. A record is its fields, each a key, a count and that many values,
 * closed by an empty key. Numbers go seven bits to a byte, low bits first, with the sign in the lowest. */
#include "vrstudio/world/record.h"

#include <string.h>

enum { LONGEST_KEY = 63 };

typedef struct {
    const uint8_t *at, *end;
    int version;
    Error *err;
} Reader;

static void put_number(Bytes *out, int64_t number)
{
    uint64_t bits = (uint64_t)number << 1 ^ (number < 0 ? UINT64_MAX : 0);
    for (; bits >= 0x80; bits >>= 7)
        ARRAY_PUSH(out, (uint8_t)(bits | 0x80));
    ARRAY_PUSH(out, (uint8_t)bits);
}

static void put_bytes(Bytes *out, const void *data, size_t size)
{
    put_number(out, (int64_t)size);
    bytes_append(out, data, size);
}

static void put_record(Bytes *out, const RecordType *type, const void *record, int version);

static void put_array(Bytes *out, const Field *field, const void *record, int version)
{
    AnyArray array = field_array(field, record);
    put_number(out, array.count);
    if (field->kind == FIELD_BYTES)
        bytes_append(out, array.items, (size_t)array.count);
    for (int i = 0; field->kind == FIELD_NUMBERS && i < array.count; i++)
        put_number(out, ((const int32_t *)array.items)[i]);
    for (int i = 0; field->kind == FIELD_LIST && i < array.count; i++)
        put_record(out, field->type, field_item(field, record, i), version);
}

static void put_field(Bytes *out, const Field *field, const void *record, int version)
{
    put_bytes(out, field->key, strlen(field->key));
    if (field_is_plain(field)) {
        put_number(out, field_used(field, record));
        for (int i = 0; i < field_used(field, record); i++)
            put_number(out, field_get(field, record, i));
    } else if (field->kind == FIELD_NAME || field->kind == FIELD_TEXT) {
        put_bytes(out, field_string(field, record), strlen(field_string(field, record)));
    } else if (field->kind == FIELD_RECORD) {
        put_record(out, field->type, field_member(field, record), version);
    } else {
        put_array(out, field, record, version);
    }
}

static void put_record(Bytes *out, const RecordType *type, const void *record, int version)
{
    FIELD_EACH (field, type)
        if (!field_is_implied(field, record, version))
            put_field(out, field, record, version);
    put_number(out, 0);
}

void record_pack(const RecordType *type, const void *record, Bytes *out)
{
    int version = record_version(type, record);
    put_number(out, version);
    put_record(out, type, record, version);
}

uint64_t record_hash(const RecordType *type, const void *record)
{
    Bytes packed = { 0 };
    record_pack(type, record, &packed);
    uint64_t hash = bytes_hash(packed.items, (size_t)packed.count);
    ARRAY_FREE(&packed);
    return hash;
}

static bool damaged(Reader *in)
{
    return error_set(in->err, "The data is damaged or cut short");
}

static bool get_number(Reader *in, int64_t *number)
{
    uint64_t bits = 0;
    for (int shift = 0; shift < 64 && in->at < in->end; shift += 7) {
        uint8_t byte = *in->at++;
        bits |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            *number = (int64_t)(bits >> 1 ^ (bits & 1 ? UINT64_MAX : 0));
            return true;
        }
    }
    return damaged(in);
}

/* Whatever is counted takes at least a byte, so a count beyond the data is refused before any allocation. */
static bool get_count(Reader *in, int most, int *count)
{
    int64_t number;
    if (!get_number(in, &number))
        return false;
    if (number < 0 || number > most || number > in->end - in->at)
        return damaged(in);
    *count = (int)number;
    return true;
}

static bool get_string(Reader *in, char *buffer, int most)
{
    int length;
    if (!get_count(in, most, &length))
        return false;
    memcpy(buffer, in->at, (size_t)length);
    buffer[length] = '\0';
    in->at += length;
    return true;
}

static bool get_values(Reader *in, const Field *field, void *record)
{
    int count;
    if (!get_count(in, field_is_plain(field) ? field->count : field->limit, &count))
        return false;
    for (int i = 0; i < count; i++) {
        int64_t value;
        if (!get_number(in, &value) || !field_check_value(field, value, in->err))
            return false;
        if (field_is_plain(field))
            field_set(field, record, i, value);
        else
            ARRAY_PUSH((Numbers *)field_member(field, record), (int32_t)value);
    }
    return true;
}

static bool get_blob(Reader *in, const Field *field, void *member)
{
    int count;
    if (!get_count(in, field->limit, &count))
        return false;
    if (field->kind == FIELD_BYTES) {
        bytes_append(member, in->at, (size_t)count);
    } else {
        free(*(char **)member);
        *(char **)member = memcpy(memory_new((size_t)count + 1), in->at, (size_t)count);
    }
    in->at += count;
    return true;
}

static bool get_record(Reader *in, const RecordType *type, void *record);

static bool get_list(Reader *in, const Field *field, void *record)
{
    int count;
    if (!get_count(in, field->limit, &count))
        return false;
    for (int i = 0; i < count; i++)
        if (!get_record(in, field->type, field_add_item(field, record)))
            return false;
    return true;
}

static bool get_field(Reader *in, const Field *field, void *record)
{
    switch (field->kind) {
    case FIELD_NAME:
        return get_string(in, field_member(field, record), (int)field->size - 1);
    case FIELD_TEXT:
    case FIELD_BYTES:
        return get_blob(in, field, field_member(field, record));
    case FIELD_RECORD:
        return get_record(in, field->type, field_member(field, record));
    case FIELD_LIST:
        return get_list(in, field, record);
    default:
        return get_values(in, field, record);
    }
}

static bool get_record(Reader *in, const RecordType *type, void *record)
{
    FIELD_EACH (field, type)
        field_imply(field, record, in->version);
    char key[LONGEST_KEY + 1];
    while (get_string(in, key, LONGEST_KEY)) {
        if (!*key)
            return true;
        const Field *field = field_find(type, key);
        if (!field)
            return error_set(in->err,
                             "The data is damaged, or from a newer vrstudio: its %s has an unknown part",
                             type->name);
        if (!get_field(in, field, record))
            return false;
    }
    return false;
}

static bool get_version(Reader *in)
{
    int64_t version;
    if (!get_number(in, &version))
        return false;
    if (version < 1 || version > FORMAT_VERSION)
        return error_set(in->err, "The data is damaged, or from a newer vrstudio");
    in->version = (int)version;
    return true;
}

bool record_unpack(const RecordType *type, void *record, const uint8_t *data, size_t size, Error *err)
{
    Reader in = { data, size ? data + size : data, .err = err };
    record_init(type, record);
    if (get_version(&in) && get_record(&in, type, record) && (in.at == in.end || damaged(&in)) &&
        record_check(type, record, err))
        return true;
    record_free(type, record);
    return false;
}
