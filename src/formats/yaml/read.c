/* YAML to records. Each function starts at the first event of its value and stops at the last. Keys come in
 * any order, so whether a field suits its record is settled when the record closes. */
#include "read.h"

#include "packed.h"
#include "typed.h"
#include "values.h"
#include "vrstudio/formats/file.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_FIELDS = 64, MOST_SET_VALUES = 64, VERSION_SEARCH_BYTES = 1 << 20 };

/* What a file said of a field. */
typedef struct {
    int line; /* 0 if nothing */
    int values;
    bool empty;
} Given;

typedef struct {
    const RecordType *type;
    void *record;
    int line;
    FileHead *head;  /* for the outermost record; otherwise NULL */
    bool cut_script; /* the last value was a script that a comma seems to have ended */
    Given given[MOST_FIELDS];
} Reading;

static bool at_line(Error *err, int line)
{
    error_locate(err, line, 0);
    return false;
}

static bool step(Events *in)
{
    if (!events_next(in))
        return false;
    typed_collect_comments(in);
    return true;
}

static int occurrences(const char *text, char wanted)
{
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

static bool read_value(Events *in, const Field *field, void *record, Given *given)
{
    int64_t value;
    if (!events_text(in))
        return refuse(in, "%s has brackets or keys where a single value should be", field->key);
    if (!parse_value(field, events_text(in), &value, in->err))
        return at_line(in->err, events_line(in));

    int index = given->values++;
    int most = field->kind == FIELD_SET       ? MOST_SET_VALUES
               : field->kind == FIELD_NUMBERS ? field->limit
                                              : field->count;
    if (index >= most)
        return refuse(in, "%s has too many values: the most is %d", field->key,
                      index / (field->kind == FIELD_NUMBERS && field->group ? field->group : 1));
    if (field->kind == FIELD_SET)
        field_set(field, record, 0, field_get(field, record, 0) | value);
    else if (field->kind == FIELD_NUMBERS)
        ARRAY_PUSH((Numbers *)field_member(field, record), (int32_t)value);
    else
        field_set(field, record, index, value);
    return true;
}

static bool read_group(Events *in, const Field *field, void *record, Given *given)
{
    int before = given->values;
    if (events_at(in, YAML_SEQUENCE_START_EVENT))
        for (;;) {
            if (!step(in))
                return false;
            if (events_at(in, YAML_SEQUENCE_END_EVENT))
                break;
            if (!read_value(in, field, record, given))
                return false;
        }
    return given->values == before + field->group ||
           refuse(in, "Each of the %s must be %d numbers in brackets", field->key, field->group);
}

static bool read_values(Events *in, const Field *field, void *record, Given *given)
{
    if (field->kind == FIELD_SET)
        field_set(field, record, 0, 0);
    if (!events_at(in, YAML_SEQUENCE_START_EVENT))
        return read_value(in, field, record, given);
    while (step(in)) {
        if (events_at(in, YAML_SEQUENCE_END_EVENT))
            return true;
        int point = field->kind == FIELD_NUMBERS && field->group ? given->values / field->group + 1 : 0;
        comments_reach(&in->comments, in->comments.home, (Anchor){ in->comments.anchor.key, point });
        if (!(field->group ? read_group : read_value)(in, field, record, given))
            return false;
    }
    return false;
}

static bool read_name(Events *in, const Field *field, void *record)
{
    if (strlen(events_text(in)) >= field->size)
        return refuse(in, "%s can hold at most %zu bytes", field->key, field->size - 1);
    string_fit(field_member(field, record), field->size, events_text(in));
    return true;
}

static bool read_script(Events *in, const Field *field, Reading *reading)
{
    const char *text = events_text(in);
    if (typed_comment_swallows(in))
        return refuse(in,
                      "YAML would join this script's lines, and a ; comment would swallow the next; put it "
                      "under \"%s: |\"",
                      field->key);
    reading->cut_script = events_unquoted(in) && occurrences(text, '(') > occurrences(text, ')');
    string_replace(field_member(field, reading->record), text);
    return true;
}

static bool read_bytes(Events *in, const Field *field, void *record)
{
    bool block = in->event.data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    const char *text = events_text(in);
    return (is_packed(field, text) ? parse_packed : parse_words)(field, text, field_member(field, record),
                                                                 in->err) ||
           at_line(in->err, events_line(in) + (block ? 1 + in->err->line : 0));
}

static bool read_record(Events *in, const RecordType *type, void *record, FileHead *head);

static bool read_list(Events *in, const Field *field, void *record)
{
    if (!events_at(in, YAML_SEQUENCE_START_EVENT))
        return refuse(in, "%s must be a list, with a dash before each %s", field->key, field->type->name);
    uint8_t seen[MOST_ID / 8 + 1] = { 0 };
    while (step(in)) {
        if (events_at(in, YAML_SEQUENCE_END_EVENT))
            return true;
        if (field_array(field, record).count == field->limit)
            return refuse(in, "There is room for at most %d %s", field->limit, field->key);
        AnyArray list = field_array(field, record);
        if (list.count == list.capacity && !memory_can_spare(4 * (size_t)list.count * field->type->size))
            return refuse(in, "There is not enough memory for so many %s", field->key);
        int line = events_line(in);
        void *item = field_add_item(field, record);
        Bytes *comments = record_comments(field->type, item);
        comments_reach(&in->comments, comments, (Anchor){ WHOLE_RECORD, 0 });
        if (!read_record(in, field->type, item, NULL))
            return false;
        comments_close(&in->comments, comments, (Anchor){ WHOLE_RECORD, 0 });
        if (!field->type->numbered)
            continue;
        int32_t id = record_id(field->type, item);
        if (seen[id / 8] >> id % 8 & 1)
            return field_check(field, record, in->err) || at_line(in->err, line);
        seen[id / 8] |= (uint8_t)(1 << id % 8);
    }
    return false;
}

static const char *hash_advice(const Field *field)
{
    if (field->meaning != MEANS_NUMBER)
        return "A color is a number from 0 to 255, and \"palette\" says what those look like";
    return field->kind == FIELD_CHOICE ? "Put the value in quotes, or a space after the #"
                                       : "Leave the # out, or put a space after it";
}

static bool read_field(Events *in, const Field *field, Reading *reading, Given *given)
{
    void *record = reading->record;
    bool names_a_key = field->kind == FIELD_CHOICE && events_text(in) && *events_text(in) == '~';
    bool is_text = field->kind == FIELD_NAME || field->kind == FIELD_TEXT || field->kind == FIELD_BYTES;
    if (is_text && typed_hash_cuts(in))
        return refuse(in,
                      "A # would cut this text short; put the text in quotes, or a script under \"fcl: |\". "
                      "If a comment starts there, put a space after the #");
    if (events_text(in) && !*events_text(in) && typed_hash_cuts(in))
        return refuse(in, "%s has no value, since # starts a comment. %s", field->key, hash_advice(field));
    given->empty = events_unquoted(in) && spells_nothing(events_text(in)) && !names_a_key;
    if (given->empty)
        return true;
    if (field_is_plain(field) || field->kind == FIELD_NUMBERS)
        return read_values(in, field, record, given);
    if (field->kind == FIELD_RECORD)
        return read_record(in, field->type, field_member(field, record), NULL);
    if (field->kind == FIELD_LIST)
        return read_list(in, field, record);
    if (!events_text(in))
        return refuse(in, "%s must be text; put it in quotes, or on its own lines under \"%s: |\"",
                      field->key, field->key);
    if (field->kind == FIELD_NAME)
        return read_name(in, field, record);
    return field->kind == FIELD_TEXT ? read_script(in, field, reading) : read_bytes(in, field, record);
}

static bool refuse_key(Events *in, const Reading *reading)
{
    enum { MOST_SLIPS = 2 };
    const char *key = events_text(in);
    if (reading->cut_script)
        return refuse(
            in, "A comma cuts this script short; put it in quotes, or on its own lines under \"fcl: |\"");
    if (strchr(key, ':'))
        return refuse(in, "Unknown key \"%.60s\"; put a space after the colon", key);
    const Field *nearest = NULL;
    int least = MOST_SLIPS + 1;
    FIELD_EACH (field, reading->type) {
        int distance = string_slips(key, field->key);
        if (distance < least && distance < (int)strlen(field->key)) {
            least = distance;
            nearest = field;
        }
    }
    if (nearest)
        return refuse(in, "Unknown key \"%.60s\" in this %s; did you mean \"%s\"?", key, reading->type->name,
                      nearest->key);
    return refuse(in, "Unknown key \"%.60s\" in this %s", key, reading->type->name);
}

static bool read_holds(Events *in, FileHead *head)
{
    if (head->holds_line)
        return refuse(in, "holds is given twice, first on line %d", head->holds_line);
    head->holds_line = events_line(in);
    if (!step(in))
        return false;
    if (!events_text(in))
        return refuse(in, "holds must be one word");
    string_fit(head->holds, sizeof head->holds, events_text(in));
    return true;
}

static bool check_version(Events *in, FileHead *head)
{
    int64_t version;
    head->versioned = true;
    if (!events_text(in) || !parse_number(events_text(in), &version) || version < 1)
        return refuse(in, "vrstudio must be the version of the format, such as %d", FORMAT_VERSION);
    if (version > FORMAT_VERSION)
        return refuse(in,
                      "This file has format version %" PRId64
                      " and needs a newer vrstudio; this one reads up to %d",
                      version, FORMAT_VERSION);
    in->version = (int)version;
    return true;
}

/* The version takes the spare place after the fields. */
static bool read_pair(Events *in, Reading *reading)
{
    const char *key = events_text(in);
    if (!key)
        return refuse(in, "A key must be a word, not a list or a record");
    const Field *field = field_find(reading->type, key);
    bool holds = reading->head && string_same(key, "holds");
    if (!field && !holds && !(reading->head && string_same(key, "vrstudio")))
        return refuse_key(in, reading);
    Bytes *comments = record_comments(reading->type, reading->record);
    Anchor anchor = { field ? (int)(field - reading->type->fields) : holds ? HOLDS_KEY : VERSION_KEY, 0 };
    comments_reach(&in->comments, comments, anchor);
    if (holds)
        return read_holds(in, reading->head);

    Given *given = &reading->given[field ? field - reading->type->fields : reading->type->field_count];
    if (given->line)
        return refuse(in, "%s is given twice, first on line %d", key, given->line);
    given->line = events_line(in);
    reading->cut_script = false;
    bool good =
        step(in) && (field ? read_field(in, field, reading, given) : check_version(in, reading->head));
    comments_close(&in->comments, comments, anchor);
    return good;
}

/* Returns "pyramid" for a record that has a type, and otherwise "entrance" or the like. */
static const char *sort_of(const Reading *reading)
{
    const Field *type = field_find(reading->type, "type");
    if (!type || type->kind != FIELD_CHOICE || !reading->given[type - reading->type->fields].values)
        return reading->type->name;
    return string_or_empty(type->names[field_get(type, reading->record, 0)]);
}

static bool settle_count(const Reading *reading, const Field *field, int values, Error *err)
{
    int used = field_used(field, reading->record);
    int group = field->group ? field->group : 1;
    if (!field_is_plain(field) || field->kind == FIELD_SET || values == used)
        return true;
    if (values != 1 || !field->spreads)
        return error_set(err, "%s must have %d %s for this %s, not %d", field->key, used / group,
                         field->group ? field->key
                         : used == 1  ? "value"
                                      : "values",
                         sort_of(reading), values / group);
    for (int i = 1; i < used; i++)
        field_set(field, reading->record, i, field_get(field, reading->record, 0));
    return true;
}

static bool settle_field(const Reading *reading, const Field *field, Error *err)
{
    const Given *given = &reading->given[field - reading->type->fields];
    if (!given->line && !field->required)
        return true;
    bool used = field_used(field, reading->record) > 0;
    bool no_items = field->kind == FIELD_LIST && field_is_initial(field, reading->record);
    if (!given->line || given->empty || (no_items && used))
        return !used || !field->required || !field->required(reading->record) ||
               error_at(err, given->line ? given->line : reading->line, 0, "This %s needs its \"%s\"",
                        sort_of(reading), field->key);
    if (!used)
        return error_at(err, given->line, 0, "A %s has no \"%s\"", sort_of(reading), field->key);
    return (settle_count(reading, field, given->values, err) && field_check(field, reading->record, err)) ||
           at_line(err, given->line);
}

/* A rule that spans fields is laid at the first key that its message mentions. */
static int line_of_fault(const Reading *reading, const char *message)
{
    for (int i = 0; i < reading->type->field_count; i++)
        if (reading->given[i].line && strstr(message, reading->type->fields[i].key))
            return reading->given[i].line;
    return reading->line;
}

static bool settle_record(const Reading *reading, int version, Error *err)
{
    record_tidy_head(reading->type, reading->record);
    FIELD_EACH (field, reading->type) {
        if (!reading->given[field - reading->type->fields].values)
            field_imply(field, reading->record, version);
        if (!settle_field(reading, field, err))
            return false;
    }
    return !reading->type->check || reading->type->check(reading->record, err) ||
           at_line(err, line_of_fault(reading, err->message));
}

static bool read_record(Events *in, const RecordType *type, void *record, FileHead *head)
{
    assert(type->field_count < MOST_FIELDS);
    if (!events_at(in, YAML_MAPPING_START_EVENT))
        return refuse(in, "Each %s must be keys with values, such as \"%s: ...\"", type->name,
                      type->fields[type->numbered ? 0 : type->field_count - 1].key);
    Reading reading = { .type = type, .record = record, .line = events_line(in), .head = head };
    while (step(in)) {
        if (events_at(in, YAML_MAPPING_END_EVENT))
            return settle_record(&reading, in->version, in->err);
        if (!read_pair(in, &reading))
            return false;
    }
    return false;
}

static bool lacks_version(Error *err)
{
    return error_at(err, 1, 0, "This is not a world: it has no line \"vrstudio: %d\"", FORMAT_VERSION);
}

static bool find_version(Events *in, FileHead *head)
{
    if (!events_begin(in))
        return false;
    if (events_at(in, YAML_STREAM_END_EVENT))
        return error_at(in->err, 1, 0, "The file is empty");
    for (bool keyed = events_at(in, YAML_MAPPING_START_EVENT); keyed;) {
        if (!events_next(in))
            return false;
        if (events_at(in, YAML_MAPPING_END_EVENT))
            break;
        bool found = events_text(in) && string_same(events_text(in), "vrstudio");
        if (!events_skip(in) || !events_next(in))
            return false;
        if (found)
            return check_version(in, head);
        if (!events_skip(in))
            return false;
    }
    return lacks_version(in->err);
}

/* Looks for the version before all else, so that a newer file is refused as that and not for a new key. Only
 * the start of a large file is searched, or one that is no world would take long to refuse. */
static bool may_be_read(Events *whole, FileHead *head)
{
    Events in;
    events_open(&in, whole->data, whole->size < VERSION_SEARCH_BYTES ? whole->size : VERSION_SEARCH_BYTES,
                whole->err);
    bool good = find_version(&in, head) || in.fed == VERSION_SEARCH_BYTES;
    if (!good)
        events_explain(&in);
    whole->version = in.version;
    events_close(&in);
    return good;
}

static bool is_merged(const Events *in)
{
    int line = typed_conflict_line(in->data, in->size);
    return !line || error_at(in->err, line, 0,
                             "This is a merge conflict; keep the lines that you want, and take out those "
                             "with <<<<<<<, ======= and >>>>>>>");
}

static bool read_document(Events *in, const RecordType *type, void *record, FileHead *head)
{
    if (!events_begin(in))
        return false;
    typed_collect_comments(in);
    comments_reach(&in->comments, record_comments(type, record), (Anchor){ WHOLE_RECORD, 0 });
    if (!read_record(in, type, record, head))
        return false;
    while (step(in)) {
        if (events_at(in, YAML_STREAM_END_EVENT)) {
            comments_reach(&in->comments, record_comments(type, record), (Anchor){ END_OF_FILE, 0 });
            return head->versioned || lacks_version(in->err);
        }
        if (events_at(in, YAML_DOCUMENT_START_EVENT))
            return refuse(in, "A second YAML document starts here; a file holds only one");
    }
    return false;
}

bool record_read(const RecordType *type, void *record, const uint8_t *data, size_t size, FileHead *head,
                 Error *err)
{
    Error ignored;
    Events in;
    *head = (FileHead){ 0 };
    record_init(type, record);
    err = err ? err : &ignored;
    events_open(&in, data, size, err);
    bool good = is_merged(&in) && may_be_read(&in, head) && read_document(&in, type, record, head);
    if (!good)
        events_explain(&in);
    events_close(&in);
    if (!good)
        record_free(type, record);
    return good;
}

bool record_load(const char *path, const RecordType *type, void *record, const char *holds, Error *err)
{
    Bytes file;
    FileHead head = { 0 };
    memset(record, 0, type->size);
    bool good = file_read(path, MOST_FILE_BYTES, &file, err) &&
                record_read(type, record, file.items, (size_t)file.count, &head, err);
    ARRAY_FREE(&file);
    if (!good || string_same(head.holds, string_or_empty(holds)))
        return good;
    record_free(type, record);
    return error_at(err, head.holds_line ? head.holds_line : 1, 0, "This file does not hold %s",
                    holds ? holds : "a world");
}
