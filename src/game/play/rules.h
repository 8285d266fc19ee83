/* rules.h: all that play needs from an edition. Each Kit's row is made of the files in its own folder. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/game/game.h"
#include "vrstudio/render/viewpoint.h"
#include "vrstudio/world/colors.h"

typedef struct {
    /* Completes the state of a game that has not begun. */
    void (*prepare)(Game *game);
    /* Plays until the frame is finished or game->result says otherwise. */
    void (*play)(Game *game, const GameInput *input);
    /* Returns how the world is projected on its view window. */
    Lens (*lens)(const World *world);
    /* Fills in the colours that the area in the picture has now. */
    void (*colors)(const Game *game, const Area *area, Colors *colors);

    bool coarse_view;     /* its shades need their own pixels, so the view is never drawn finer */
    int32_t key_variable; /* in which scripts find the key */
    Modifiers hurry;      /* those that speed the player up, whatever the preset */

    /* Returns the name of a slot's standard sound, or NULL if it has none. */
    const char *(*sound_name)(int32_t slot);
    /* Appends the samples of a slot that has a name. */
    void (*synthesize)(int32_t slot, Bytes *samples);
    bool one_sound; /* each sound cuts off the last */
} Rules;

extern const Rules kit16_rules, kit8_rules;

/* Returns those of the world's edition. */
const Rules *world_rules(const World *world);
