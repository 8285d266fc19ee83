/* compose.h: what a game shows. The view is drawn only when it is asked for, so playing costs no pixels. */
#pragma once

#include "vrstudio/game/game.h"
#include "vrstudio/render/scene.h"
#include "vrstudio/world/colors.h"

enum {
    MOMENT_LATEST = 1 << 16,
    SHOT_FLASH_ENTRY = 241, /* the palette entries of the player's shot, in its two pictures */
    SHOT_FADE_ENTRY = 0,
    CROSS_HAIR_PIXELS = 8,
};

typedef struct {
    int32_t x, y;
} ScreenPoint;

/* A line of a shot, between pixels of the test screen and to be cut to the view window. */
typedef struct {
    ScreenPoint from, to;
    uint8_t entry;
} Mark;

/* All but the view itself. Lay it over the view in this order: cross-hair, marks, pixels. Borrowed until the
 * game next changes. */
typedef struct {
    const Area *area;  /* the one in the picture, for its colours */
    Rect window;       /* the pixels of the view window that the scene fills */
    bool cross_hair;   /* see cross_hair_entry */
    bool title_screen; /* a title, win or lose screen covers everything */
    bool talking;      /* a SAY or an ASK waits for the player */
    const Mark *marks;
    int mark_count;
    const uint8_t *pixels; /* SCREEN_PIXELS palette entries: the border, instruments and text */
    const uint8_t *mask;   /* for each of them, 0 where the view or a lens shows instead */
} Overlay;

/* Inventories, the hint and the talk box, which lie over all else and leave no trace when they go. Borrowed
 * until the game is next called. */
typedef struct {
    uint8_t *pixels; /* SCREEN_PIXELS palette entries; NULL if there is nothing */
    uint8_t *mask;   /* for each of them, 0 where what is beneath shows */
} TopLayer;

/* Returns what lies over and around the view. */
Overlay game_overlay(const Game *game);
/* Fills in the colours of all that the game shows now. */
void game_colors(const Game *game, Colors *colors);
/* Returns one of the CROSS_HAIR_PIXELS of a view window. */
ScreenPoint cross_hair_pixel(Rect view, int index);
/* Returns the palette entry in which it shows over another. */
uint8_t cross_hair_entry(const World *world, const Colors *colors, uint8_t beneath);
/* Returns the middle of the cross-hair, which is where to put the pointer under mouse-look. */
ScreenPoint cross_hair_centre(Rect view);

/* Returns the scene, borrowed until the game is next called, and gives its viewpoint, with a lens the size
 * of the overlay's window. The moment runs from 0, the picture before the last call of game_frame, to
 * MOMENT_LATEST; let it take the lesser of that call's ticks and a frame's. */
const Scene *game_scene(Game *game, int32_t moment, Viewpoint *view);
/* Paints the lenses as 0xFFRRGGBB onto a test screen of any size. Call it after painting the view. */
void game_paint_lenses(Game *game, int32_t moment, const Colors *colors, uint32_t *pixels, int32_t width,
                       int32_t height);
/* Paints the top layer, and returns it. */
TopLayer game_top_layer(Game *game, const Colors *colors);
/* Paints the whole test screen at a moment, as SCREEN_PIXELS palette entries. The cross-hair is painted if
 * it is wanted and switched on. */
void game_paint(Game *game, int32_t moment, bool cross_hair, uint8_t *pixels);
/* Appends all that goes into the latest picture. Two looks that are the same have the same picture. */
void game_note_look(Game *game, Bytes *look);
