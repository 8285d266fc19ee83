/* world.h: a whole design, as plain data. Readers build one directly; all else changes it through edit.h. */
#pragma once

#include "vrstudio/world/area.h"
#include "vrstudio/world/bitmap.h"
#include "vrstudio/world/controls.h"
#include "vrstudio/world/instrument.h"
#include "vrstudio/world/title_screen.h"

enum {
    VARIABLE_COUNT = 256,
    CLOCK_VARIABLE = 19,
    FIRST_FREE_VARIABLE = 30, /* those below are the system's */
    LASTING_VARIABLE = 255,   /* keeps its value from one game to the next */
    MESSAGE_SIZE = 256,       /* bytes, with the closing zero */
    SOUND_SLOTS = 256,
    STANDARD_SOUNDS = 32, /* the slots that 1.0.0 had, and the only ones with effects of ours */
    FIRST_FREE_SOUND = 8, /* those below have effects that games rely on */
    SOUND_RATE = 22050,
    MOST_SOUND_SECONDS = 60,
    MOST_TUNE_BYTES = 16 << 20,
    FIGURE_FRAMES = 4,
    WORLD_ID_SIZE = 65,
};

/* See edition.h. */
typedef enum {
    EDITION_16_BIT,
    EDITION_SPECTRUM,
    EDITION_CPC,
    EDITION_C64,
    EDITION_DOS,
    EDITION_COUNT
} EditionId;

static inline bool edition_is_8_bit(EditionId edition)
{
    return edition >= EDITION_SPECTRUM && edition <= EDITION_C64;
}

typedef enum { MODE_WALK, MODE_FLY1, MODE_FLY2, MODE_COUNT } Mode;

typedef enum {
    PROJECTION_NATURAL, /* `fov` across, with true proportions on a 4:3 screen */
    PROJECTION_DOS,     /* worked out from the view window, as the DOS runner did */
    PROJECTION_SCALED,  /* as that, but by `projection_scales`, as on the ST and Amiga */
} Projection;

/* Replaces the standard sound of slot `id`. */
typedef struct {
    int32_t id;
    Bytes samples; /* mono, signed 16-bit, low byte first, at SOUND_RATE */
    char name[NAME_SIZE];
    Bytes comments;
} Sound;

/* A piece of music. */
typedef struct {
    int32_t id;
    Bytes file; /* a tracker module or Ogg Vorbis, as it came */
    char name[NAME_SIZE];
    Bytes comments;
} Tune;

/* Whose a variable is, when a piece that uses it is copied or loaded; see pieces.h. */
typedef enum { VARIABLE_USUAL, VARIABLE_OF_PIECE, VARIABLE_OF_WORLD } VariableScope;

/* A name for variable `id`. */
typedef struct {
    int32_t id;
    char name[NAME_SIZE];
    VariableScope scope;
    Bytes comments;
} Variable;

/* A script that runs only when it is called. */
typedef struct {
    int32_t id;
    char *fcl;
    char name[NAME_SIZE];
    Bytes comments;
} Procedure;

/* A line for PRINT. */
typedef struct {
    int32_t id;
    char text[MESSAGE_SIZE];
    Bytes comments;
} Message;

