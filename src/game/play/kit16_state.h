/* kit16_state.h: the part of a State that only the 16-bit Kit has. */
#pragma once

#include "vrstudio/base/array.h"
#include "vrstudio/game/physics.h"

enum {
    LOOP_NEVER_RUN = -1,
    MOST_CALL_DEPTH = 250,
    SYSTEM_VARIABLES = 21, /* those of which the engine has its own copy */
};

/* If both are pending, OR applies. */
typedef enum { PENDING_NOTHING, PENDING_AND, PENDING_OR } Pending;

/* A script being run. */
typedef struct {
    int32_t origin;       /* the script that it started as, which neither EXECUTE nor CALL changes */
    int32_t script, next; /* the instruction to run */
    int32_t restart_script, restart_next;
    bool flag, remembered;
    Pending pending;
} Thread;

typedef struct {
    Thread caller; /* just past its CALL */
    Numbers loops; /* the procedure's counters */
} Call;

typedef struct {
    ARRAY(Call) calls; /* the outermost first */
} CallStack;

typedef enum { CAMERA_NONE, CAMERA_LEVEL, CAMERA_BANKING } CameraUse;
typedef enum { STEERING_NONE, STEERING_CAR, STEERING_PLANE } SteeringUse;

/* What FOLLOW, CHASE and DRIFT keep from frame to frame. All zeros is how an animator starts. */
typedef struct {
    Particle particle; /* at the middle of the objects' box */
    Forces forces;
    Vec3 offset;
    int32_t track; /* the id of the one that it has joined, or 0 */
    Real progress;
    bool by_points, arrived;
    CameraUse camera;
    SteeringUse steering;
    Vec3 eye, rot; /* of the camera, as in a Stance */
} Mover;

typedef struct {
    Thread thread;
    bool started, triggered;
    Vec3 travelled; /* by MOVE, within a frame that is turned or scaled */
    Mover mover;
} AnimatorState;

/* Why a thread has the turn, which decides what happens when the turn ends. */
typedef enum { TURN_NONE, TURN_INITIAL, TURN_FRESH, TURN_RESUMED, TURN_ANIMATOR } TurnKind;

/* The steps of a frame, in order. */
typedef enum {
    PHASE_LOADING,
    PHASE_TICKS,
    PHASE_MOUSE,
    PHASE_MOUSE_ACTIONS,
    PHASE_KEYS,
    PHASE_KEY_ACTIONS,
    PHASE_PICTURE,
    PHASE_WAITING,
    PHASE_OBJECTS,
    PHASE_AREA_CONDITIONS,
    PHASE_GENERAL_CONDITIONS,
    PHASE_ANIMATORS,
    PHASE_COUNT
} Phase;

/* Returns a thread at the top of a script. */
static inline Thread thread_new(int script)
{
    return (Thread){ script, script, 0, script, 0, true, true, PENDING_NOTHING };
}

typedef struct {
    int32_t system[SYSTEM_VARIABLES];
    ARRAY(AnimatorState) animators;
    ARRAY(Thread) waiting;   /* the oldest first; one that has finished in this frame has no origin */
    Numbers loops;           /* the counter of each AGAIN outside procedures */
    ARRAY(CallStack) stacks; /* by origin, since a script has only one thread at a time */
} Kit16State;
