/* face_map.h: which pixel of which picture, and what light, lies at each point of a face. All is in the
 * object's own frame, as its facets are: in world units from its position, before any turn or instance.
 *
 * A sprite has one facet, which looks towards -Z through the middle of its box. Whoever draws it turns that
 * about the upright through the middle of the box, by the yaw of the view and by nothing else. So it stays
 * upright and square to the view; a turn or an instance moves, sizes and steers it, but never tilts it. */
#pragma once

#include "vrstudio/base/real.h"
#include "vrstudio/world/bitmap.h"
#include "vrstudio/world/shapes.h"

enum { MOST_PATCHES = MOST_POINTS - 2 };

/* A quantity that changes evenly across a plane. */
typedef struct {
    Real3 per; /* for each unit along each axis */
    Real at;   /* at the origin */
} Linear;

typedef struct {
    Linear u, v;  /* pixels across and down: the one at a point is (floor u, floor v) */
    Linear light; /* a level for colors_lit, to be kept within its range; between two levels, some of each */
    Linear past;  /* a point is in the first patch for which this is not positive, or else in the last */
} Patch;

/* Values at more than three points need not lie in one plane, so there may be a fan of patches. */
typedef struct {
    const Bitmap *bitmap; /* NULL if the face has its shade, and then u and v are zero */
    bool repeats;         /* beyond its edges the picture starts again; otherwise its edge goes on */
    bool lit;             /* otherwise the light is PLAIN_LEVEL everywhere. It comes before fog */
    int count;
    Patch patches[MOST_PATCHES];
} FaceMap;

/* Returns the value at a point whose coordinates are Reals. */
Real linear_at(const Linear *linear, Real3 point);

/* Lists the points of a face to which a skin can give values, and returns how many. They are a polygon's own
 * on both its sides, and otherwise the four of the face's outline. A round shape has none. */
int face_points(const Object *object, int face, Vec3 points[MOST_POINTS]);
/* Returns the picture that a face shows, or 0. A costume, unless it is 0, takes the place of every picture
 * that the object wears; if that wears none, it is fitted to every face. */
int32_t face_picture(const Object *object, int face, int32_t costume);
/* Works out what one of the object's facets shows; false if that is only its shade. `bitmaps` may be NULL.
 *
 * Seen from outside a picture stands upright. On a floor its top is towards +Z, and on a ceiling towards -Z.
 * Tiling starts from the bottom left of the face. It is wrapped round the sides of a cylinder, cone, sphere
 * or dome. On any round shape the light allows for the facet's `darker`, so that is not to be applied again.
 */
bool face_map(FaceMap *map, const Object *object, const Facet *facet, const Bitmaps *bitmaps,
              int32_t costume);
/* Returns the patch that a point of the facet is in. */
const Patch *face_map_patch(const FaceMap *map, Real3 point);
/* Returns the palette entry that a cel of the map's picture has at a point of the facet. */
uint8_t face_map_entry(const FaceMap *map, Cel cel, Real3 point);
/* Returns the bearing, for bitmap_cel, of an eye that is that way from the middle of the object's box. The
 * front of a sprite is its `front`, and that of any other facet the way it looks; if it is level, 0. */
Angle face_bearing(const Object *object, const Facet *facet, Vec3 to_eye);

/* Checks that an object's skins suit its faces. */
bool object_check_skins(const Object *object, Error *err);
