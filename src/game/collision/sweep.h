/* sweep.h: what a point meets on a straight line. The rounding, and which ends of a range count, are the 1991
 * runner's, because its worlds were tuned by playing them. */
#pragma once

#include "columns.h"
#include "vrstudio/game/body.h"

enum { LAST_COORDINATE = AREA_SIZE - 1 };

typedef struct {
    Vec3 from, to;  /* a walker's feet, or an eye */
    bool walking;   /* the point carries a body of `height` above it */
    int32_t height; /* 0 unless walking */
    int32_t margin; /* kept from every face */
    bool sealed;    /* a face stops even a point that starts on it */
    int ignored;    /* a solid, or NO_SOLID */
} Sweep;

typedef struct {
    int solid;  /* NO_SOLID if the way is clear; the point is then the path's end */
    Vec3 point; /* a margin from the face, or the path's start if that is nearer to it */
    int32_t distance;
    Axis axis;
    int sign;     /* of the motion along that axis */
    int32_t face; /* the face's coordinate */
} Contact;

typedef struct {
    Support support; /* the last one found along the path */
    bool ledge;      /* it is not level with the path */
    Vec3 point;      /* where it was looked for */
} Footing;

/* Notes that a move has met a solid, which may be NO_SOLID, unless it has noted enough. */
void move_touch(Move *move, int solid);
/* Returns the nearest point of the area. */
Vec3 within_area(Vec3 point);
/* Returns the point of a body that moves: a walker's feet or a flyer's eye. */
Vec3 body_point(const Body *body);
/* Returns the path that the body would take, cut short at the edges of the area. */
Sweep body_path(const Body *body, Vec3 displacement);

/* Returns coordinate `wanted` of the path's line, where coordinate `known` has that value. */
int32_t sweep_coordinate(const Sweep *sweep, Axis wanted, Axis known, int32_t value);
/* Returns the first thing in the way, taking every solid as its box. */
Contact sweep_hit(const Sweep *sweep, const Solids *solids);
/* Whether a line of sight, with no height or margin, meets anything: a box as sweep_hit would, or a hull. */
bool sweep_is_blocked(const Sweep *sweep, const Solids *solids);
/* Returns the first solid that the path really enters, which sweep_hit can miss by an edge if it slopes. */
Contact sweep_entry(const Sweep *sweep, const Solids *solids);
/* Follows the tops of solids along a walker's path, and beyond its end, to a ledge or to what it ends on. */
Footing sweep_footing(const Sweep *sweep, const Solids *solids);
