/* record.h: structs described by tables, one row to a field. Files, dialogs, checks, undo and packing all
 * work from these rows, so a new member of a record needs a row and nothing else. */
#pragma once

#include "vrstudio/base/caption.h"
#include "vrstudio/base/text.h"
#include "vrstudio/world/features.h"

#include <stddef.h>

typedef enum {
    FIELD_NUMBER,  /* `count` whole numbers side by side: uint8_t, uint16_t, int32_t or int64_t */
    FIELD_FLAG,    /* bool */
    FIELD_CHOICE,  /* a number or enum, 0 to max, known by `names` */
    FIELD_SET,     /* a number whose bits are known by `names` */
    FIELD_NAME,    /* a char array holding one line of UTF-8 */
    FIELD_TEXT,    /* an owned char *, NULL when empty, of at most `limit` bytes */
    FIELD_NUMBERS, /* Numbers, at most `limit` */
    FIELD_BYTES,   /* Bytes, at most `limit`, in whole words of `group` */
    FIELD_RECORD,  /* a struct of `type` */
    FIELD_LIST,    /* an ARRAY of at most `limit` structs of `type` */
} FieldKind;

/* What a number stands for, where a dialog should show more than its digits. */
typedef enum { MEANS_NUMBER, MEANS_SHADE, MEANS_PALETTE_ENTRY } Meaning;

enum {
    FIELD_MOST_INITIALS = 6,
    MOST_ID = 32767,
    FORMAT_VERSION = 2, /* the newest, of files and of packed records alike */
};

typedef struct RecordType RecordType;

typedef struct {
    const char *key;   /* in files; a row's key never changes once released */
    int since;         /* the version of the format that brought it; in an older file it is zero or empty */
    bool timeless;     /* though not if this is set: then it has its default there too */
    Caption label;     /* in dialogs */
    Caption hint;      /* in dialogs; may be NULL */
    const char *parts; /* in dialogs: a letter for each of several values; NULL means XYZ, or AB... */
    Meaning meaning;
    Feature needs; /* in a world without it the field must keep its default, and forms leave it out */
    size_t offset;
    size_t size; /* of one value */
    FieldKind kind;
    int count;        /* values in the member */
    int group;        /* values that belong together, such as a point's three; 0 if none */
    int limit;        /* of what grows */
    bool inner;       /* a list that belongs to its record as a value does: none of its "lists of records" */
    bool packs;       /* FIELD_BYTES: a file of version 2 holds them compressed, unless they are few */
    bool spreads;     /* in a file, one value may stand for all */
    int64_t min, max; /* of each value */
    int64_t old_max;  /* if not 0, a greater value needs version 2 */
    int64_t initial[FIELD_MOST_INITIALS]; /* the defaults; further values start at 0 */
    const char *const *names;
    const Feature *choice_needs; /* for each of the names; may be NULL */
    const RecordType *type;
    int (*used)(const void *record);      /* how many of the values this record has; NULL means all */
    bool (*required)(const void *record); /* whether a file must give it; NULL means never */
} Field;

struct RecordType {
    const char *name; /* for messages: "object" */
    size_t size;
    const Field *fields;
    int field_count;
    bool numbered;   /* the first field is an id, 0 to MOST_ID, that no two in a list may share */
    size_t comments; /* the offset of its member of that name, or 0; see record_comments */
    bool (*check)(const void *record, Error *err); /* rules that span fields; may be NULL */
    bool (*is_modern)(const void *record); /* whether it needs version 2 though no key says so; may be NULL */
};

/* Any ARRAY, without its type. */
typedef ARRAY(void) AnyArray;

/* Opens every row. The key is written out so that renaming a member cannot change a file. */
#define KEY(word, version) .key = (word), .since = (version)

/* What follows it in a row of each kind. */
#define MEMBER(Type, member, field_kind, values)            \
    .kind = (field_kind), .offset = offsetof(Type, member), \
    .size = sizeof(((Type *)0)->member) / (size_t)(values), .count = (values)
#define ROW_NUMBERS(Type, member, values, low, high) \
    MEMBER(Type, member, FIELD_NUMBER, values), .min = (low), .max = (high)
#define ROW_NUMBER(Type, member, low, high) ROW_NUMBERS(Type, member, 1, low, high)
#define ROW_FLAG(Type, member) MEMBER(Type, member, FIELD_FLAG, 1), .max = 1
#define ROW_CHOICE(Type, member, table) \
    MEMBER(Type, member, FIELD_CHOICE, 1), .names = (table), .max = COUNT_OF(table) - 1
#define ROW_SET(Type, member, table) \
    MEMBER(Type, member, FIELD_SET, 1), .names = (table), .max = (1 << COUNT_OF(table)) - 1
#define ROW_NAME(Type, member) MEMBER(Type, member, FIELD_NAME, 1)
#define ROW_TEXT(Type, member, most) MEMBER(Type, member, FIELD_TEXT, 1), .limit = (most)
#define ROW_NUMBER_LIST(Type, member, most, low, high) \
    MEMBER(Type, member, FIELD_NUMBERS, 1), .limit = (most), .min = (low), .max = (high)
#define ROW_BYTES(Type, member, word, most) \
    MEMBER(Type, member, FIELD_BYTES, 1), .group = (word), .limit = (most)
#define ROW_RECORD(Type, member, record_type) MEMBER(Type, member, FIELD_RECORD, 1), .type = &(record_type)
#define ROW_LIST(Type, member, record_type, most) \
    MEMBER(Type, member, FIELD_LIST, 1), .type = &(record_type), .limit = (most)

