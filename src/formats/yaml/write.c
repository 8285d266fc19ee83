/* Records to YAML. A record of short values takes one line; any other takes a line to a field. */
#include "comments.h"
#include "packed.h"
#include "scalars.h"
#include "values.h"
#include "vrstudio/formats/file.h"
#include "vrstudio/formats/record_file.h"

#include <inttypes.h>
#include <string.h>

enum { INDENT = 2 };

typedef struct {
    Text *out;
    int version;
    const RecordType *type;
    const void *record;
    Comments comments;
    int indent;   /* of its keys */
    bool listed;  /* its first line starts with a dash */
    bool started; /* that line has been written */
} Writer;

static void put(const Writer *writer, const char *text)
{
    text_append(writer->out, text, strlen(text));
}

static void put_indent(const Writer *writer, int indent)
{
    for (int i = 0; i < indent; i += INDENT)
        put(writer, "  ");
}

static const Comment *find_comment(const Writer *writer, int key, CommentSide side)
{
    ARRAY_EACH (const Comment, comment, &writer->comments)
        if (comment->anchor.key == key && comment->anchor.item == 0 && comment->side == side)
            return comment;
    return NULL;
}

/* Returns the comment that ends the line of a key; the first line of a record can have the record's. */
static const Comment *comment_beside(const Writer *writer, int key)
{
    const Comment *own = find_comment(writer, key, COMMENT_BESIDE);
    return own || writer->started ? own : find_comment(writer, WHOLE_RECORD, COMMENT_BESIDE);
}

static void put_comment_line(const Writer *writer, const Comment *comment, int indent)
{
    put_indent(writer, indent);
    text_print(writer->out, "#%s\n", comment->text);
}

/* A line has room for one comment, so any others that stood beside the key go before it. */
static void put_comments_before(const Writer *writer, int key, const Comment *beside, int indent)
{
    ARRAY_EACH (const Comment, comment, &writer->comments)
        if (comment->anchor.key == key && comment->anchor.item == 0 && comment != beside)
            put_comment_line(writer, comment, indent);
}

/* Without a space after it, the reader would take the # for part of a value. */
static void end_line(const Writer *writer, const Comment *beside)
{
    if (beside)
        text_print(writer->out, " #%s%s", strchr(" \t#", *beside->text) ? "" : " ", beside->text);
    put(writer, "\n");
}

/* Starts the line of a key, after the comments that go before it, and returns the one that is to end it. */
static const Comment *start_line(Writer *writer, int key)
{
    const Comment *beside = comment_beside(writer, key);
    bool dash = writer->listed && !writer->started;
    int indent = writer->indent - dash * INDENT;
    if (!writer->started && key != WHOLE_RECORD)
        put_comments_before(writer, WHOLE_RECORD, beside, indent);
    put_comments_before(writer, key, beside, indent);
    put_indent(writer, indent);
    put(writer, dash ? "- " : "");
    writer->started = true;
    return beside;
}

static bool stays_escaped(const Writer *writer, const char *text)
{
    return writer->version == 1 && find_comment(writer, ESCAPED_EMOJI, COMMENT_BEFORE) &&
           scalar_has_emoji(string_or_empty(text));
}

static void put_string(const Writer *writer, const char *string, Company company)
{
    if (stays_escaped(writer, string))
        scalar_put_escaped(string, writer->out);
    else
        scalar_put_line(string, company, writer->out);
}

static void put_value(const Writer *writer, const Field *field, int64_t value, Company company)
{
    if (field->kind == FIELD_FLAG)
        put(writer, value ? "true" : "false");
    else if (field->kind == FIELD_CHOICE && field->names[value])
        scalar_put_line(field->names[value], company, writer->out);
    else
        text_print(writer->out, field->kind == FIELD_CHOICE ? "0x%02" PRIX64 : "%" PRId64, value);
}

static void put_set(const Writer *writer, const Field *field)
{
    int64_t bits = field_get(field, writer->record, 0);
    put(writer, "[");
    for (int bit = 0; bits >> bit; bit++) {
        if (bits >> bit & 1) {
            scalar_put_line(field->names[bit], AMONG_BRACKETS, writer->out);
            put(writer, bits >> bit > 1 ? ", " : "");
        }
    }
    put(writer, "]");
}

