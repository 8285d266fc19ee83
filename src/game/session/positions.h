/* positions.h: saving and loading in slots. */
#pragma once

#include "slots.h"
#include "vrstudio/game/session.h"

/* Returns what a slot holds now, for the caller to release; empty if nothing. */
Bytes position_fetch(const Session *session, Slot slot);
/* Each says how it went. */
void position_save(Session *session, Slot slot);
bool position_load(Session *session, Slot slot);
/* Does what the world's load control asks. */
void position_load_by_control(Session *session);
/* Loads what a replay's recording loaded before its next frame, if anything. */
void position_follow_replay(Session *session);
/* Keeps a game that is about to be thrown away, if it has been played. */
void position_keep(Session *session);
/* Takes the player's input before the game does, to learn of play and of the world's own reset. */
void position_note_input(Session *session, const GameInput *input);
