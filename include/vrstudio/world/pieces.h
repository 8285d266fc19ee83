/* pieces.h: objects taken out of a world with all that makes them work, and put into one again. A piece is
 * a small World whose first area holds them, so it is saved, loaded and released as any world is. */
#pragma once

#include "vrstudio/world/check.h"
#include "vrstudio/world/edit.h"

typedef struct {
    int32_t area; /* which must exist */
    Vec3 offset;  /* from where the objects stood */
    bool foreign; /* it is from a file or another world, so its numbers mean nothing in this one */
} Placing;

/* Returns a piece to put into the same world again. It holds those objects of an area with their belongings,
 * a share of each animator that moves others too, the commands that start them off, and the procedures,
 * tracks, colours, sounds, pictures, instruments and variables that they use. Only the variables that a copy
 * is to have for itself are VARIABLE_OF_PIECE there. */
World piece_extract(const World *world, int32_t area_id, const Numbers *ids);
/* As that, for any world. It also holds the general conditions and instruments that work with its variables
 * or parts, and in a second area what its instances show. */
World piece_export(const World *world, int32_t area_id, const Numbers *ids);
/* Whether each instance in a piece from piece_extract has its source with it or still in the world. */
bool piece_has_sources(const World *world, const World *piece);
/* Returns the box around the piece's objects, as they stand, and its tracks. */
Box piece_bounds(const World *piece);
/* Adds the piece to the edit's world under fresh numbers, with the references between its parts rewritten,
 * its tracks and MOVETOs offset and its shades matched. Appends to *added, which may be NULL, the new ids of
 * the objects that are in none of its groups. Fails if it is the other Kit's or if numbers run out; the
 * caller then cancels the edit.
 * A part whose name is taken gets a number after it. A foreign piece gets unused variables, but for those
 * VARIABLE_OF_WORLD that have a namesake. A general condition comes along unless the world has one of its
 * name, and a text window that has a name gives way to one of the world's. What its instances show goes to
 * GLOBALS_AREA, unless that has just the same already. */
bool piece_insert(Edit *edit, const World *piece, Placing placing, Numbers *added, Error *err);
/* Returns a warning for each number in the scripts of a piece, just now put there, that stands for something
 * which it did not bring and cannot reach, and for each name that means nothing there. The sources of its
 * instances are looked at only `with_sources`, which says that they were added too. Pass the list to
 * problems_free. */
Problems piece_dangling(const World *world, Placing placing, const World *piece, bool with_sources);

/* Returns a copy of an area under another number, for the caller to add and release. Its scripts and
 * instances mean the copy wherever they meant the original. Variables of its pieces' own are added. */
Area area_duplicate(Edit *edit, int32_t original, int32_t id);

/* Objects that have been cut out of a world, and what referred to them there. */
typedef struct Cutout Cutout;

/* Takes those objects of an area and their belongings out of the edit's world. Returns them for cutout_free.
 */
Cutout *cutout_take(Edit *edit, int32_t area_id, const Numbers *ids);
/* Puts them back into that world, in any area, and has every reference follow. They keep their numbers where
 * those are free, and in their own area their groups and their order. What cannot follow is added to `lost`.
 * Otherwise as piece_insert. */
bool cutout_put(Edit *edit, const Cutout *cutout, Placing placing, Numbers *added, Problems *lost,
                Error *err);
/* Whether they were in turned groups that are still so in that area. They go back into those only if they are
 * put with no offset; otherwise a new group keeps their turn. */
bool cutout_rejoins_turned(const Cutout *cutout, const World *world, int32_t area);
/* Whether copies were left in GLOBALS_AREA, for instances to show until it is put back. */
bool cutout_left_copies(const Cutout *cutout);
/* Releases it; NULL is allowed. */
void cutout_free(Cutout *cutout);

/* Has each instance of the objects at those indices, unless it is one of them, show a working copy in
 * GLOBALS_AREA. Fails if numbers run out there; the caller then cancels the edit. */
bool objects_spare_sources(Edit *edit, int32_t area, const Numbers *indices, Error *err);
/* Does that for all the objects of an area that is about to be removed, unless it is that one. */
bool area_spare_sources(Edit *edit, int32_t area, Error *err);
/* Spares what it can of the objects at those indices, which rise, and removes them. Groups, lists of globals
 * and entrances let go of them, and what is left of a turned group stays put. */
void objects_remove(Edit *edit, int32_t area, const Numbers *indices);
/* Returns the references of the instances that would need such a copy, for ARRAY_FREE. */
References instances_bereft(const World *world, int32_t area, const Numbers *indices);