static void put_values(const Writer *writer, const Field *field, int first, int count)
{
    const Numbers *numbers = field->kind == FIELD_NUMBERS ? field_member(field, writer->record) : NULL;
    put(writer, "[");
    for (int i = first; i < first + count; i++) {
        put(writer, i > first ? ", " : "");
        put_value(writer, field, numbers ? numbers->items[i] : field_get(field, writer->record, i),
                  AMONG_BRACKETS);
    }
    put(writer, "]");
}

static void put_groups(const Writer *writer, const Field *field)
{
    put(writer, "[");
    for (int i = 0; i < field_used(field, writer->record); i += field->group) {
        put(writer, i ? ", " : "");
        put_values(writer, field, i, field->group);
    }
    put(writer, "]");
}

static bool is_short(const Field *field)
{
    return field_is_plain(field) || field->kind == FIELD_NAME ||
           (field->kind == FIELD_NUMBERS && !field->group);
}

static void put_short(const Writer *writer, const Field *field, Company company)
{
    Text name = { 0 };
    text_print(writer->out, "%s: ", field->key);
    if (field->kind == FIELD_NAME) {
        field_tidy_string(field, field_string(field, writer->record), &name);
        put_string(writer, name.items, company);
    } else if (field->kind == FIELD_SET) {
        put_set(writer, field);
    } else if (field->kind == FIELD_NUMBERS) {
        put_values(writer, field, 0, field_array(field, writer->record).count);
    } else if (field->group) {
        put_groups(writer, field);
    } else if (field->count > 1) {
        put_values(writer, field, 0, field_used(field, writer->record));
    } else {
        put_value(writer, field, field_get(field, writer->record, 0), company);
    }
    ARRAY_FREE(&name);
}

static void put_block(const Writer *writer, const char *text, const Comment *beside)
{
    put(writer, *text == ' ' || *text == '\n' ? " |2" : " |");
    end_line(writer, beside);
    for (size_t length; *text; text += length) {
        length = strcspn(text, "\n") + 1;
        put_indent(writer, length > 1 ? writer->indent + INDENT : 0);
        text_append(writer->out, text, length);
    }
}

static void put_text(const Writer *writer, const Field *field, const Comment *beside)
{
    Text text = { 0 };
    if (field->kind == FIELD_BYTES) {
        const Bytes *bytes = field_member(field, writer->record);
        if (!format_packed(field, bytes, writer->version, &text))
            format_words(field, bytes, &text);
    } else {
        field_tidy_string(field, field_string(field, writer->record), &text);
        text_append(&text, "\n", 1);
    }
    if (scalar_suits_block(string_or_empty(text.items)) && !stays_escaped(writer, text.items)) {
        put_block(writer, string_or_empty(text.items), beside);
    } else {
        put(writer, " ");
        put_string(writer, text.items, AMONG_LINES);
        end_line(writer, beside);
    }
    ARRAY_FREE(&text);
}

static int key_of(const Writer *writer, const Field *field)
{
    return (int)(field - writer->type->fields);
}

/* The comments on points are in the order of the points, so one pass serves them all. */
static void put_points(const Writer *writer, const Field *field)
{
    int next = 0;
    for (int item = 1; item * field->group <= field_array(field, writer->record).count; item++) {
        const Comment *beside = NULL;
        for (; next < writer->comments.count; next++) {
            const Comment *comment = &writer->comments.items[next];
            if (comment->anchor.key != key_of(writer, field) || comment->anchor.item == 0)
                continue;
            if (comment->anchor.item > item)
                break;
            if (comment->side == COMMENT_BESIDE && !beside)
                beside = comment;
            else
                put_comment_line(writer, comment, writer->indent);
        }
        put_indent(writer, writer->indent);
        put(writer, "- ");
        put_values(writer, field, (item - 1) * field->group, field->group);
        end_line(writer, beside);
    }
}

static bool can_be_written(const Writer *writer, const Field *field)
{
    return field->since <= writer->version && field_used(field, writer->record) > 0;
}

static bool has_comment(const Writer *writer, const Field *field)
{
    int key = key_of(writer, field);
    return find_comment(writer, key, COMMENT_BEFORE) || find_comment(writer, key, COMMENT_BESIDE);
}

/* A key that has a comment is written even if it has its default. */
static bool is_wanted(const Writer *writer, const Field *field)
{
    if (!field_is_implied(field, writer->record, writer->version))
        return true;
    return (has_comment(writer, field) || (field->required && field->required(writer->record))) &&
           can_be_written(writer, field);
}

