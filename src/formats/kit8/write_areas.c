/* An area's head and records; areas.c reads them. */
#include "writer.h"

#include <string.h>

enum { LAST_CELL = KEEP - 1, FARTHEST_ENTRANCE = LAST_CELL * GRID + UINT8_MAX };

/* Appends a record of zeros and returns it, good until more is written. */
static uint8_t *add_record(const Kit8Writer *writer, int32_t number, int length)
{
    ARRAY_RESIZE(writer->out, writer->out->count + length);
    uint8_t *record = writer->out->items + writer->out->count - length;
    record[NUMBER] = (uint8_t)number;
    record[LENGTH] = (uint8_t)length;
    return record;
}

/* An angle goes to the nearest step, as it does in play. */
static void write_entrance(const Kit8Writer *writer, RecordRef ref)
{
    const Entrance *entrance = ref_record(writer->world, ref);
    uint8_t *record = add_record(writer, entrance->id, kit8_records[TYPE_ENTRANCE].length);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        bool keeps_place = entrance->keeps >> axis & 1,
             keeps_turn = entrance->keeps >> (AXIS_COUNT + axis) & 1;
        int32_t place = keeps_place ? 0 : entrance->pos.axis[axis], cell = min32(place / GRID, LAST_CELL);
        int32_t turn = floor_mod(round_div(entrance->rot.axis[axis], KIT8_TURN), 360 / KIT8_TURN);
        if (place < 0 || place > FARTHEST_ENTRANCE)
            refuse(writer->problems, ref, "In 1991 an entrance's %c is from 0 to %d, not %d", "XYZ"[axis],
                   FARTHEST_ENTRANCE, place);
        record[POS + axis] = (uint8_t)(keeps_place ? KEEP : cell);
        record[SIZE + axis] = (uint8_t)(keeps_turn ? KEEP : turn);
        record[BODY + axis] = (uint8_t)(place - cell * GRID);
    }
}

/* Returns it as a file keeps it. The copy borrows from the object. */
static Object as_in_file(Object object)
{
    if (object.type == OBJECT_CUBOID) {
        memory_swap(&object.shades[MINUS_X], &object.shades[PLUS_X], 1);
    } else if (object.type == OBJECT_SENSOR) {
        object.size = vec3(0, 0, 0);
        object.shades[1] = 0;
    } else if (object.type == OBJECT_RECTANGLE && !object.size.x + !object.size.y + !object.size.z == 2) {
        object.type = OBJECT_LINE;
        object.points[0] = vec3(0, 0, 0);
        object.points[1] = object.size;
    }
    if (object.type == OBJECT_LINE && !object.shades[0])
        object.shades[1] = 0; /* or it would be drawn in that */
    return object;
}

static int type_number(const Object *object)
{
    int type = TYPE_ENTRANCE + 1;
    while (kit8_records[type].type != object->type ||
           (object->type == OBJECT_PYRAMID && kit8_records[type].towards != object->towards))
        type++;
    return type;
}

static uint8_t fraction(int32_t coordinate, int32_t size)
{
    return (uint8_t)(size ? coordinate * KIT8_FRACTIONS / size : 0);
}

static void write_points(const Object *object, uint8_t *fractions)
{
    for (int i = 0; object->type == OBJECT_PYRAMID && i < COUNT_OF(object->tip); i++)
        fractions[i] = fraction(object->tip[i], object->size.axis[pyramid_axis(object->towards, i % 2)]);
    for (int i = 0; i < AXIS_COUNT * shape_of(object->type)->points; i++)
        fractions[i] =
            fraction(object->points[i / AXIS_COUNT].axis[i % AXIS_COUNT], object->size.axis[i % AXIS_COUNT]);
}

/* A sensor shoots if it has an interval; 1 is as quick as 0. */
static void write_sensor(const Kit8Writer *writer, RecordRef ref, const Object *sensor, uint8_t *record)
{
    int32_t interval = sensor->effect == SENSOR_SHOOTS ? max32(sensor->speed, 1) : 0;
    int32_t range = (int32_t)round_div(sensor->range, GRID) * GRID;
    if (range != sensor->range)
        differ(writer->problems, ref, "In 1991 a sensor's range is a multiple of %d, so %d becomes %d", GRID,
               sensor->range, range);
    record[SIZE] = kit8_cells(writer, ref, "a sensor's range", range);
    record[SIZE + 1] = (uint8_t)interval;
    if (interval > UINT8_MAX)
        refuse(writer->problems, ref, "In 1991 a sensor's speed is at most %d, not %d", UINT8_MAX, interval);
}

static void write_object(const Kit8Writer *writer, RecordRef ref)
{
    Object object = as_in_file(*(const Object *)ref_record(writer->world, ref));
    int type = type_number(&object), faces = shape_of(object.type)->faces;
    uint8_t *record = add_record(writer, object.id, kit8_records[type].length);
    record[KIND] = (uint8_t)(type | (object.invisible ? STARTS_INVISIBLE | IS_INVISIBLE : 0));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        record[POS + axis] = kit8_cells(writer, ref, "a position", object.pos.axis[axis]);
        record[SIZE + axis] = kit8_cells(writer, ref, "a size", object.size.axis[axis]);
    }
    for (int face = 0; face < faces; face++)
        record[BODY + face / 2] |= (uint8_t)(object.shades[face] << face % 2 * 4);
    write_points(&object, record + BODY + faces / 2);
    if (object.type == OBJECT_SENSOR)
        write_sensor(writer, ref, &object, record);
}

static void write_globals(const Kit8Writer *writer, RecordRef ref, const Numbers *globals)
{
    uint8_t *record = add_record(writer, GLOBALS_LIST, BODY + globals->count);
    if (BODY + globals->count > UINT8_MAX)
        refuse(writer->problems, ref, "In 1991 an area shows at most %d global objects, not %d",
               UINT8_MAX - BODY, globals->count);
    for (int i = 0; i < globals->count; i++) {
        record[BODY + i] = (uint8_t)globals->items[i];
        if (globals->items[i] > UINT8_MAX)
            refuse(writer->problems, ref, "1991 has no global object %d", globals->items[i]);
    }
}

void kit8_write_area(Kit8Writer *writer, int index)
{
    const Area *area = &writer->world->areas.items[index];
    RecordRef ref = { RECORD_AREA, 0, index };
    int records = area->entrances.count + area->objects.count + (area->globals.count > 0);
    if (records > UINT8_MAX)
        refuse(writer->problems, ref, "1991 has room for %d objects and entrances beside a list of globals",
               UINT8_MAX - 1);
    uint8_t head[AREA_HEAD] = { (uint8_t)area->id, (uint8_t)records, [SCALE] = (uint8_t)area->scale };
    for (int i = 0; i < AREA_COLORS; i++)
        head[COLORS + i] = kit8_area_color(world_edition(writer->world), area, i);
    int start = writer->out->count;
    bytes_append(writer->out, head, sizeof head);
    for (int i = 0; i < area->entrances.count; i++)
        write_entrance(writer, (RecordRef){ RECORD_ENTRANCE, area->id, i });
    for (int i = 0; i < area->objects.count; i++)
        write_object(writer, (RecordRef){ RECORD_OBJECT, area->id, i });
    if (area->globals.count)
        write_globals(writer, ref, &area->globals);
    put_word(writer->out, start + CONDITIONS, writer->out->count - start);
    kit8_write_table(writer, RECORD_AREA_CONDITION, area->id);
}
