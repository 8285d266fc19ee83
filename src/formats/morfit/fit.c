/* Morfit's X is towards the viewer, its Y to the right and its Z up. Its unit is whatever the
 * author liked. */
#include "conversion.h"

enum {
    MARGIN = 512, /* room to go round the world */
    BASE = GRID,  /* the height of its lowest point */
    REACH = 4,    /* a camera further off than so many times the world's size would make it too small */
};

static const Frame our_axes = {
    .axes = { { .axis = { 0, 0, -1 } }, { .axis = { 1, 0, 0 } }, { .axis = { 0, 1, 0 } } }
};

static void add_bounds(Bounds *bounds, Bounds other, Point low_shift, Point high_shift)
{
    if (other.filled) {
        bounds_add(bounds, point_add(other.min, low_shift));
        bounds_add(bounds, point_add(other.max, high_shift));
    }
}

static Bounds track_room(const Block *track)
{
    Bounds room = { 0 };
    bounds_add(&room, frame_place(&our_axes, track->bounds.min));
    bounds_add(&room, frame_place(&our_axes, track->bounds.max));
    return room;
}

Bounds module_bounds(const Block *module, const Frame *frame)
{
    Bounds bounds = { 0 };
    MEMBER_EACH (const Block, member, module) {
        ARRAY_EACH (const Point, corner, &member->points)
            bounds_add(&bounds, frame_place(frame, *corner));
        Frame inner = frame_within(frame, &member->frame);
        if (member->module)
            add_bounds(&bounds, module_bounds(member->module, &inner), point(0, 0, 0), point(0, 0, 0));
    }
    return bounds;
}

static void count_placing(Source *source, const Frame *frame)
{
    source->placings++;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (point_is_sound(frame->axes[axis]))
            source->largest.axis[axis] = fmax(source->largest.axis[axis], point_length(frame->axes[axis]));
}

/* Returns the room that a module takes, with all that its dynamic objects sweep on their tracks. */
static Bounds module_room(const Conversion *conversion, const Block *module, const Frame *frame)
{
    const Design *design = conversion->design;
    Bounds room = { 0 };
    count_placing(source_of(conversion, module), frame);
    MEMBER_EACH (const Block, member, module) {
        ARRAY_EACH (const Point, corner, &member->points)
            bounds_add(&room, frame_place(frame, *corner));
        if (!member->module)
            continue;
        Frame inner = frame_within(frame, &member->frame);
        Bounds own = module_room(conversion, member->module, &inner);
        add_bounds(&room, own, point(0, 0, 0), point(0, 0, 0));
        if (member->track) {
            Bounds track = track_room(design->tracks.items[member->track - 1]);
            Point shift = point_sub(frame_step(&our_axes, member->track_offset), inner.origin);
            add_bounds(&room, own, point_add(track.min, shift), point_add(track.max, shift));
        }
    }
    return room;
}

static Bounds design_room(const Conversion *conversion)
{
    const Design *design = conversion->design;
    Bounds room = module_room(conversion, design->main, &our_axes);
    for (int i = 0; i < design->tracks.count; i++)
        add_bounds(&room, track_room(design->tracks.items[i]), point(0, 0, 0), point(0, 0, 0));
    Point middle = point_scale(point_add(room.min, room.max), 0.5);
    double reach = room.filled ? REACH * bounds_extent(room) : INFINITY;
    ARRAY_EACH (const Block, block, &design->blocks) {
        if (block->kind != BLOCK_CAMERA)
            continue;
        Point away = point_sub(frame_place(&our_axes, block->location), middle);
        bounds_add(&room, point_add(middle, point_scale(away, fmin(1, reach / point_length(away)))));
    }
    return room;
}

void fit_design(Conversion *conversion)
{
    Bounds room = design_room(conversion);
    double extent = bounds_extent(room);
    double scale = extent > 1e-30 ? (AREA_SIZE - 2 * MARGIN) / extent : 1;
    Point foot = point((room.min.x + room.max.x) / 2, room.min.y, (room.min.z + room.max.z) / 2);
    conversion->scale = scale;
    conversion->fit.origin =
        point_sub(point(AREA_SIZE / 2.0, BASE, AREA_SIZE / 2.0), point_scale(foot, scale));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        conversion->fit.axes[axis] = point_scale(our_axes.axes[axis], scale);
}
