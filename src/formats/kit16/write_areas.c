/* An area's records. The runner finds animators only if they come first. */
#include "writer.h"

#include <string.h>

enum { FLAG_INVISIBLE_NOW = 0x02, FLAGS_HIDDEN = FLAG_INVISIBLE | FLAG_INVISIBLE_NOW };
enum { ANGLE_STEP = 5, FULL_CIRCLE = 360 };

static void write_vector(Writer *writer, int at, Vec3 vector)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        writer_word(writer, at + 2 * axis, vector.axis[axis]);
}

static int32_t shade_word(uint8_t first, uint8_t second)
{
    return (second & 0x0F) << 12 | (first & 0x0F) << 8 | (second & 0xF0) | first >> 4;
}

/* Appends a record as far as the end of its data, and returns its offset. */
static int begin_record(Writer *writer, int flags, int type, int32_t id)
{
    int at = writer_take(writer, HEAD + 2 * (layouts[type].shade_words + layouts[type].data_words));
    writer_word(writer, at, flags << 8 | type);
    writer_word(writer, at + HEAD_ID, id);
    return at;
}

static void end_record(Writer *writer, int at)
{
    writer_word(writer, at + HEAD_LENGTH, (writer->out->count - at) / 2);
}

/* For an animator the flags of a hidden object mean that it is stopped. */
static void write_animator(Writer *writer, const Area *area, int index)
{
    RecordRef ref = { RECORD_ANIMATOR, area->id, index };
    int32_t id = area->animators.items[index].id;
    if (id >= ANIMATOR_TAG)
        refuse(writer->problems, ref, "In 1991 an animator's number is at most %d", ANIMATOR_TAG - 1);
    int at = begin_record(writer, FLAGS_HIDDEN, TYPE_ANIMATOR, ANIMATOR_TAG + id);
    write_script(writer, ref, area->id, NO_SELF);
    end_record(writer, at);
}

/* The runner may crash on any other angle, so it is given the one that the player here ends up with. */
static int32_t runner_angle(int32_t degrees)
{
    bool good = degrees >= 0 && degrees % ANGLE_STEP == 0;
    return good ? degrees : floor_mod(degrees, FULL_CIRCLE) / ANGLE_STEP * ANGLE_STEP;
}

static void write_entrance(Writer *writer, const Area *area, int index)
{
    RecordRef ref = { RECORD_ENTRANCE, area->id, index };
    const Entrance *entrance = &area->entrances.items[index];
    Vec3 rot = entrance->rot;
    if (entrance->pos.y > INT16_MAX - ENTRANCE_ABOVE_FEET)
        refuse(writer->problems, ref, "In 1991 an entrance is at most %d high",
               INT16_MAX - ENTRANCE_ABOVE_FEET);
    if (rot.x % ANGLE_STEP || rot.y % ANGLE_STEP || rot.z % ANGLE_STEP)
        differ(writer->problems, ref, "Its rotation is rounded down to steps of %d degrees", ANGLE_STEP);
    int at = begin_record(writer, 0, TYPE_ENTRANCE, ENTRANCE_TAG + entrance->id);
    write_vector(writer, at + HEAD_POS, vec3_add(entrance->pos, vec3(0, ENTRANCE_ABOVE_FEET, 0)));
    write_vector(writer, at + HEAD_SIZE, vec3(runner_angle(rot.x), runner_angle(rot.y), runner_angle(rot.z)));
    end_record(writer, at);
}

/* Returns TYPE_ENTRANCE for a shape that 1991 lacks. */
static int type_in_file(const Object *object)
{
    for (int type = TYPE_ENTRANCE + 1; type < TYPE_ANIMATOR; type++)
        if (layouts[type].type == object->type &&
            (object->type != OBJECT_PYRAMID || layouts[type].towards == object->towards))
            return type;
    return TYPE_ENTRANCE;
}