/* A comment on a point that has gone stays with the list, and one on a key that has gone with the record. */
static void rehome(const Writer *writer, Comment *comment)
{
    const Field *field = &writer->type->fields[comment->anchor.key];
    if (!can_be_written(writer, field))
        *comment = (Comment){ { WHOLE_RECORD, 0 }, COMMENT_BEFORE, comment->text };
    else if (comment->anchor.item &&
             comment->anchor.item * field->group > field_array(field, writer->record).count)
        *comment = (Comment){ { comment->anchor.key, 0 }, COMMENT_BEFORE, comment->text };
}

/* Release it with ARRAY_FREE(&writer.comments). */
static Writer writer_within(const Writer *outer, const RecordType *type, const void *record)
{
    Writer writer = {
        outer->out, outer->version, type, record, comments_of(type, record), .indent = outer->indent + INDENT
    };
    ARRAY_EACH (Comment, comment, &writer.comments)
        if (comment->anchor.key >= 0)
            rehome(&writer, comment);
    return writer;
}

static bool fits_one_line(const Writer *writer)
{
    FIELD_EACH (field, writer->type)
        if (has_comment(writer, field) || (!is_short(field) && is_wanted(writer, field)))
            return false;
    return true;
}

static void put_one_line(const Writer *writer)
{
    const char *separator = "";
    put(writer, "{");
    FIELD_EACH (field, writer->type) {
        if (is_wanted(writer, field)) {
            put(writer, separator);
            put_short(writer, field, AMONG_BRACKETS);
            separator = ", ";
        }
    }
    put(writer, "}");
}

static void put_lines(Writer *writer);

static void put_item(const Writer *outer, const RecordType *type, const void *record)
{
    Writer writer = writer_within(outer, type, record);
    writer.listed = true;
    if (fits_one_line(&writer)) {
        const Comment *beside = start_line(&writer, WHOLE_RECORD);
        put_one_line(&writer);
        end_line(&writer, beside);
    } else {
        put_lines(&writer);
    }
    ARRAY_FREE(&writer.comments);
}

static void put_inner_record(const Writer *outer, const Field *field, const Comment *beside)
{
    Writer writer = writer_within(outer, field->type, field_member(field, outer->record));
    bool one_line = fits_one_line(&writer);
    if (one_line) {
        put(&writer, " ");
        put_one_line(&writer);
    }
    end_line(&writer, beside);
    if (!one_line)
        put_lines(&writer);
    ARRAY_FREE(&writer.comments);
}

static void put_long(const Writer *writer, const Field *field, const Comment *beside)
{
    text_print(writer->out, "%s:", field->key);
    if (field->kind == FIELD_RECORD) {
        put_inner_record(writer, field, beside);
    } else if ((field->kind == FIELD_TEXT || field->kind == FIELD_BYTES) &&
               !field_is_initial(field, writer->record)) {
        put_text(writer, field, beside);
    } else {
        end_line(writer, beside);
        if (field->kind == FIELD_NUMBERS)
            put_points(writer, field);
        for (int i = 0; field->kind == FIELD_LIST && i < field_array(field, writer->record).count; i++)
            put_item(writer, field->type, field_item(field, writer->record, i));
    }
}

static void put_lines(Writer *writer)
{
    FIELD_EACH (field, writer->type) {
        if (!is_wanted(writer, field))
            continue;
        const Comment *beside = start_line(writer, key_of(writer, field));
        if (is_short(field)) {
            put_short(writer, field, beside ? BEFORE_COMMENT : AMONG_LINES);
            end_line(writer, beside);
        } else {
            put_long(writer, field, beside);
        }
    }
}

void record_write(const RecordType *type, const void *record, const char *holds, Text *out)
{
    Writer file = { out, record_version(type, record), .indent = -INDENT };
    Writer writer = writer_within(&file, type, record);
    const Comment *beside = start_line(&writer, VERSION_KEY);
    text_print(out, "vrstudio: %d", writer.version);
    end_line(&writer, beside);
    if (holds) {
        beside = start_line(&writer, HOLDS_KEY);
        text_print(out, "holds: %s", holds);
        end_line(&writer, beside);
    } else {
        put_comments_before(&writer, HOLDS_KEY, NULL, 0);
    }
    put_lines(&writer);
    put_comments_before(&writer, END_OF_FILE, NULL, 0);
    ARRAY_FREE(&writer.comments);
}

bool record_save(const char *path, const RecordType *type, const void *record, const char *holds, Error *err)
{
    Text text = { 0 };
    record_write(type, record, holds, &text);
    bool good = file_save(path, text.items, (size_t)text.count, SAVE_PLAIN, err);
    ARRAY_FREE(&text);
    return good;
}
