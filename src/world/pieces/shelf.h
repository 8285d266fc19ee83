/* shelf.h: copies of what instances show, for when the sources themselves will not be there. They are only
 * shapes, with no names or conditions, and need nothing else to look as the sources did. */
#pragma once

#include "vrstudio/world/edit.h"

/* A source, or the turned group that it is in, and all within that. */
typedef struct {
    int32_t area, root;
    int32_t first;   /* the id of the first one's copy; the rest follow */
    Numbers indices; /* in its area */
} Shelved;

/* `Shelf shelf = { .world = world };`, and shelf_free in the end. */
typedef struct {
    const World *world;
    Area copies; /* their ids count from 1 */
    ARRAY(Shelved) shelved;
    Numbers parents[GLOBALS_AREA + 1]; /* each area's group_parents, when first wanted */
} Shelf;

/* Returns the id of the copy of what an instance of the world shows, or 0 if that is missing. */
int32_t shelf_add(Shelf *shelf, RecordRef instance);
void shelf_free(Shelf *shelf);
/* Adds copies to the end of GLOBALS_AREA, which is made if need be. Returns their ids there, for ARRAY_FREE.
 */
Numbers shelf_put(Edit *edit, const Area *copies);
