/* game.h: a world being played. A Game reads a const World and owns all that changes. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/game/input.h"
#include "vrstudio/world/record_ref.h"

enum {
    TICKS_PER_SECOND = 50,
    MOST_SCRIPT_STEPS = 20000000, /* of one script in a frame, after which it is taken to have run away */
    MOST_REPORTS = 100,
};

typedef struct Game Game;

/* Where to begin instead of at the start entrance. A reset goes back to the world's own start. */
typedef struct {
    int32_t area;
    Vec3 eye; /* a walker stands on whatever is under it */
    Vec3 rot; /* pitch, yaw and roll, in degrees */
} GameStart;

/* Something wrong in a script. */
typedef struct {
    RecordRef ref; /* the record that holds the script */
    Error error;   /* the message begins with that record's title; line and column are in its text */
} GameProblem;

typedef enum {
    FRAME_FINISHED,
    FRAME_SUSPENDED, /* at a DELAY or REDRAW; the next call goes on with the same frame */
    FRAME_FAULTED,   /* see game_fault; the game goes no further */
} FrameStatus;

/* What one call of game_frame did. */
typedef struct {
    FrameStatus status;
    int32_t ticks;         /* how long to show the result before the next call; may be 0 */
    const int32_t *sounds; /* those started, in order; borrowed until the next call */
    int sound_count;
    bool hushed;                 /* before them, an 8-bit game's reset stopped the sound */
    bool wants_save, wants_load; /* the player pressed that control; given as the frame finishes */
} FrameResult;

/* A script that will go on in a later frame, or is suspended in this one. */
typedef struct {
    RecordRef ref;
    int line;     /* of its next command; 0 if it has none */
    bool waiting; /* at a WAIT or WAITTRIG, and not a moving animator or the script that is suspended */
} ActiveScript;

typedef ARRAY(ActiveScript) ActiveScripts;

/* What a list of saved positions shows of one. */
typedef struct {
    int32_t area;         /* the id of the one that loading it leads to, which the world has */
    int64_t saved_at;     /* seconds since 1970; 0 if unknown */
    int64_t ticks_played; /* 0 if unknown */
} PositionSummary;

/* Returns a game before its first frame, for the caller to pass to game_free, or NULL if a script does not
 * compile. The world and the 8x8 font are borrowed and must not change. `start` may be NULL. */
Game *game_new(const World *world, const Font *font, const GameStart *start, GameProblem *problem);
/* Releases the game; NULL is allowed. */
void game_free(Game *game);

/* Decides what RANDOM will give. A new game has the seed 0. */
void game_seed(Game *game, uint32_t seed);

/* Plays one frame, or as much of it as comes before a DELAY or REDRAW. Only a call that begins a frame reads
 * the input. */
FrameResult game_frame(Game *game, const GameInput *input);

/* Returns what stopped the game, or NULL. */
const GameProblem *game_fault(const Game *game);
/* Returns the nth thing that went wrong without stopping the game, such as a missing object, or NULL. Each
 * command is reported once, and the list only grows. */
const GameProblem *game_report(const Game *game, int index);

/* Returns all VARIABLE_COUNT variables, borrowed. */
const int32_t *game_variables(const Game *game);
/* Returns the id of the tune that is to be playing, which the world may lack, or 0. */
int32_t game_tune(const Game *game);
/* Whether the variable is the clock, or a part of it. */
bool game_counts_time_in(const Game *game, int32_t variable);
/* Fills the list, whose storage is used again, with the waiting conditions and this area's live animators. */
void game_active_scripts(const Game *game, ActiveScripts *scripts);
/* Returns what a key does in this game: action_bit of each action. Arrow keys move and turn unless the
 * world's controls or scripts use them. */
uint64_t game_key_actions(const Game *game, KitKey key);

/* Appends the whole position, which may be taken between any two calls of game_frame. */
void game_save(const Game *game, Bytes *out);
/* As game_save, and notes the time, in seconds since 1970. */
void game_save_dated(const Game *game, int64_t saved_at, Bytes *out);
/* Describes a saved position without loading it. Refuses what game_load would, with the same message. */
bool game_position_summary(const Game *game, const uint8_t *data, size_t size, PositionSummary *summary,
                           Error *err);
/* Goes back to as much of a saved position as the world, which may have been changed since, still has. One
 * that is damaged or from a world of another id is refused and changes nothing. */
bool game_load(Game *game, const uint8_t *data, size_t size, Error *err);
