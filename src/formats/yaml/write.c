/* Records to YAML. A record of short values takes one line; any other takes a line to a field. */
#include "values.h"
#include "vrstudio/formats/file.h"
#include "vrstudio/formats/record_file.h"

#include <inttypes.h>
#include <string.h>
#include <yaml.h>

typedef struct {
    yaml_emitter_t emitter;
    int version;
} Writer;

static int append_output(void *out, unsigned char *buffer, size_t size)
{
    text_append(out, (const char *)buffer, size);
    return 1;
}

/* Strings are tidied into sound UTF-8 and the output is memory, so only memory can run out. */
static void emit(Writer *out, int made, yaml_event_t *event)
{
    if (!made || !yaml_emitter_emit(&out->emitter, event))
        abort();
}

static void put_scalar(Writer *out, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    int length = (int)strlen(text);
    emit(out,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, length, 1, 1, style),
         &event);
}

static void put_word(Writer *out, const char *word)
{
    put_scalar(out, word, YAML_PLAIN_SCALAR_STYLE);
}

static void put_string(Writer *out, const char *string)
{
    put_scalar(out, string, needs_quotes(string) ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

static void put_number(Writer *out, int64_t number, bool hexadecimal)
{
    char text[24];
    snprintf(text, sizeof text, hexadecimal ? "0x%02" PRIX64 : "%" PRId64, number);
    put_word(out, text);
}

static void open_list(Writer *out, yaml_sequence_style_t style)
{
    yaml_event_t event;
    emit(out, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style), &event);
}

static void close_list(Writer *out)
{
    yaml_event_t event;
    emit(out, yaml_sequence_end_event_initialize(&event), &event);
}

static void open_mapping(Writer *out, yaml_mapping_style_t style)
{
    yaml_event_t event;
    emit(out, yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, style), &event);
}

static void close_mapping(Writer *out)
{
    yaml_event_t event;
    emit(out, yaml_mapping_end_event_initialize(&event), &event);
}

static void put_value(Writer *out, const Field *field, int64_t value)
{
    if (field->kind == FIELD_FLAG)
        put_word(out, value ? "true" : "false");
    else if (field->kind == FIELD_CHOICE && field->names[value])
        put_string(out, field->names[value]);
    else
        put_number(out, value, field->kind == FIELD_CHOICE);
}

static void put_set(Writer *out, const Field *field, int64_t bits)
{
    open_list(out, YAML_FLOW_SEQUENCE_STYLE);
    for (int bit = 0; bits >> bit; bit++)
        if (bits >> bit & 1)
            put_string(out, field->names[bit]);
    close_list(out);
}

static void put_values(Writer *out, const Field *field, const void *record)
{
    const Numbers *numbers = field->kind == FIELD_NUMBERS ? field_member(field, record) : NULL;
    open_list(out, numbers && field->group ? YAML_BLOCK_SEQUENCE_STYLE : YAML_FLOW_SEQUENCE_STYLE);
    for (int i = 0; i < (numbers ? numbers->count : field_used(field, record)); i++) {
        if (field->group && i % field->group == 0)
            open_list(out, YAML_FLOW_SEQUENCE_STYLE);
        put_value(out, field, numbers ? numbers->items[i] : field_get(field, record, i));
        if (field->group && (i + 1) % field->group == 0)
            close_list(out);
    }
    close_list(out);
}

static void put_text(Writer *out, const Field *field, const void *record)
{
    Text text = { 0 };
    if (field->kind == FIELD_BYTES)
        format_words(field, field_member(field, record), &text);
    else
        field_tidy_string(field, field_string(field, record), &text);
    if (field->kind == FIELD_TEXT)
        text_append(&text, "\n", 1);
    if (field->kind == FIELD_NAME)
        put_string(out, text.items);
    else
        put_scalar(out, string_or_empty(text.items), YAML_LITERAL_SCALAR_STYLE);
    ARRAY_FREE(&text);
}

static void put_record(Writer *out, const RecordType *type, const void *record);

static void put_list(Writer *out, const Field *field, const void *record)
{
    open_list(out, YAML_BLOCK_SEQUENCE_STYLE);
    for (int i = 0; i < field_array(field, record).count; i++)
        put_record(out, field->type, field_item(field, record, i));
    close_list(out);
}

static void put_field(Writer *out, const Field *field, const void *record)
{
    put_word(out, field->key);
    if (field->kind == FIELD_SET)
        put_set(out, field, field_get(field, record, 0));
    else if (field_is_plain(field) && field->count == 1)
        put_value(out, field, field_get(field, record, 0));
    else if (field_is_plain(field) || field->kind == FIELD_NUMBERS)
        put_values(out, field, record);
    else if (field->kind == FIELD_RECORD)
        put_record(out, field->type, field_member(field, record));
    else if (field->kind == FIELD_LIST)
        put_list(out, field, record);
    else
        put_text(out, field, record);
}

static void put_fields(Writer *out, const RecordType *type, const void *record)
{
    FIELD_EACH (field, type)
        if (!field_is_implied(field, record, out->version) ||
            (field->required && field->required(record) && field_used(field, record)))
            put_field(out, field, record);
}

static bool fits_one_line(const RecordType *type, const void *record)
{
    FIELD_EACH (field, type)
        if (!field_is_plain(field) && field->kind != FIELD_NAME &&
            (field->kind != FIELD_NUMBERS || field->group) && !field_is_initial(field, record))
            return false;
    return true;
}

static void put_record(Writer *out, const RecordType *type, const void *record)
{
    open_mapping(out, fits_one_line(type, record) ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
    put_fields(out, type, record);
    close_mapping(out);
}

void record_write(const RecordType *type, const void *record, const char *holds, Text *out)
{
    Writer writer = { .version = record_version(type, record) };
    yaml_event_t event;
    if (!yaml_emitter_initialize(&writer.emitter))
        abort();
    yaml_emitter_set_output(&writer.emitter, append_output, out);
    yaml_emitter_set_width(&writer.emitter, -1);
    yaml_emitter_set_unicode(&writer.emitter, 1);
    emit(&writer, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(&writer, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);

    open_mapping(&writer, YAML_BLOCK_MAPPING_STYLE);
    put_word(&writer, "vrstudio");
    put_number(&writer, writer.version, false);
    if (holds) {
        put_word(&writer, "holds");
        put_word(&writer, holds);
    }
    put_fields(&writer, type, record);
    close_mapping(&writer);

    emit(&writer, yaml_document_end_event_initialize(&event, 1), &event);
    emit(&writer, yaml_stream_end_event_initialize(&event), &event);
    yaml_emitter_delete(&writer.emitter);
}

bool record_save(const char *path, const RecordType *type, const void *record, const char *holds, Error *err)
{
    Text text = { 0 };
    record_write(type, record, holds, &text);
    bool good = file_save(path, text.items, (size_t)text.count, SAVE_PLAIN, err);
    ARRAY_FREE(&text);
    return good;
}
