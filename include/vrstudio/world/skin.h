/* skin.h: what a face wears besides its shade: a picture, and light at each point. face_map.h says what
 * becomes of it. A face of shade 0 is not drawn, whatever it wears. */
#pragma once

#include "vrstudio/world/record.h"

enum {
    MOST_BITMAPS = 1000,
    EVERY_FACE = 0,
    UNITS_TO_A_PIXEL = 4, /* of a tiled picture at a scale of 100 */
    USUAL_SCALE = 100,
    UV_ONE = 1000,     /* a picture's whole width or height */
    MOST_UV = 1000000, /* either way */
    PLAIN_LIGHT = 100, /* 0 is black */
    BRIGHTEST_LIGHT = 200,
};

/* `uv` and `light` are empty, or have values for each of the face's points: see face_points. */
typedef struct {
    uint8_t face;      /* 1 + which of the object's shades; or EVERY_FACE that has no skin of its own */
    int32_t picture;   /* an id; with 0, or one that is missing, the face has its shade */
    bool fitted;       /* it covers the face once, and is not tiled; on a sprite it always is */
    bool mirrored;     /* left for right */
    int32_t turn;      /* degrees clockwise */
    int32_t scale[2];  /* percent, across and down */
    int32_t offset[2]; /* pixels of the picture by which it is moved to its right and down */
    Numbers uv;        /* across from its left and down from its top; with these, the five above are idle */
    Numbers light;     /* percent */
    Bytes comments;
} Skin;

typedef ARRAY(Skin) Skins;

/* What FCL has given an object to wear. All zeros is nothing. */
typedef struct {
    int32_t picture;
    int32_t since; /* the time at which it began, in hundredths of a second */
} Costume;

extern const RecordType skin_record;

/* Returns a skin that tiles the picture, which may be 0, in the usual way. It owns nothing. */
Skin skin_of_picture(int32_t picture);
/* Returns the skin of one of an object's faces, counted from 0, or NULL. */
const Skin *skins_find(const Skins *skins, int face);
/* Gives one of so many faces a copy of a skin, which may be NULL or one of the list. Faces that are all alike
 * come to share one, and a skin with no picture and no light is left out. */
void skins_set(Skins *skins, int faces, int face, const Skin *skin);
/* Releases them all. */
void skins_free(Skins *skins);
