/* ray_caster.h: the rules of drawing, done the slow and plain way in floating point, for the renderer to be
 * held against. It shares no geometry with it, but for the corners of round shapes and what face_map.h says
 * of pictures. */
#pragma once

#include "vrstudio/render/scene.h"
#include "vrstudio/world/face_map.h"

enum { CAST_SKY = -1, CAST_GROUND = -2 };

typedef struct {
    double axis[AXIS_COUNT];
} Point;

/* A point in world units goes to shift + x * to[0] + y * to[1] + z * to[2]. */
typedef struct {
    Point to[AXIS_COUNT], shift;
} Placing;

typedef struct {
    int item; /* an index into the scene, CAST_SKY or CAST_GROUND */
    int face;
    double depth; /* fine units; infinite for the sky and the ground */
    int entry;    /* its shade or its picture's pixel, before the next two */
    double light; /* a level */
    int darker;
    double spread; /* how many pixels of its picture a pixel of the view spans */
} Cast;

typedef struct {
    int item, face;
    bool flat, bent;
    int count;
    Point corners[MOST_POINTS]; /* on the eye's own axes */
    Point normal;
    Facet facet;
    uint8_t shade;
    FaceMap map;
    Cel cel;
    Placing to_own; /* from the eye's axes to the object's */
} CastFace;

typedef struct {
    Lens lens;
    Point eye, axes[AXIS_COUNT];
    double doubt; /* how near a pixel's middle must be to an edge for either side of it to be right */
    Placing placing, steering; /* of the item that is being added; only for a sprite do they differ */
    ARRAY(CastFace) faces;     /* those that face the eye */
} RayCaster;

/* Returns a caster of the scene's faces, for the caller to pass to ray_caster_free. A bent polygon must be
 * wholly ahead of the eye. */
RayCaster ray_caster_new(const Scene *scene, const Viewpoint *view);
/* The same, with each item put through the placing of the same index. */
RayCaster ray_caster_placed(const Scene *scene, const Placing *placings, const Viewpoint *view);
void ray_caster_free(RayCaster *caster);

extern const Placing placing_none;
/* Returns a scaling by those factors and then a turn by pitch, yaw and roll in degrees, both about a pivot.
 */
Placing placing_about(Point pivot, Point factors, Point degrees);
/* Returns one followed by another. */
Placing placing_then(const Placing *first, const Placing *second);
/* Returns where a point goes. */
Point placing_apply(const Placing *placing, Point place);
Point point_of(Vec3 a);

/* Returns what shows at a point of the picture, in pixels from its top left corner. */
Cast ray_cast(const RayCaster *caster, double x, double y);
/* Returns the x and y at which a place in fine units shows, and its depth. */
Point ray_caster_project(const RayCaster *caster, Point place);
