/* steering.h: what both Kits make of a frame's input. */
#pragma once

#include "../play/state.h"

/* Begins a frame with that input. */
void frame_take_input(Frame *frame, const GameInput *input);
/* Returns the actions that a held mouse button asks for where the pointer is. */
uint64_t clicked_actions(const World *world, const GameInput *input);
/* Whether the player is near enough to an object to activate it. */
bool within_activate_range(const Game *game, int object);
/* Whether, in a 16-bit world, it is small enough too. */
bool can_activate(const Game *game, int object);
/* Turns by mouse-look, in units of DEGREE. */
void stance_look(Stance *stance, int32_t pitch, int32_t yaw);
/* Does one of ACTION_TURN_LEFT to ACTION_U_TURN; those that go by steps go by that much. */
void stance_turn(Stance *stance, Action action, int32_t amount);