static void write_shape(Writer *writer, int at, const Layout *layout, const Object *object)
{
    const Shape *shape = shape_of(object->type);
    int data = at + HEAD + 2 * layout->shade_words;
    write_vector(writer, at + HEAD_POS, object->pos);
    write_vector(writer, at + HEAD_SIZE, object->size);
    for (int face = 0; face < shape->faces; face += 2)
        writer_word(writer, at + HEAD + face,
                    shade_word(object->shades[face], object->shades[min32(face + 1, shape->faces - 1)]));
    for (int i = 0; i < shape->points; i++)
        write_vector(writer, data + i * VECTOR, object->points[i]);
    for (int i = 0; object->type == OBJECT_PYRAMID && i < COUNT_OF(object->tip); i++)
        writer_word(writer, data + 2 * i, object->tip[i]);
    if (object->type != OBJECT_SENSOR)
        return;
    writer_word(writer, data + SENSOR_SPEED, object->speed);
    writer_word(writer, data + SENSOR_RANGE, object->range);
    writer_word(writer, data + SENSOR_BITS,
                object->directions | (object->effect == SENSOR_SENSES ? SENSES : 0));
}

/* Parts in a row that share a condition have it translated, and complained of, once. */
typedef struct {
    Given condition;
    int from, to;
} LastScript;

/* A source's own script is complained of where it is, so what is said here is said of the instance. */
static void move_remarks(Problems *problems, int first, RecordRef ref)
{
    for (int i = first; i < problems->count; i++) {
        problems->items[i].ref = ref;
        problems->items[i].span = (FclSpan){ 0 };
    }
}

static void write_condition(Writer *writer, const Plain *plain, LastScript *last)
{
    Given given = plain->condition;
    if (memcmp(&given, &last->condition, sizeof given) == 0) {
        for (int at = last->from; at < last->to; at++) {
            uint8_t byte = writer->out->items[at];
            ARRAY_PUSH(writer->out, byte);
        }
        return;
    }
    int from = writer->out->count, remarks = writer->problems->count;
    bool finishes = write_script(writer, given.script, plain->ref.area, given.self);
    *last = (LastScript){ given, from, writer->out->count };
    if (!finishes && plain->object.id != given.self)
        refuse(writer->problems, given.script,
               "In 1991 each part has its own condition, so they cannot WAIT as one");
    if (given.script.area != plain->ref.area || ref_number(writer->world, given.script) != given.self)
        move_remarks(writer->problems, remarks, plain->ref);
}

static void write_object(Writer *writer, const Plain *plain, LastScript *last)
{
    const Object *object = &plain->object;
    bool is_group = object->type == OBJECT_GROUP;
    int type = type_in_file(object);
    int flags = (object->invisible ? FLAGS_HIDDEN : 0) | (object->moveable ? FLAG_MOVEABLE : 0);
    int at = begin_record(writer, flags, type, object->id);
    if (!is_group && type != TYPE_ENTRANCE)
        write_shape(writer, at, &layouts[type], object);
    if (object->moveable)
        write_vector(writer, writer_take(writer, VECTOR), is_group ? vec3(0, 0, 0) : object->pos);
    writer_word(writer, at + HEAD_MEMBERS, object->members.count);
    ARRAY_EACH (const int32_t, member, &object->members)
        writer_word(writer, writer_take(writer, 2), *member);
    if (plain->has_condition)
        write_condition(writer, plain, last);
    end_record(writer, at);
}

void write_area(Writer *writer, int index)
{
    const Area *area = &writer->world->areas.items[index];
    Plains plains = plain_objects(writer, area);
    check_scene_faults(writer, (RecordRef){ RECORD_AREA, 0, index }, &plains);
    int at = writer_take(writer, AREA_HEAD);
    writer_word(writer, at + AREA_FLAGS, area->horizon ? FLAG_HORIZON : 0);
    writer_word(writer, at + AREA_RECORDS, area->animators.count + area->entrances.count + plains.count);
    writer_word(writer, at + AREA_NUMBER, area->id);
    writer_word(writer, at + AREA_SCALE, area->scale);
    writer_word(writer, at + AREA_SKY, shade_word(area->sky, 0));
    writer_word(writer, at + AREA_GROUND, shade_word(area->ground, 0));
    for (int i = 0; i < area->animators.count; i++)
        write_animator(writer, area, i);
    for (int i = 0; i < area->entrances.count; i++)
        write_entrance(writer, area, i);
    LastScript last = { 0 };
    ARRAY_EACH (const Plain, plain, &plains)
        write_object(writer, plain, &last);
    writer_long(writer, at + AREA_CONDITIONS, (writer->out->count - at) / 2);
    write_conditions(writer, area->id);
    plains_free(&plains);
}
