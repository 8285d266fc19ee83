/* kit8.h: the rules of play of the 8-bit Kit, and how their files call one another. */
#pragma once

#include "../play.h"

#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/kit8.h"

enum { SOUND8_FIRE = 3, SOUND8_BUMP = 5, SOUND8_FALL = 7, UNLIMITED_SHOTS = 255 };

static inline int32_t object_number(const Game *game, int object)
{
    return object == NOBODY ? 0 : object_design(game, object)->id;
}

/* machines.c */

typedef struct {
    int32_t across, down;
} LensScales;

typedef struct {
    LensScales (*lens_scales)(int32_t width, int32_t height); /* of the view window */
    /* Does COLOUR, with the machine's own way with numbers that are too large. */
    void (*set_color)(uint8_t *colors, const uint8_t *last, int index, uint8_t color);
    int32_t sounds;   /* a sound's number wraps round at this */
    int32_t bar_step; /* pixels by which a horizontal bar grows */
    uint8_t blank;    /* the palette entry of a screen with no border */
    bool flashes;
} Machine;

/* Returns the row of an 8-bit world's machine. */
const Machine *world_machine(const World *world);

/* frame.c */

/* Counts ticks on the clock and the timer. */
void kit8_pass_time(Game *game, int32_t ticks);
/* Drops all that is left of the frame; the next begins with a reset. */
void kit8_end_game(Game *game);

/* interpreter.c */

/* Starts a list, or a procedure within the one that is running. */
void kit8_call(Game *game, int script);
/* Runs until no list is under way, or game->result says otherwise. */
void kit8_interpret(Game *game);

/* controls.c */

/* Does all that the frame's input asks for. */
void kit8_obey(Game *game);
/* Returns the pixel at which firing and activating with a key aim. */
ScreenPoint kit8_sight(const Game *game);

/* player.c */

/* Returns how far the eye is above the feet; 0 in flight. */
int32_t kit8_eye_height(const Game *game);
/* Goes to an entrance of a room; if it is missing the player stays at the same place. */
void kit8_enter(Game *game, int room, int32_t entrance);
/* Goes to where the editor's view was. */
void kit8_start_at(Game *game, const GameStart *start);
/* Changes the way of moving, and keeps the feet where they are. */
void kit8_set_gait(Game *game, Kit8Gait gait);
/* Takes so many steps at once: ACTION_FORWARD to ACTION_FALL. */
void kit8_step(Game *game, Action action, int32_t steps);
/* Lets a walker drop, and notes a crushing. */
void kit8_settle(Game *game);
/* Whether a sensor detects the player. */
bool kit8_senses(const Game *game, int sensor);
/* Copies the viewpoint and the area's number into their variables. */
void kit8_load_viewpoint(Game *game);
/* Moves and turns the player by those that a script has changed. */
void kit8_store_viewpoint(Game *game);

/* display.c */

Lens kit8_lens(const World *world);
void kit8_colors(const Game *game, const Area *area, Colors *colors);
/* Paints the border, with no text on it. */
void kit8_clear_screen(Game *game);
/* Writes a message with its first character in that cell of the machine's screen. */
void kit8_print(Game *game, const char *text, int32_t column, int32_t row);
/* Takes a picture, paints the instruments and starts the queued sound. */
void kit8_draw(Game *game);
