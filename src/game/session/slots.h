/* slots.h: the saved positions of one game, as its host stores them. Nothing that it has stored is remembered
 * here, since another window may have saved meanwhile, and nothing is replaced without being kept. */
#pragma once

#include "vrstudio/game/game.h"
#include "vrstudio/game/host.h"

enum { NUMBERED_SLOTS = 4, EARLIER_SLOTS = 7 };

typedef enum {
    SLOT_CONTINUE, /* written on leaving */
    SLOT_QUICK,    /* of the world's save and load controls */
    SLOT_NUMBERED,
    SLOT_EARLIER = SLOT_NUMBERED + NUMBERED_SLOTS, /* these fill by themselves, the last kept first */
    SLOT_COUNT = SLOT_EARLIER + EARLIER_SLOTS
} Slot;

typedef struct {
    const Host *host;
    const World *world;
    bool testing;   /* a designer has slots apart from a player's */
    Bytes unstored; /* the earlier positions, while the host refuses them; for the owner to release */
} Slots;

/* Returns what a slot holds, for the caller to release; empty if nothing. */
Bytes slots_fetch(const Slots *shelf, Slot slot);
/* Keeps a position as the first of the earlier ones. If that is false, it is kept in memory alone. */
bool slots_keep(Slots *shelf, const Game *game, const Bytes *position, Error *err);
/* Stores what is kept in memory alone, if anything. */
bool slots_flush(Slots *shelf, Error *err);
/* Writes a slot below SLOT_EARLIER, after keeping what it holds, unless that has the bytes_hash `spare`. */
bool slots_store(Slots *shelf, const Game *game, Slot slot, const Bytes *position, uint64_t spare,
                 Error *err);
