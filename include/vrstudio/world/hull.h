/* hull.h: an object that is solid as it looks, as convex lumps. They are made when first asked for. */
#pragma once

#include "vrstudio/world/contents.h"
#include "vrstudio/world/lump.h"

typedef ARRAY(Lump) Lumps;
typedef struct Hull Hull;

/* Whether an object with that turn, which may be NULL, is solid as something other than a box. */
bool hull_is_needed(const World *world, const Object *object, const Affine *turn);
/* Returns one for hull_free. A corner of the borrowed object is at pos + corner, taken through the turn,
 * which is copied and may be NULL. `pos` is in so many parts to a world unit. */
Hull *hull_new(const Object *object, Vec3 pos, int32_t parts, const Affine *turn);
/* Releases it; NULL is allowed. */
void hull_free(Hull *hull);
/* Releases a hull that another replaces, and hands on its lumps if they have only moved. Either may be NULL.
 */
void hull_replace(Hull *old, Hull *hull);
/* Returns a box round it, in world units, without making its lumps. */
Box hull_bounds(const Hull *hull);
/* Returns its lumps, which it owns. */
const Lumps *hull_lumps(Hull *hull);
