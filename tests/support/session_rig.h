/* session_rig.h: a session in a small yard, worked through events and a clock of the test's own. */
#pragma once

#include "support/fake_host.h"
#include "support/files.h"
#include "vrstudio/game/compose.h"
#include "vrstudio/game/session.h"

enum { FRAME = 40 }; /* milliseconds */
/* Variables. The yard counts its frames, and the shots and touches of its wall. */
enum { X = 0, Z = 2, PITCH = 3, YAW = 4, LAST_KEY = 15, FRAMES = 30, SHOTS = 31, TOUCHES = 32 };
enum { WALL = 5 }; /* its shade */

typedef struct {
    World world;
    Font font;
    FakeHost *fake;
    Session *session;
    int64_t now;
} Rig;

/* Returns the yard with a general condition that counts frames, and then does more. */
Rig rig_new(const char *keys, const char *fcl);
/* Starts a session, in place of any before, and plays its first frame. */
void rig_start(Rig *rig, SessionOptions options);
/* Releases it, and fails if the mouse is still captured. */
void rig_free(Rig *rig);
/* Lets time go by, ten milliseconds at a time. */
void rig_pass(Rig *rig, int milliseconds);
/* Sends one event. */
void rig_send(Rig *rig, Event event);
/* Presses or releases a key. */
void rig_hold(Rig *rig, Key key, bool down);
/* Presses and releases a key. */
void rig_tap(Rig *rig, Key key);
/* As rig_tap, and then plays a frame. */
void rig_tap_and_play(Rig *rig, Key key);
/* Presses and releases a button there. */
void rig_click(Rig *rig, Button button, int32_t x, int32_t y);
/* Moves a control of the gamepad. */
void rig_push(Rig *rig, PadControl control, int32_t value);
/* Chooses the menu's row that is so many below the one in hand, or above it, and plays a frame. */
void rig_choose(Rig *rig, int down);
/* Returns one of the game's variables. */
int32_t rig_variable(const Rig *rig, int number);
/* Whether the words can be read on the screen, in small white letters. */
bool rig_shows(Rig *rig, const char *words);
