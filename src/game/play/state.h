/* state.h: all that changes while a world is played, as records. It names objects, scripts and areas by their
 * index in the WorldIndex. A new member needs a row in state.c, which saves it; only one that holds such an
 * index needs more, in position/. */
#pragma once

#include "kit16_state.h"
#include "kit8_state.h"
#include "talk_state.h"
#include "vrstudio/game/compose.h"

enum {
    NOBODY = -1,
    MOST_INDEX = 1 << 30,
    FARTHEST_EYE = 1 << 22,
    NO_SOUND = -1,
    SHOT_PICTURES = 3, /* two show a shot and the third wipes it */
    ACTIVATION_FRAMES = 2,
    FULL_REACH = 1 << 16,
    STANDING_TICKS = 25,                 /* for each of the figure's standing frames */
    LONGEST_STAND = 12 * STANDING_TICKS, /* a whole number of rounds of 1 to 4 frames */
};

typedef enum {
    EVENT_BIT_ACTIVATED = 1,
    EVENT_BIT_COLLIDED = 2,
    EVENT_BIT_SHOT = 4,
    EVENT_BIT_TOUCHED = 8,
    EVENT_BITS_OF_PLAYER_CONTACT = EVENT_BIT_COLLIDED | EVENT_BIT_TOUCHED,
} EventBit;

typedef struct {
    int32_t count; /* ticks since it could last act */
    bool counting, surveyed, armed, in_view, shot_unseen;
} SensorState;

typedef struct {
    Vec3 offset; /* from where the design has it */
    bool invisible, destroyed;
    int32_t carried; /* 0, or a number that is greater for what was given later */
    uint8_t events;
    int32_t animator; /* the one that has included it */
    bool handle;      /* by name; see hinges.h */
    Vec3 spin;        /* of a handle, in units of DEGREE */
    int32_t left;     /* the id of the handle that REMOVE has taken it from, or 0 */
    Vec3 left_spin;   /* which that had then, and keeps for this shape */
    bool drawn;       /* in the latest picture */
    Vec3 drawn_offset, drawn_spin;
    SensorState sensor;
    Costume costume;
} ObjectState;

typedef struct {
    Vec3 eye;
    Vec3 rot; /* in units of DEGREE */
    int32_t area_index;
} Stance;

typedef struct {
    Stance stance;
    Mode mode, chosen_mode;
    int32_t base_height, height;              /* before and after the area's scale */
    uint8_t forgotten_keys[KIT_KEY_COUNT];    /* still held, but of no effect until pressed again */
    int64_t spent_actions;                    /* likewise, for those held without a key */
    int32_t shot_pictures, activation_frames; /* until it is over */
    ScreenPoint shot_at;
    bool trigger_held, cross_hair, settling_due;
} Player;

/* How the player is seen to walk. */
typedef struct {
    bool third_person;
    int32_t reach;  /* of the following camera, up to FULL_REACH */
    int32_t walked; /* within two strides */
    bool stepped;   /* in this frame */
    int32_t stood;  /* ticks, within LONGEST_STAND */
    int32_t dip;    /* of the head */
    int32_t pose;   /* the id of the figure's group or frame */
} WalkCycle;

/* How far the present frame has come. */
typedef struct {
    bool begun, redrawn;
    GameInput input;
    Phase phase;
    int32_t area_index, cursor; /* the list that the phase is going through, and the next place in it */
    int64_t actions;            /* those still to be done */
    TurnKind turn;
    Thread thread;
    int32_t steps; /* taken in this turn */
} Frame;

typedef struct {
    Stance stance;      /* the player's; its area is NOBODY before the first */
    Stance camera;      /* what it is seen from, and aimed by */
    bool scripted;      /* that is an animator's camera */
    bool following;     /* or the third person's */
    int32_t eye_height; /* above the player's feet */
    bool rebuild_due, repaint_due;
    bool moved;            /* a script has moved the eye since */
    int32_t pending_sound; /* starts with the next */
} Snapshot;

typedef struct {
    Bytes pixels, mask; /* see Overlay */
    bool view_covered;  /* the mask may hide some of the view */
    bool refreshed;     /* every instrument has been painted */
    Numbers readings;   /* what each last showed */
    Bytes lenses;       /* whether each is a lens that is shown */
} Screen;

/* The screens between one game and the next. */
typedef struct {
    TitleScreenKind title_screen;
    bool due, shown;    /* at the end of this frame; now */
    bool pressed;       /* and it goes when the player lets go */
    int32_t deaf_ticks; /* until a press counts */
} Intermission;

typedef struct {
    int64_t ticks_played; /* through resets, but not on the screens between games */
    int64_t began_at;     /* what that was at the last reset; animations count from there */
    int32_t variables[VARIABLE_COUNT];
    int64_t chance; /* 32 bits: the seed, moved on by each RANDOM and by no reset */
    int32_t timer_count;
    bool timer_due, reset_due;
    Player player;
    WalkCycle walk_cycle;
    Frame frame;
    Snapshot snapshot;
    Screen screen;
    Intermission intermission;
    Talk talk;
    Kit16State kit16;
    Kit8State kit8;
    ARRAY(ObjectState) objects;
    Numbers lights; /* of each area */

    int32_t tune;     /* that plays unless the area has its own; 0 for none */
    bool tune_chosen; /* by MUSIC, since the player came in, and so it plays even then */
} State;

extern const RecordType state_record, object_state_record, animator_state_record, call_stack_record,
    screen_state_record, talk_record;
