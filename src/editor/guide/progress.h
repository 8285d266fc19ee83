/* progress.h: how far the guided game has come, judged from the world and the editor as they are now. */
#pragma once

#include "../shell/guide_state.h"
#include "vrstudio/base/geometry.h"
#include "vrstudio/editor/editor.h"

/* Bits. Each also holds once what it speaks of has been left behind: a room has BLOCK too. */
typedef enum {
    /* Of the world. */
    FACT_SOUND = 1 << 0, /* nothing is there that the guide cannot build on */
    FACT_BLOCK = 1 << 1,
    FACT_ROOM = 1 << 2,
    FACT_ROOFLESS = 1 << 3,
    FACT_DOORWAY = 1 << 4,
    FACT_DOOR = 1 << 5, /* with its key */
    FACT_DOOR_FITTED = 1 << 6,
    FACT_KEY_HIDDEN = 1 << 7,
    FACT_CHEST = 1 << 8,
    FACT_CHEST_INSIDE = 1 << 9,
    FACT_VILLAGER = 1 << 10,
    FACT_VILLAGER_IN_FRONT = 1 << 11,
    FACT_SPEECH_CLEARED = 1 << 12,
    FACT_LISTENS = 1 << 13,
    FACT_SPEAKS = 1 << 14,

    /* Of the editor. */
    FACT_PULLING = 1 << 15,
    FACT_ROOF_SELECTED = 1 << 16,
    FACT_VILLAGER_SELECTED = 1 << 17,
    FACT_SEVERAL_SELECTED = 1 << 18,
    FACT_PIECE_SHOWN = 1 << 19, /* the library is at the first piece that is missing */
    FACT_WRITING = 1 << 20,
    FACT_TESTED = 1 << 21,
    FACT_SAVED = 1 << 22,
    FACT_MAKES_PAGES = 1 << 23,
    FACT_MADE = 1 << 24,
    FACT_POINTER_FREE = 1 << 25, /* in a test: a browser gives a game the mouse only after a click */
} Fact;

typedef unsigned Facts;

/* A piece is followed by where it is to go, and counts as there while it is missing. */
typedef enum {
    PLACE_START,
    PLACE_FAR_CORNER,
    PLACE_NEAR_CORNER,
    PLACE_ROOF,
    PLACE_DOORWAY_FOOT,
    PLACE_DOORWAY_HEAD,
    PLACE_DOOR,
    PLACE_FOR_DOOR,
    PLACE_KEY,
    PLACE_FOR_KEY,
    PLACE_CHEST,
    PLACE_FOR_CHEST,
    PLACE_VILLAGER,
    PLACE_FOR_VILLAGER,
    PLACE_COUNT
} Place;

enum { ROOM_HEIGHT = 640 };

typedef struct {
    Facts facts;
    const char *flaw; /* why FACT_SOUND does not hold; or NULL */
    Vec3 places[PLACE_COUNT];
    int32_t pieces[GUIDE_PIECES]; /* their ids, or 0, in the order of their places */
} Progress;

/* Returns what holds now, and where things are. */
Progress progress_of(const Editor *editor);
