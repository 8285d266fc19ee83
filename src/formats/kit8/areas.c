/* An area is a head, records that each say their length, and then its conditions. */
#include "block.h"

#include <string.h>

const RecordLayout kit8_records[TYPE_BITS + 1] = {
    [TYPE_ENTRANCE] = { .length = 12 },   { OBJECT_CUBOID, PLUS_Y, 12 },   { OBJECT_SENSOR, PLUS_Y, 10 },
    { OBJECT_RECTANGLE, PLUS_Y, 10 },     { OBJECT_PYRAMID, PLUS_X, 16 },  { OBJECT_PYRAMID, MINUS_X, 16 },
    { OBJECT_PYRAMID, PLUS_Y, 16 },       { OBJECT_PYRAMID, MINUS_Y, 16 }, { OBJECT_PYRAMID, PLUS_Z, 16 },
    { OBJECT_PYRAMID, MINUS_Z, 16 },      { OBJECT_LINE, PLUS_Y, 16 },     { OBJECT_TRIANGLE, PLUS_Y, 19 },
    { OBJECT_QUADRILATERAL, PLUS_Y, 22 }, { OBJECT_PENTAGON, PLUS_Y, 25 }, { OBJECT_HEXAGON, PLUS_Y, 28 },
};

static Entrance read_entrance(const uint8_t *record)
{
    Entrance entrance = { .id = record[NUMBER] };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        uint8_t cell = record[POS + axis], turn = record[SIZE + axis];
        entrance.pos.axis[axis] = cell == KEEP ? 0 : cell * GRID + record[BODY + axis];
        entrance.rot.axis[axis] = turn == KEEP ? 0 : turn * KIT8_TURN % 360;
        entrance.keeps |= (uint8_t)((cell == KEEP) << axis | (turn == KEEP) << (AXIS_COUNT + axis));
    }
    return entrance;
}

/* A fraction times a size in cells is a distance in units. */
static void read_points(const uint8_t *fractions, const uint8_t *size, Object *object)
{
    for (int i = 0; object->type == OBJECT_PYRAMID && i < COUNT_OF(object->tip); i++)
        object->tip[i] = fractions[i] * size[pyramid_axis(object->towards, i % 2)];
    for (int i = 0; i < AXIS_COUNT * shape_of(object->type)->points; i++)
        object->points[i / AXIS_COUNT].axis[i % AXIS_COUNT] = fractions[i] * size[i % AXIS_COUNT];
}

/* What differs from our own way of keeping each type. */
static void adapt(const uint8_t *record, Object *object)
{
    if (object->type == OBJECT_CUBOID) {
        memory_swap(&object->shades[MINUS_X], &object->shades[PLUS_X], 1);
    } else if (object->type == OBJECT_SENSOR) {
        object->size = vec3(0, 0, 0);
        object->range = record[SIZE] * GRID;
        object->speed = record[SIZE + 1];
        object->effect = object->speed ? SENSOR_SHOOTS : SENSOR_SENSES;
        object->shades[1] = object->shades[0];
    } else if (object->type == OBJECT_RECTANGLE && !object->size.x + !object->size.y + !object->size.z == 2) {
        object->type = OBJECT_LINE;
        object->points[1] = object->size;
    }
    if (object->type == OBJECT_LINE && !object->shades[0])
        object->shades[0] = object->shades[1];
}

static Object read_object(const uint8_t *record)
{
    Object object = object_blank(kit8_records[record[KIND] & TYPE_BITS].type, record[NUMBER]);
    int faces = shape_of(object.type)->faces;
    object.towards = kit8_records[record[KIND] & TYPE_BITS].towards;
    object.invisible = record[KIND] & STARTS_INVISIBLE;
    object.pos = vec3_scale(vec3(record[POS], record[POS + 1], record[POS + 2]), GRID);
    object.size = vec3_scale(vec3(record[SIZE], record[SIZE + 1], record[SIZE + 2]), GRID);
    for (int face = 0; face < faces; face++)
        object.shades[face] = record[BODY + face / 2] >> face % 2 * 4 & 15;
    read_points(record + BODY + faces / 2, record + SIZE, &object);
    adapt(record, &object);
    return object;
}

static bool read_record(const Kit8Block *block, size_t at, Area *area)
{
    const uint8_t *record = block->data + at;
    int type = record[KIND] & TYPE_BITS;
    if (record[NUMBER] == GLOBALS_LIST) {
        for (int i = BODY; i < record[LENGTH]; i++)
            ARRAY_PUSH(&area->globals, record[i]);
    } else if (!kit8_records[type].length) {
        text_print(block->notes, "Skipped object %d of area %d, whose type is unknown\n", record[NUMBER],
                   area->id);
    } else if (record[LENGTH] != kit8_records[type].length) {
        return kit8_damaged(block, at, "an object or entrance has the wrong length for its type");
    } else if (type == TYPE_ENTRANCE) {
        ARRAY_PUSH(&area->entrances, read_entrance(record));
    } else {
        ARRAY_PUSH(&area->objects, read_object(record));
    }
    return true;
}

/* One published game ends its globals with a record of no number and no length. */
static bool read_records(const Kit8Block *block, size_t at, size_t end, int count, Area *area)
{
    for (; count > 0; count--, at += block->data[at + LENGTH]) {
        bool has_head = at + BODY <= end;
        if (has_head && area->id == GLOBALS_AREA && !block->data[at + NUMBER] && !block->data[at + LENGTH])
            return true;
        if (!has_head || block->data[at + LENGTH] < BODY || at + block->data[at + LENGTH] > end)
            return kit8_damaged(block, at, "an object or entrance runs past the end of its area");
        if (!read_record(block, at, area))
            return false;
    }
    return at == end || kit8_damaged(block, at, "an area's objects end before its conditions begin");
}

bool kit8_read_area(const Kit8Block *block, size_t at, size_t end, Area *area)
{
    const uint8_t *head = block->data + at;
    size_t conditions = at + little_endian(head + CONDITIONS, 2);
    area->id = head[AREA_NUMBER];
    area->scale = head[SCALE];
    memcpy(area->colors, head + COLORS, sizeof area->colors);
    if (conditions > end)
        return kit8_damaged(block, at + CONDITIONS, "an area's conditions lie beyond its end");
    Numbers numbers = { 0 };
    bool good = read_records(block, at + AREA_HEAD, conditions, head[RECORD_COUNT], area) &&
                (area->id == GLOBALS_AREA ||
                 kit8_read_conditions(block, conditions, end, &area->conditions, &numbers));
    ARRAY_FREE(&numbers);
    return good;
}
