/* catalog.h: all that the finder can find, and which of it fits what has been typed. */
#pragma once

#include "../dialogs/gallery.h"
#include "commands.h"

/* A command, a piece, or else an area, an object or a script. */
typedef struct {
    const Command *command;
    const GalleryItem *piece;
    RecordRef ref;
    int title, keywords, place; /* where these start in the catalog's `words` */
} Listing;

typedef struct {
    ARRAY(Listing) listings;
    Text words; /* in upper case, each with a space before it and a zero after */
} Catalog;

/* Lists the commands, the areas, the objects (those of the area in view first), the scripts and the pieces,
 * which it borrows. It holds until the world changes, and is for the caller to pass to catalog_free. */
Catalog catalog_new(const Document *document, const GalleryItems *pieces);
void catalog_free(Catalog *catalog);
/* Returns the indices of the listings that hold every word, the best first, for ARRAY_FREE. */
Numbers catalog_match(const Catalog *catalog, const char *typed);