typedef struct {
    char id[WORLD_ID_SIZE]; /* lasts through every version of a game, and names its saved positions */
    char name[NAME_SIZE];
    EditionId edition;

    /* The manual's eight defaults. */
    int32_t climb, safe_fall, activate_range;
    int32_t timer; /* ticks of 1/50 s */
    int32_t start_area, start_entrance;
    Mode start_mode;
    int32_t initial_condition; /* a general condition's number, or 0 */

    int32_t walk_speed, turn_speed; /* the 8-bit Kit's: units, and steps of 5 degrees, in a frame */

    /* Where the 1991 runner had a fixed value or a habit. */
    int32_t ticks_per_frame;
    int32_t height, tallest;   /* of the player, before the area's scale */
    int32_t largest_activated; /* size of an object; 0 means any */
    bool slide;                /* the player slides along walls */
    bool carry;                /* moveable objects carry and push the player */
    bool nested_groups;        /* commands look into groups within groups */
    bool swept_moves;          /* MOVE stops at the first thing in its way, however thin */
    bool true_shapes;          /* pyramids and polygons are solid as they look, not as their boxes */
    bool instruments_on_top;   /* the view does not wipe numbers and bars */
    bool invert_cross_hair;    /* it is 255 minus the entry beneath, and not black or white */
    Projection projection;
    int32_t fov;
    Vec3 projection_scales;

    /* The figure and its frames are groups of GLOBALS_AREA, or 0. Lengths are before the area's scale. */
    int32_t figure, standing[FIGURE_FRAMES], walking[FIGURE_FRAMES];
    bool third_person; /* at the start, if there is a figure */
    int32_t camera_distance, camera_height;
    int32_t stride, head_bob;
    int32_t footstep; /* a sound, or 0 */

    Rect view; /* on the test screen */
    Preset keys;
    ARRAY(Control) controls; /* those that differ from the preset */
    ARRAY(Instrument) instruments;
    ARRAY(Variable) variables;
    Conditions conditions;
    ARRAY(Procedure) procedures;
    ARRAY(Message) messages;
    ARRAY(Area) areas;
    Bytes palette, patterns; /* laid over the standard ones; see colors.h */
    Bytes border;            /* a palette entry for each pixel of the test screen, or empty */
    TitleScreen title_screen, win_screen, lose_screen;
    ARRAY(Sound) sounds;
    ARRAY(Tune) tunes;
    Bitmaps pictures;
    Bytes prompts, sound_driver; /* of the .RUN that it came from, to go back into one */
    Bytes comments;

    struct Edit *open_edit; /* no part of the design: see edit_take_back_open */
} World;

extern const RecordType world_record, sound_record, tune_record, variable_record, procedure_record,
    message_record;
extern const char *const mode_names[MODE_COUNT];

/* Returns a world with no areas and the defaults of version 1, for a reader to fill. */
World world_blank(void);
/* Returns a world to start building in: one new area, and whatever else its edition begins with. */
World world_new_in(EditionId edition);
/* Short for world_new_in(EDITION_16_BIT), whose worlds have a border with a text window. */
World world_new(void);
/* Returns an area to add to the world, with a floor and entrance 1 near its middle; see record_free. */
Area area_new_in(const World *world, int32_t id);
/* Releases all that the world owns. */
void world_free(World *world);

/* Returns a fingerprint of all that the world holds but its id. For a world of version 1 it is the one by
 * which 1.0.0 knew saved positions. */
uint64_t world_fingerprint(const World *world);
/* Gives the world the id that spells the number: its fingerprint if it came without one, or else a random
 * one. */
void world_set_id(World *world, uint64_t number);
/* Whether the id is the one that the world would be given if it came without, so that a file need not say. */
bool world_id_is_implied(const World *world);

/* Returns the area with that id, borrowed until the world next changes, or NULL. */
const Area *world_area(const World *world, int32_t id);
/* Returns the first area that has an entrance, or else the first; the globals only if there is no other. */
const Area *world_first_entered_area(const World *world);
/* Returns the area in which a game starts: start_area, or that one if it is missing. */
const Area *world_start_area(const World *world);
/* Returns the id of the entrance there: start_entrance, or the area's first if that is missing. */
int32_t world_start_entrance(const World *world);
/* Returns the world's own sound in a slot, or NULL. */
const Sound *world_sound(const World *world, int32_t slot);
/* Returns one that has the same samples as another world's, or NULL. It is in the same slot if it can be,
 * and otherwise not in slot 0, to which nothing can be renumbered. */
const Sound *world_sound_like(const World *world, const Sound *theirs);
/* Returns the tune with that id, or NULL. */
const Tune *world_tune(const World *world, int32_t id);
/* Returns the control that a preset gives the action in the world's edition. */
Control preset_control(const World *world, Preset preset, Action action);
/* Returns the world's own control for the action, or else its preset's. */
Control world_control(const World *world, Action action);
/* Returns one of the three screens, as constant as the world is. */
TitleScreen *world_title_screen(const World *world, TitleScreenKind kind);
