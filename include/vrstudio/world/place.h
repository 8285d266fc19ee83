/* place.h: a way to name any record of a world without holding a pointer to it. */
#pragma once

#include "vrstudio/world/world.h"

typedef enum {
    RECORD_WORLD,
    RECORD_AREA,
    RECORD_GENERAL_CONDITION,
    RECORD_INSTRUMENT,
    RECORD_CONTROL,
    RECORD_SOUND,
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
} Place;

/* Returns the table of that kind of record. */
const RecordType *place_type(RecordKind kind);
/* Returns what one is called: "general condition". */
const char *place_noun(RecordKind kind);
/* Whether each area has its own list of that kind. */
bool place_in_area(RecordKind kind);
/* Returns the row of the world's or area's table that lists that kind; NULL for RECORD_WORLD. */
const Field *place_list(RecordKind kind);
/* Returns the world or area that holds the place's list, or NULL if the area is missing. */
const void *place_holder(const World *world, Place place);

/* Returns how many records of a kind there are; area is ignored for kinds outside areas. */
int place_count(const World *world, RecordKind kind, int32_t area);
/* Returns the record, borrowed until the world next changes, or NULL if there is none. */
const void *place_record(const World *world, Place place);
/* Returns the place of the record with that number; its index is -1 if there is none. */
Place place_find(const World *world, RecordKind kind, int32_t area, int32_t number);
/* Returns the number by which people know a record: its id, or else its index + 1. */
int32_t place_number(const World *world, Place place);
/* Returns the record's name, a message's text, or "". */
const char *place_name(const World *world, Place place);
/* Appends the record's title, such as "area 1, cuboid 14 (Chest)". */
void place_describe(const World *world, Place place, Text *out);
