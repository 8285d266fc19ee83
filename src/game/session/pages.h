/* pages.h: what the parts of a session ask of it. */
#pragma once

#include "session_state.h"

/* Shows a message for a few seconds. */
#define session_say(session, ...) \
    (error_write(&(session)->message, __VA_ARGS__), session_show_message(session))
void session_show_message(Session *session);
/* Turns to a page, which pauses or resumes the game and frees or captures the mouse. */
void session_show_page(Session *session, Page page);
/* As that, but the menu is the pause menu, to which a game that has stopped also turns. */
void session_turn_to(Session *session, Page page);
/* Whether the pointer is laid aside in a world where the cross-hair then takes its place. */
bool session_aims_straight(const Session *session);
/* Offers the game that was put by, if there is one. */
void session_welcome(Session *session);
/* Starts the game over. */
void session_restart(Session *session);
