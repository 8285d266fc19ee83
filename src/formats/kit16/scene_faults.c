/* What the 1991 runner would draw wrongly, or not at all. A fault that it is sure to meet is a refusal; one
 * that depends on where the player goes is a difference. */
#include "writer.h"

enum { MOST_DRAWN = 60, MOST_SENSORS = 6, WIDEST_BAR = INT16_MAX };

static bool fits_words(const Object *object)
{
    FIELD_EACH (field, &object_record)
        if (field_is_plain(field) && !field_check(field, object, NULL))
            return false;
    return true;
}

/* Whether each corner turns the same way, as seen along every axis. */
static bool is_convex(const Object *object)
{
    int count = shape_of(object->type)->points;
    for (int across = 0; across < AXIS_COUNT; across++) {
        int up = (across + 1) % AXIS_COUNT, way = 0;
        for (int i = 0; i < count; i++) {
            Vec3 in = vec3_sub(object->points[(i + 1) % count], object->points[i]);
            Vec3 on = vec3_sub(object->points[(i + 2) % count], object->points[(i + 1) % count]);
            int turn =
                sign_of((int64_t)in.axis[across] * on.axis[up] - (int64_t)in.axis[up] * on.axis[across]);
            if (turn * way < 0)
                return false;
            way = turn ? turn : way;
        }
    }
    return true;
}

static bool is_outside(Box box)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (box.max.axis[axis] < 0 || box.min.axis[axis] >= AREA_SIZE)
            return true;
    return false;
}

static void check_object(const Writer *writer, const Plain *plain)
{
    const Object *object = &plain->object;
    if (object->type == OBJECT_GROUP) {
        if (object->id >= ANIMATOR_TAG)
            refuse(writer->problems, plain->ref, "In 1991 a group's number is at most %d", ANIMATOR_TAG - 1);
        return;
    }
    if (object->id > LAST_DRAWN_ID)
        refuse(writer->problems, plain->ref, "The runner draws no object with a number above %d",
               LAST_DRAWN_ID);
    if (is_outside(object_box(object)) || !fits_words(object))
        refuse(writer->problems, plain->ref, "The runner drops an object that lies outside 0 to %d",
               AREA_SIZE - 1);
    if (!is_convex(object))
        differ(writer->problems, plain->ref, "The runner may fill a polygon with a dent in it wrongly");
}

/* The runner has a list of so many, and fills it with the first that are visible. */
static void check_crowd(const Writer *writer, const Plains *plains, int most, bool sensors)
{
    const char *what = sensors ? "sensors" : "objects and groups";
    const Plain *at_risk = NULL;
    int all = 0, visible = 0;
    ARRAY_EACH (const Plain, plain, plains) {
        const Object *object = &plain->object;
        if (sensors && object->type != OBJECT_SENSOR)
            continue;
        visible += !object->invisible;
        if (++all <= most || object->type == OBJECT_GROUP)
            continue;
        if (visible > most && !object->invisible) {
            refuse(writer->problems, plain->ref,
                   "The runner has room for %d visible %s in an area, and drops them from this one on", most,
                   what);
            return;
        }
        at_risk = at_risk ? at_risk : plain;
    }
    if (at_risk)
        differ(writer->problems, at_risk->ref, "The runner drops this whenever %d %s before it are visible",
               most, what);
}

static void check_sight(const Writer *writer, const Plains *plains)
{
    int sensors = 0;
    ARRAY_EACH (const Plain, plain, plains)
        if (plain->object.type == OBJECT_SENSOR && ++sensors == 2)
            differ(writer->problems, plain->ref,
                   "In 1991 all sensors but an area's first visible one see through walls");
}

/* Only the first is told of. The rest of a crowded area is refused anyway. */
static void check_overlaps(const Writer *writer, const Plains *plains)
{
    for (int i = 0; i < min32(plains->count, LAST_DRAWN_ID); i++) {
        const Object *later = &plains->items[i].object;
        for (const Plain *earlier = plains->items; earlier < &plains->items[i]; earlier++) {
            const Object *other = &earlier->object;
            if (!shape_of(later->type)->body || !shape_of(other->type)->body || later->invisible ||
                other->invisible || !box_overlaps(object_box(later), object_box(other)))
                continue;
            differ(writer->problems, plains->items[i].ref,
                   "Its box overlaps object %d's, and the runner may paint such objects in the wrong order",
                   ref_number(writer->world, earlier->ref));
            return;
        }
    }
}

static bool reaches_ahead(Box box, const Entrance *entrance)
{
    Angle yaw = angle_from_degrees(entrance->rot.y);
    int64_t x = angle_sin(yaw), z = angle_cos(yaw);
    return x * ((x > 0 ? box.max.x : box.min.x) - entrance->pos.x) +
               z * ((z > 0 ? box.max.z : box.min.z) - entrance->pos.z) >=
           0;
}

static void check_first_picture(const Writer *writer, RecordRef ref, const Plains *plains)
{
    const Area *area = ref_record(writer->world, ref);
    const Entrance *entrance = area_entrance(area, world_start_entrance(writer->world));
    if (area != world_start_area(writer->world) || !area->horizon)
        return;
    ARRAY_EACH (const Plain, plain, plains)
        if (shape_of(plain->object.type)->body && !plain->object.invisible &&
            (!entrance || reaches_ahead(object_box(&plain->object), entrance)))
            return;
    refuse(writer->problems, ref,
           "The runner crashes if a game starts with a horizon and no object ahead; add a floor");
}

void check_scene_faults(const Writer *writer, RecordRef area, const Plains *plains)
{
    if (((const Area *)ref_record(writer->world, area))->globals.count)
        refuse(writer->problems, area, "The runner never shows global objects; copy them into the area");
    ARRAY_EACH (const Plain, plain, plains)
        check_object(writer, plain);
    check_crowd(writer, plains, MOST_DRAWN, false);
    check_crowd(writer, plains, MOST_SENSORS, true);
    check_sight(writer, plains);
    check_overlaps(writer, plains);
    check_first_picture(writer, area, plains);
}

void check_instrument_faults(const Writer *writer, RecordRef ref)
{
    const Instrument *instrument = ref_record(writer->world, ref);
    bool is_number = instrument->type == INSTRUMENT_NUMBER;
    bool is_bar =
        instrument->type == INSTRUMENT_HORIZONTAL_BAR || instrument->type == INSTRUMENT_VERTICAL_BAR;
    int64_t first = instrument->ends[0];
    if (is_bar && llabs(instrument->ends[1] - first) > WIDEST_BAR)
        refuse(writer->problems, ref, "The runner's bars go wrong if their ends are over %d apart",
               WIDEST_BAR);
    else if (is_number && (first < INT16_MIN || first > INT16_MAX))
        refuse(writer->problems, ref, "The runner's numbers go wrong if their range starts beyond 16 bits");
    else if (is_number && first < 0)
        differ(writer->problems, ref,
               "The runner shows a second - in place of a negative number's first digit");
}
