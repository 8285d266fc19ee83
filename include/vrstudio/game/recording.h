/* recording.h: a game's input, frame by frame, as input files hold it; and playing it to a trace. */
#pragma once

#include "vrstudio/game/game.h"

enum { LAST_FRAME = 2000000000, MOST_INPUT_BYTES = 256 << 20 };

typedef enum {
    VERB_KEY,   /* a: a KitKey */
    VERB_POINT, /* a, b: X and Y */
    VERB_LEFT,  /* likewise */
    VERB_RIGHT, /* likewise */
    VERB_LOOK,  /* a, b: yaw and pitch, in each of the frames */
    VERB_RUN,
    VERB_DO, /* a: an Action */
    VERB_COUNT
} Verb;

/* One line of an input file. */
typedef struct {
    int32_t first, last; /* frames, from 1 */
    Verb verb;
    int32_t a, b;
} Cue;

/* A position that the game goes to between two frames. */
typedef struct {
    int32_t after; /* that frame; 0 is before the first */
    Bytes position;
} Load;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(Cue) cues;
    int32_t frames;
    uint32_t seed;     /* see game_seed */
    Bytes position;    /* what the load control finds until the save control is used */
    ARRAY(Load) loads; /* in the order of their frames, and one to a frame at most */

    Numbers open;                   /* while recording: the cues that reach the last frame */
    int32_t pointer_dx, pointer_dy; /* while recording: the pointer, from where it starts */
} Recording;

/* Reads the text of an input file. On failure err has the line and *recording owns nothing. */
bool recording_read(const char *text, size_t size, Recording *recording, Error *err);
/* Appends the text of an input file. */
void recording_write(const Recording *recording, Text *out);
/* Adds one frame to a recording that began empty. Keys that are still held must keep their order, ahead of
 * new ones. */
void recording_add(Recording *recording, const GameInput *input);
/* Notes that a position was loaded after the frames so far. */
void recording_add_load(Recording *recording, const Bytes *position);
/* Releases the recording and leaves it empty. */
void recording_free(Recording *recording);

/* A place in a recording. */
typedef struct Replay Replay;

/* Returns the place before the first frame, for the caller to replay_free. It borrows the recording. */
Replay *replay_new(const Recording *recording);
/* Returns the position to load before the next frame, or NULL. */
const Bytes *replay_load(Replay *replay);
/* Gives the next frame's input; false once there are no more. */
bool replay_next(Replay *replay, GameInput *input);
/* Releases the replay; NULL is allowed. */
void replay_free(Replay *replay);

/* Is told of each call of game_frame, with the line of the trace that it ends, or else "". */
typedef void Watcher(void *context, const FrameResult *result, const char *trace_line);

/* Plays a new game at full speed, keeping saved positions in memory. False if it ends in a game_fault. */
bool recording_watch(const Recording *recording, Game *game, Watcher *watcher, void *context);
/* As recording_watch, appending the trace, which is a string afterwards even if it is empty. */
bool recording_trace(const Recording *recording, Game *game, Text *trace);
