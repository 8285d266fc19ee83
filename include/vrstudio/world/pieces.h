/* pieces.h: objects taken out of a world with all that makes them work, and put into one again. A piece is
 * a small World with one area, so it is saved, loaded and released as any world is. */
#pragma once

#include "vrstudio/world/check.h"
#include "vrstudio/world/edit.h"

typedef struct {
    int32_t area;         /* which must exist */
    Vec3 offset;          /* from where the objects stood */
    bool fresh_variables; /* unused ones replace the piece's own: for Load object, but not for a copy */
} Placing;

/* Returns a piece that holds those objects of an area, the members of those that are groups, the animators
 * that move any of them, and the procedures, tracks, colours, sounds, instruments and variable names that
 * they use. */
World piece_extract(const World *world, int32_t area_id, const Numbers *ids);
/* Returns the box around the piece's objects and tracks. */
Box piece_bounds(const World *piece);
/* Adds the piece to the edit's world under fresh numbers, with the references between its parts rewritten,
 * its tracks and MOVETOs offset and its shades matched. Appends to *added, which may be NULL, the new ids of
 * the objects that are in none of its groups. Fails if it is the other Kit's or if numbers run out; the
 * caller then cancels the edit.
 * A part whose name is taken gets a number after it. A general condition comes along unless the world has one
 * of its name, and a text window that has a name gives way to one of the world's. */
bool piece_insert(Edit *edit, const World *piece, Placing placing, Numbers *added, Error *err);
/* Returns a warning for each number in the scripts of a piece, just now put into that area, that stands for
 * something which it did not bring, and for each name that means nothing there. Pass the list to
 * problems_free. */
Problems piece_dangling(const World *world, int32_t area, const World *piece);
