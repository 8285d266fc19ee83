/* folder_listing.h: what a folder holds, as the file selector shows it. */
#pragma once

#include "vrstudio/base/array.h"
#include "vrstudio/base/error.h"

typedef struct {
    char *name;
    bool folder;
    int64_t size;
    bool drive; /* a folder whose name is a whole path */
} Entry;

typedef ARRAY(Entry) Listing;

/* Lists the folders, after ".." or in a root the other drives, and then the files with one of those
 * extensions (NULL for any), leaving out hidden ones. Pass *listing, which owned nothing, to listing_free. */
bool listing_read(const char *folder, const char *extensions, Listing *listing, Error *err);
void listing_free(Listing *listing);
