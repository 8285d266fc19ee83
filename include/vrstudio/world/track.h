/* track.h: a named path in an area, for animators and cameras to follow. */
#pragma once

#include "vrstudio/world/object.h"

enum { MOST_TRACKS = 250, MOST_TRACK_POINTS = 10000 };

typedef struct {
    int32_t id;
    bool cyclic;    /* it goes on from the last point to the first */
    bool smooth;    /* it curves through the points */
    Numbers points; /* X, Y and Z of each; there is at least one */
    char name[NAME_SIZE];
    Bytes comments;
} Track;

extern const RecordType track_record;

static inline int track_point_count(const Track *track)
{
    return track->points.count / AXIS_COUNT;
}

/* Returns a point. Past either end a cyclic track comes round again, and an open one stays at that end. */
Vec3 track_point(const Track *track, int index);
/* Replaces a point, which is kept within 16 bits. */
void track_set_point(Track *track, int index, Vec3 point);
/* Adds a point at index and moves the later ones up. */
void track_insert_point(Track *track, int index, Vec3 point);
/* Takes out a point, which must not be the only one. */
void track_remove_point(Track *track, int index);
/* Returns the box around the points. */
Box track_bounds(const Track *track);