/* The start of a RecordType. */
#define RECORD_OF(Type, noun, rows) \
    .name = (noun), .size = sizeof(Type), .fields = (rows), .field_count = COUNT_OF(rows)

#define COMMENTED_RECORD_OF(Type, noun, rows) \
    RECORD_OF(Type, noun, rows), .comments = offsetof(Type, comments)

/* Loops with `field` pointing at each row of a type. */
#define FIELD_EACH(field, type) \
    for (const Field *field = (type)->fields; field < (type)->fields + (type)->field_count; field++)

/* Returns what an edition must have for the field to be offered in it. */
static inline Features field_needs(const Field *field)
{
    return field->needs | (field->since > 1 ? FEATURE_VERSION_2 : FEATURE_NONE);
}

/* Returns the row with that key, in any letter case, or NULL. */
const Field *field_find(const RecordType *type, const char *key);
/* Returns the address of the member, as constant as the record is. */
void *field_member(const Field *field, const void *record);
/* Whether the member is `count` plain values, reached by field_get and field_set. */
bool field_is_plain(const Field *field);
/* Whether it is one of the lists of records that a record's head leaves out. */
static inline bool field_is_outer_list(const Field *field)
{
    return field->kind == FIELD_LIST && !field->inner;
}

/* Returns one value of a plain field. */
int64_t field_get(const Field *field, const void *record, int index);
/* Stores one value of a plain field; it must be within the field's range. */
void field_set(const Field *field, void *record, int index, int64_t value);
/* Returns how many of the field's values the record has; 0 if the field is not for its sort. */
int field_used(const Field *field, const void *record);
/* Whether the field is unused or holds its default. */
bool field_is_initial(const Field *field, const void *record);
/* Whether a file of that version, which can hold the record, leaves the field out. */
bool field_is_implied(const Field *field, const void *record, int version);
/* Gives a field that was left out, and so holds its default, the value that it has in that version. */
void field_imply(const Field *field, void *record, int version);
/* Returns a FIELD_NAME's or FIELD_TEXT's string, never NULL. */
const char *field_string(const Field *field, const void *record);
/* Returns the array of a field that grows. */
AnyArray field_array(const Field *field, const void *record);
/* Replaces that array, without releasing the old one. */
void field_set_array(const Field *field, void *record, AnyArray array);
/* Returns the record at index in a FIELD_LIST. */
void *field_item(const Field *field, const void *record, int index);
/* Appends a record of defaults to a FIELD_LIST and returns it. */
void *field_add_item(const Field *field, void *record);

/* Fills the record with its defaults. It then owns nothing. */
void record_init(const RecordType *type, void *record);
/* Makes *to, which owned nothing, a deep copy. */
void record_copy(const RecordType *type, void *to, const void *from);
/* As record_copy, but the copy's lists of records are empty. */
void record_copy_head(const RecordType *type, void *to, const void *from);
/* Exchanges all that two records hold but their lists of records. */
void record_swap_heads(const RecordType *type, void *a, void *b);
/* Releases what the record owns and zeroes it. */
void record_free(const RecordType *type, void *record);
/* Whether every field in use is the same, through all lists. */
bool record_equal(const RecordType *type, const void *a, const void *b);
/* As record_equal, leaving out the lists of records. */
bool record_heads_equal(const RecordType *type, const void *a, const void *b);
/* Returns the comments that a record had in its file, as constant as it is; NULL if its type keeps none. They
 * are copied, exchanged and freed with it, but neither compared nor packed. */
Bytes *record_comments(const RecordType *type, const void *record);
/* Returns the oldest version of the format that can hold the record. It is always written in that one. */
int record_version(const RecordType *type, const void *record);
/* Returns about how many bytes the record takes: in memory or in a file, whichever is more. */
int64_t record_size(const RecordType *type, const void *record);
/* As record_size, leaving out the lists of records. */
int64_t record_head_size(const RecordType *type, const void *record);
/* Returns the id of a numbered record. */
int32_t record_id(const RecordType *type, const void *record);

/* Puts every name and script in the form in which they are kept: sound UTF-8, and in scripts LF for line
 * ends, spaces for tabs, and nothing blank at the end of a line or of the whole. Edits and readers do so. */
void record_tidy(const RecordType *type, void *record);
/* As record_tidy, leaving out the lists of records. */
void record_tidy_head(const RecordType *type, void *record);
/* Makes *out, which owned nothing, the tidy form of a string for a FIELD_NAME or FIELD_TEXT. */
void field_tidy_string(const Field *field, const char *string, Text *out);

/* For `required`: true of any record. */
bool field_always(const void *record);

/* Checks that a value is within the field's range; the message names the key and the range. */
bool field_check_value(const Field *field, int64_t value, Error *err);
/* Checks one field's values, or a list's length and ids, but not the records inside it. */
bool field_check(const Field *field, const void *record, Error *err);
/* Checks the record's own fields and rules, leaving out its lists of records. */
bool record_check_head(const RecordType *type, const void *record, Error *err);
/* Checks the record and all within it; the message says which one is at fault. */
bool record_check(const RecordType *type, const void *record, Error *err);

/* Appends the record as bytes that any later release can read: fields go by key, without defaults. */
void record_pack(const RecordType *type, const void *record, Bytes *out);
/* Returns a fingerprint of all that the record holds. */
uint64_t record_hash(const RecordType *type, const void *record);
/* Reads and checks what record_pack wrote. On failure *record owns nothing. */
bool record_unpack(const RecordType *type, void *record, const uint8_t *data, size_t size, Error *err);
