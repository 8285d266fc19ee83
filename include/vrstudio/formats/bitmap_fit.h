/* bitmap_fit.h: making a world's pictures of people's, without changing a colour that the world uses. */
#pragma once

#include "vrstudio/formats/film.h"
#include "vrstudio/world/edit.h"

enum { MOST_NEW_COLORS = 16 }; /* for one picture */

/* Returns the size that so many frames like the picture keep: its own, or less in proportion if a side is
 * over MOST_BITMAP_SIDE or all together are over MOST_BITMAP_PIXELS. */
Rect bitmap_size_for(const Picture *picture, int frames);
/* Returns palette entries for the picture at that size, for ARRAY_FREE. What is more than half clear becomes
 * CLEAR_ENTRY. A colour takes the nearest that the area has; if none is near, the edit gives it an entry that
 * nothing uses, unless the edit is NULL. */
Bytes bitmap_fit(const World *world, const Area *area, Edit *edit, const Picture *picture, Rect size);
/* As bitmap_fit, with one choice of colours for all the frames. It has no id or name yet; pass it to
 * record_free. */
Bitmap bitmap_of_film(const World *world, const Area *area, Edit *edit, const Film *film);
