/* edition.h: what differs between the 16-bit Kit, its DOS runner and the 8-bit Kit on each machine, as a
 * table. A field or an editor command that not all have says so in its own row, with `needs`. */
#pragma once

#include "vrstudio/fcl/language.h"
#include "vrstudio/world/colors.h"
#include "vrstudio/world/record_ref.h"

typedef struct {
    const char *title; /* "Amstrad CPC" */
    Features features;
    Features tolerated; /* a world may have these too, but the editor does not offer them */
    const Language *language;
    int32_t first_variable, last_variable; /* those that a designer may use freely */
    int32_t first_clock, last_clock;       /* the variables that count ticks */

    int32_t area_height;
    int32_t grid;          /* the least step by which an object can be moved or sized */
    int32_t fractions;     /* a point lies on so many steps of its box; 0 if it may lie anywhere */
    int32_t last_id;       /* of objects and entrances */
    int32_t first_global;  /* the number that a new global object starts from */
    bool shared_ids;       /* an area's objects and entrances cannot have the same number */
    int32_t height;        /* of the player; 0 if the world says */
    bool first_is_initial; /* general condition 1 runs only at the start, and no setting says so */
    const KitKey (*keys)[PRESET_COUNT]; /* by Action */

    Rect screen;  /* the machine's, within the test screen */
    int32_t cell; /* pixels; the view and the instruments lie on whole ones */
    /* Fills in the colours of an area, which may be NULL, before a world's own tables are laid over them. */
    void (*colors)(Colors *colors, const Area *area);
    uint8_t last_colors[AREA_COLORS], usual_colors[AREA_COLORS];
    uint8_t floor_shade;             /* of a new area; 0 leaves the standard one */
    const char *const *color_names;  /* what each of an area's colours is for */
    uint8_t color_pens[AREA_COLORS]; /* and the pen in which it shows; see kit8.h */

    /* Gives a new world the edition's own start. */
    void (*begin)(World *world);

    /* Any of these may be NULL. */
    /* Replaces those defaults of a record that would break the rules, as a file is read. */
    void (*complete)(const World *world, RecordKind kind, void *record);
    /* Brings an edited record to the nearest that keeps the rules. `before` is NULL if it is new. */
    void (*conform)(const World *world, RecordKind kind, const void *before, void *record);
    /* Checks a record, but not the lists in it. */
    bool (*check)(const World *world, RecordRef ref, Error *err);
} Edition;

extern const Edition *const editions[EDITION_COUNT];

static inline const Edition *world_edition(const World *world)
{
    return editions[world->edition];
}

/* Whether the world's edition has that. */
static inline bool world_has(const World *world, Feature feature)
{
    return features_have(world_edition(world)->features, feature);
}

/* Returns the features of its edition, and any others that the world has, so that those can be taken out. */
Features world_offers(const World *world);
/* Returns the box that objects are built in. */
Box world_bounds(const World *world);
/* Returns the player's height at the start, before an area's scale. */
int32_t world_height(const World *world);
/* Returns the length of the player's step in an area of a world that is not an 8-bit one. */
int32_t world_step(const World *world, const Area *area);
/* Returns the number of the general condition that runs only at the start, or 0. */
int32_t world_initial_condition(const World *world);

/* Returns what the system keeps in a variable, or "" if it is the designer's or is no variable. */
const char *system_variable_name(const World *world, int32_t variable);

/* Checks that a record has nothing that its edition lacks or forbids, leaving out the lists in it. */
bool edition_check(const World *world, RecordRef ref, Error *err);
/* Completes and checks every record of a world that has been read. On failure *ref is the one at fault. */
bool edition_admit(World *world, RecordRef *ref, Error *err);
