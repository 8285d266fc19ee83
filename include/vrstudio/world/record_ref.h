/* record_ref.h: a way to name any record of a world without holding a pointer to it. */
#pragma once

#include "vrstudio/world/world.h"

typedef enum {
    RECORD_WORLD,
    RECORD_AREA,
    RECORD_GENERAL_CONDITION,
    RECORD_INSTRUMENT,
    RECORD_CONTROL,
    RECORD_SOUND,
    RECORD_TUNE,
    RECORD_PICTURE,
    RECORD_VARIABLE,
    RECORD_PROCEDURE,
    RECORD_MESSAGE,
    RECORD_OBJECT,
    RECORD_ENTRANCE,
    RECORD_ANIMATOR,
    RECORD_AREA_CONDITION,
    RECORD_TRACK,
    RECORD_KIND_COUNT
} RecordKind;

typedef struct {
    RecordKind kind;
    int32_t area; /* its id, for the kinds that are inside an area; otherwise 0 */
    int index;    /* in its list; -1 for none */
} RecordRef;

/* Returns the table of that kind of record. */
const RecordType *ref_type(RecordKind kind);
/* Returns what one is called: "general condition". */
const char *ref_noun(RecordKind kind);
/* Whether each area has its own list of that kind. */
bool ref_in_area(RecordKind kind);
/* Returns the row of the world's or area's table that lists that kind; NULL for RECORD_WORLD. */
const Field *ref_list(RecordKind kind);
/* Returns the world or area that holds the record's list, or NULL if the area is missing. */
const void *ref_holder(const World *world, RecordRef ref);

/* Returns how many records of a kind there are; area is ignored for kinds outside areas. */
int ref_count(const World *world, RecordKind kind, int32_t area);
/* Returns the record, borrowed until the world next changes, or NULL if there is none. */
const void *ref_record(const World *world, RecordRef ref);
/* Refers to the record with that number; its index is -1 if there is none. */
RecordRef ref_find(const World *world, RecordKind kind, int32_t area, int32_t number);
/* As ref_find, for one of many objects. */
RecordRef object_index_ref(const ObjectIndex *index, int32_t id);
/* Returns the number by which people know a record: its id, or else its index + 1. */
int32_t ref_number(const World *world, RecordRef ref);
/* Returns the record's name, a message's text, or "". */
const char *ref_name(const World *world, RecordRef ref);
/* Appends the record's title, such as "area 1, cuboid 14 (Chest)". */
void ref_describe(const World *world, RecordRef ref, Text *out);
