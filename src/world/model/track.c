#include "vrstudio/world/track.h"

enum { MOST_COORDINATES = MOST_TRACK_POINTS * AXIS_COUNT };

static const Field track_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Track, id, 1, MOST_ID), .label = "Number", .required = field_always },
    { KEY("name", 1), ROW_NAME(Track, name), .label = "Name" },
    { KEY("cyclic", 1), ROW_FLAG(Track, cyclic), .label = "Cyclic",
      .hint = "Go on from the last point to the first" },
    { KEY("smooth", 1), ROW_FLAG(Track, smooth), .label = "Smooth", .hint = "Curve through the points" },
    { KEY("points", 1), ROW_NUMBER_LIST(Track, points, MOST_COORDINATES, INT16_MIN, INT16_MAX),
      .label = "Points", .group = AXIS_COUNT, .required = field_always },
};

static bool check_track(const void *record, Error *err)
{
    const Track *track = record;
    return (track->points.count > 0 && track->points.count % AXIS_COUNT == 0) ||
           error_set(err, "A track needs at least one point, each of 3 numbers in brackets");
}

const RecordType track_record = { COMMENTED_RECORD_OF(Track, "track", track_fields), .numbered = true,
                                  .check = check_track };

Vec3 track_point(const Track *track, int index)
{
    int count = track_point_count(track);
    index = track->cyclic ? floor_mod(index, count) : clamp32(index, 0, count - 1);
    const int32_t *point = &track->points.items[index * AXIS_COUNT];
    return vec3(point[AXIS_X], point[AXIS_Y], point[AXIS_Z]);
}

void track_set_point(Track *track, int index, Vec3 point)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        track->points.items[index * AXIS_COUNT + axis] = clamp32(point.axis[axis], INT16_MIN, INT16_MAX);
}

void track_insert_point(Track *track, int index, Vec3 point)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        ARRAY_INSERT(&track->points, index * AXIS_COUNT, 0);
    track_set_point(track, index, point);
}

void track_remove_point(Track *track, int index)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        ARRAY_REMOVE(&track->points, index * AXIS_COUNT);
}

Box track_bounds(const Track *track)
{
    Box bounds = box_of_point(track_point(track, 0));
    for (int i = 1; i < track_point_count(track); i++)
        bounds = box_union(bounds, box_of_point(track_point(track, i)));
    return bounds;
}
