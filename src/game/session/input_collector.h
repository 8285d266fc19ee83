/* input_collector.h: what the player's hands do between two frames, gathered into the next frame's input.
 * Whatever is pressed is held until a frame has seen it, so no tap is too short. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/game/input.h"
#include "vrstudio/world/world.h"

typedef struct {
    Key physical; /* KEY_NONE once it has been released */
    KitKey key;
    bool seen; /* by the last frame */
} Press;

typedef struct {
    const World *world;
    bool looking; /* the mouse turns the view, and the pointer stays on the cross-hair */
    bool talking; /* the D-pad goes through the answers, and leaves the pointer alone */

    ARRAY(Press) presses; /* the last pressed last */
    bool hurrying;
    Buttons buttons, tapped_buttons;
    int32_t pointer_x, pointer_y;
    int32_t tap_x, tap_y; /* where `tapped_buttons` went down; the pointer may have moved on */
    int32_t look_yaw, look_pitch;
    int32_t pad[PAD_CONTROL_COUNT];
    uint64_t tapped_actions;
} InputCollector;

/* Returns a collector that holds nothing, for the caller to pass to collector_free. */
InputCollector collector_new(const World *world);
void collector_free(InputCollector *collector);

/* Takes one event. */
void collector_event(InputCollector *collector, const Event *event);
/* Lets go of everything. */
void collector_release(InputCollector *collector);
/* Turns mouse-look on or off. */
void collector_set_looking(InputCollector *collector, bool looking);
/* Presses or releases a key that is on no keyboard. */
void collector_hold(InputCollector *collector, KitKey key, bool down);
/* Returns the input of the frame that is about to begin. If `centred`, the pointer is on the
 * cross-hair, unless a finger or a button is down. */
GameInput collector_take(InputCollector *collector, bool centred);
