/* model.h: another program's polygons and pictures on their way into a world. The objects are added at once,
 * but their shades must wait until all the colours are known and a palette can be chosen. */
#pragma once

#include "beside.h"
#include "split.h"
#include "vrstudio/formats/picture.h"

enum { NO_COLOR_OMITTED = -1, MOST_PICTURE_FILES = 4000, MOST_MODEL_PIXELS = 32 << 20 };

/* What a point of a polygon has besides its place. */
typedef struct {
    double u, v;  /* across and down its picture, which is 1 by 1 */
    double light; /* percent */
} Pin;

typedef ARRAY(Pin) Pins;

typedef struct {
    const Points *points;
    const Pin *pins;
    const Shards *shards;
    const char *name;
    Rgb color;
    int32_t picture; /* from model_add_texture, or 0 */
    bool mapped;     /* its pins have u and v; otherwise the picture is fitted to it */
    bool clockwise;  /* as its points run from its front, in right-handed axes */
    bool sunlit;     /* each side is to be shaded by the way that it faces */
    bool fogless;
} Polygon;

/* Objects that are being added to one area, to be a group. */
typedef struct {
    Area *area;
    Frame frame; /* from the polygons' space to the area's */
    bool moveable;
    Numbers members;
    Bounds bounds;
} Assembly;

/* An object that awaits its shades. */
typedef struct {
    Area *area;
    int object;  /* an index */
    Vec3 middle; /* of the whole polygon */
    Point front; /* the normal on that side, of length 1 */
    int front_face;
    Rgb colors[2]; /* by face */
} Painted;

/* A picture that awaits its pixels. */
typedef struct {
    Bitmap bitmap;
    ARRAY(Picture) cels; /* in the order of a Bitmap's, and of its size */
} Texture;

typedef struct {
    World *world;
    Beside *beside;
    Habits habits; /* of its pictures */
    Text *notes;
    ARRAY(Painted) painted;
    ARRAY(Texture) textures;
    Paths missed; /* pictures that have been reported */
    int files_read;
    int64_t pixels_read;
} Model;

/* polygons.c */

/* Gives the object the next id and adds it to the area and the assembly. */
void assembly_add(Assembly *assembly, Object object, const char *name);
/* Makes a group of what `inner` has, if anything, and adds that to `outer`. */
void assembly_close(Assembly *inner, Assembly *outer, const char *name);
/* Adds a polygon, whose points must be sound, as one object or several; false if it has no area. */
bool model_add_polygon(Model *model, Assembly *assembly, const Polygon *polygon);
/* As that, but as a sprite of the polygon's width and height. */
bool model_add_sprite(Model *model, Assembly *assembly, const Polygon *polygon);
/* Adds a line from each of its points to the next; false if none has any length. */
bool model_add_lines(Model *model, Assembly *assembly, const Polygon *polygon);
/* Works out each u and v that is `unknown` from the others; false if too few are known. */
bool pins_complete(Pin *pins, const Points *points, double unknown);

/* textures.c */

/* Reads a picture from beside the file, with its nth most frequent colour clear, and no larger than a world's
 * can be unless it is for a `sky`. If it cannot, the notes say why, once. */
bool model_read_picture(Model *model, const char *name, int omitted, bool sky, Picture *picture);
/* Takes over a texture that has cels of any size, and returns its id. There is room for MOST_BITMAPS. */
int32_t model_add_texture(Model *model, Texture texture, const char *name);
/* Reads a still picture and adds it; returns its id, or 0. */
int32_t model_add_still(Model *model, const char *name, int omitted);
void texture_free(Texture *texture);
void model_free(Model *model);

/* paint.c */

/* Returns the colour whose red, green and blue are nearest to those. */
Rgb rgb_from(Point color);
/* Returns how bright a side is that faces that way: 1 for a top, and about half for an underside. */
double sunlight(Point normal);
/* Returns a colour so many times as bright. */
Rgb rgb_times(Rgb color, double brightness);
/* Gives the world a palette and its pictures, and the objects their shades. The palette also serves the
 * backdrop, and has each of the `plain` colours; their entries are returned, for ARRAY_FREE. */
Bytes model_paint(Model *model, const Picture *plain, const Picture *backdrop);
