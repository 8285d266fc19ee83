/* writer.h: a world on its way into a DOS file. Each part is written as well as it can be, so that one pass
 * gives the size and the whole list of what is wrong. */
#pragma once

#include "../io/remarks.h"
#include "layout.h"
#include "vrstudio/fcl/kit16_old.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/names.h"

enum { LAST_DRAWN_ID = 254 };

typedef struct {
    const World *world;
    Bytes *out;
    Problems *problems;
    Names names;
    ScriptHome home;
    Numbers included[GLOBALS_AREA + 1]; /* for each area, what its animators INCLUDE */
    int waiting;                        /* conditions so far that have a WAIT */
} Writer;

/* The condition that a shape is to have. */
typedef struct {
    RecordRef script; /* the shape itself, or its group, instance or source */
    int32_t self;     /* what SELF means there */
} Given;

/* An object as 1991 has them. */
typedef struct {
    Object object; /* owns its list of members, and borrows all else */
    RecordRef ref; /* of what it came from; the parts of an instance share one */
    bool has_condition;
    Given condition;
} Plain;

typedef ARRAY(Plain) Plains;

/* An instance among an area's contents. What it shows follows it. */
typedef struct {
    const Occupant *all, *instance, *end;
} Showing;

/* Whether it is a shape that an instance shows. */
static inline bool is_part(const Occupant *occupant)
{
    return occupant->shown_by != NO_INSTANCE && !shape_of(occupant->object->type)->holder;
}

/* Appends so many zeros, and returns their offset. */
static inline int writer_take(Writer *writer, int size)
{
    int at = writer->out->count;
    ARRAY_RESIZE(writer->out, at + size);
    return at;
}

static inline void writer_word(Writer *writer, int at, int32_t word)
{
    writer->out->items[at] = (uint8_t)(word >> 8);
    writer->out->items[at + 1] = (uint8_t)word;
}

static inline void writer_long(Writer *writer, int at, int32_t value)
{
    writer_word(writer, at, value >> 16);
    writer_word(writer, at + 2, value);
}

/* write_areas.c */
void write_area(Writer *writer, int index);

/* write_scripts.c */
/* Appends the code of a record's script, to run in that area with that SELF. False if it has a WAIT. */
bool write_script(Writer *writer, RecordRef ref, int32_t area, int32_t self);
/* Appends the list of an area's conditions, or with 0 the general ones. */
void write_conditions(Writer *writer, int32_t area);

/* plain_objects.c */
/* Returns an area's own objects with no turns, instances or groups within groups; see plains_free. */
Plains plain_objects(Writer *writer, const Area *area);
void plains_free(Plains *plains);
/* Whether the object is a group among them. */
bool becomes_group(const World *world, const Area *area, const Object *object);

/* plain_conditions.c */
/* Gives a group's condition to its members. `places` has, for each id, 1 more than its index in the plains.
 */
void share_condition(Writer *writer, Plains *plains, const Numbers *places, const Plain *group);
/* Gives an instance's parts its condition and its source's, or refuses it. */
void give_instance_conditions(Writer *writer, const Showing *showing, Plain *parts, int count);
/* Returns the ids that an area's animators INCLUDE, for ARRAY_FREE. */
Numbers included_objects(Writer *writer, const Area *area);

/* lacks.c */
/* Refuses each value that 1991 has no place for, and lists each setting that it will not keep to. */
void check_lacks(const World *world, Problems *problems);

/* script_faults.c and scene_faults.c: the faults of the runner that a world would meet. */
/* Checks the translated code of a record's script. */
void check_script_faults(const Writer *writer, RecordRef ref, const FclCode *code);
/* Checks an area, given its plain objects. */
void check_scene_faults(const Writer *writer, RecordRef area, const Plains *plains);
/* Checks a number or a bar. */
void check_instrument_faults(const Writer *writer, RecordRef ref);
