/* An area is a header and then one list of records: shapes, sensors, groups, entrances and animators. */
#include "block.h"

/* Where the parts of one record are. */
typedef struct {
    int flags, type;
    int32_t id;
    size_t head, data, start, tail, end;
} Record;

/* The numbers of one kind of record that an area has used. */
typedef struct {
    const char *kind;
    uint8_t taken[MOST_ID / 8 + 1];
    int32_t spare; /* counts down from MOST_ID, where no script's constant reaches */
} Numbering;

typedef struct {
    Block *block;
    Area *area;
    Numbering objects, entrances, animators;
} AreaReader;

static Vec3 read_vector(const Block *block, size_t at)
{
    return vec3(block_signed(block, at), block_signed(block, at + 2), block_signed(block, at + 4));
}

/* A word holds two shades with their nibbles interleaved: second low, first low, second high, first high. */
static uint8_t read_shade(const Block *block, size_t at, int which)
{
    int32_t word = block_word(block, at) >> 4 * which;
    return (uint8_t)((word >> 8 & 0x0F) | (word & 0x0F) << 4);
}

static bool take_number(Numbering *numbering, int32_t id)
{
    if (id < 0 || id > MOST_ID || numbering->taken[id / 8] >> id % 8 & 1)
        return false;
    numbering->taken[id / 8] |= (uint8_t)(1 << id % 8);
    return true;
}

/* Scripts reach only the first record of a number. The others still play their part, under spare ones. */
static int32_t claim_number(const AreaReader *reader, Numbering *numbering, int32_t id)
{
    if (take_number(numbering, id))
        return id;
    while (numbering->spare > 0 && !take_number(numbering, numbering->spare))
        numbering->spare--;
    block_note(reader->block, "Area %d: an %s whose number was taken or unusable is now number %d",
               reader->area->id, numbering->kind, numbering->spare);
    return numbering->spare;
}

static void read_members(const Block *block, const Record *record, Numbers *members)
{
    size_t end = record->tail + 2 * (size_t)block_word(block, record->head + HEAD_MEMBERS);
    for (size_t at = record->tail; at < end && at < record->end && members->count < MOST_OBJECTS; at += 2)
        if (block_word(block, at) <= MOST_ID)
            ARRAY_PUSH(members, block_word(block, at));
}

static void read_geometry(const AreaReader *reader, const Record *record, Object *object)
{
    const Block *block = reader->block;
    object->pos = read_vector(block, object->moveable ? record->start : record->head + HEAD_POS);
    Vec3 size = read_vector(block, record->head + HEAD_SIZE);
    object->size = vec3(max32(size.x, 0), max32(size.y, 0), max32(size.z, 0));
    if (!vec3_equal(size, object->size))
        block_note(block, "Area %d: a negative size of object %d is now 0", reader->area->id, object->id);

    for (int i = 0; i < shape_of(object->type)->faces; i++)
        object->shades[i] = read_shade(block, record->head + HEAD + (size_t)i / 2 * 2, i % 2);
    for (int i = 0; i < shape_of(object->type)->points; i++)
        object->points[i] = read_vector(block, record->data + (size_t)i * VECTOR);
}

static void read_pyramid(const Block *block, const Record *record, Object *pyramid)
{
    pyramid->towards = layouts[record->type].towards;
    for (int i = 0; i < COUNT_OF(pyramid->tip); i++)
        pyramid->tip[i] = block_signed(block, record->data + 2 * (size_t)i);
}

static void read_sensor(const Block *block, const Record *record, Object *sensor)
{
    int32_t bits = block_word(block, record->data + SENSOR_BITS);
    sensor->speed = block_word(block, record->data + SENSOR_SPEED);
    sensor->range = block_word(block, record->data + SENSOR_RANGE);
    sensor->directions = bits & SIDES;
    sensor->effect = bits & SENSES ? SENSOR_SENSES : SENSOR_SHOOTS;
}

static void add_object(AreaReader *reader, const Record *record)
{
    const Block *block = reader->block;
    Object object =
        object_blank(layouts[record->type].type, claim_number(reader, &reader->objects, record->id));
    object.invisible = record->flags & FLAG_INVISIBLE;
    object.moveable = record->flags & FLAG_MOVEABLE;
    if (object.type == OBJECT_GROUP) {
        read_members(block, record, &object.members);
    } else {
        read_geometry(reader, record, &object);
        object.fcl = block_script(block, record->tail, record->end);
    }
    if (object.type == OBJECT_PYRAMID)
        read_pyramid(block, record, &object);
    if (object.type == OBJECT_SENSOR)
        read_sensor(block, record, &object);
    ARRAY_PUSH(&reader->area->objects, object);
}

static void add_entrance(AreaReader *reader, const Record *record)
{
    Entrance entrance = { .id = claim_number(reader, &reader->entrances, record->id - ENTRANCE_TAG),
                          .pos = read_vector(reader->block, record->head + HEAD_POS),
                          .rot = read_vector(reader->block, record->head + HEAD_SIZE) };
    entrance.pos.y = max32(entrance.pos.y - ENTRANCE_ABOVE_FEET, INT16_MIN);
    ARRAY_PUSH(&reader->area->entrances, entrance);
}

static void add_animator(AreaReader *reader, const Record *record)
{
    Animator animator = { .id = claim_number(reader, &reader->animators, record->id - ANIMATOR_TAG),
                          .fcl = block_script(reader->block, record->tail, record->end) };
    ARRAY_PUSH(&reader->area->animators, animator);
}

/* False if the type is unknown or the record too short for it. */
static bool find_parts(Record *record)
{
    if (record->type > TYPE_ANIMATOR)
        return false;
    const Layout *layout = &layouts[record->type];
    record->data = record->head + HEAD + 2 * (size_t)layout->shade_words;
    record->start = record->data + 2 * (size_t)layout->data_words;
    bool has_start = record->flags & FLAG_MOVEABLE && record->type != TYPE_ENTRANCE;
    record->tail = record->start + (has_start ? VECTOR : 0);
    return record->tail <= record->end;
}

static void add_record(AreaReader *reader, Record *record)
{
    if (!find_parts(record))
        block_note(reader->block, "Area %d: skipped the record at offset %zu, which is %s", reader->area->id,
                   reader->block->origin + record->head,
                   record->type == TYPE_DISABLED  ? "disabled"
                   : record->type > TYPE_ANIMATOR ? "of an unknown type"
                                                  : "too short for its type");
    else if (record->type == TYPE_ENTRANCE && record->id == GLOBALS_LIST)
        read_members(reader->block, record, &reader->area->globals);
    else if (record->type == TYPE_ENTRANCE)
        add_entrance(reader, record);
    else if (record->type == TYPE_ANIMATOR)
        add_animator(reader, record);
    else
        add_object(reader, record);
}

static bool read_records(Block *block, size_t at, int count, Area *area)
{
    AreaReader reader = { block, area, .objects = { "object", .spare = MOST_ID },
                          .entrances = { "entrance", .spare = MOST_ID },
                          .animators = { "animator", .spare = MOST_ID } };
    for (int i = 0; i < count; i++) {
        if (!block_has(block, at, HEAD, "an object"))
            return false;
        size_t length = 2 * (size_t)block_word(block, at + HEAD_LENGTH);
        if (length < HEAD)
            return error_set(block->err, "Offset %zu: an object of area %d is shorter than its own header",
                             block->origin + at, area->id);
        if (!block_has(block, at + HEAD, length - HEAD, "an object"))
            return false;
        Record record = { block->data[at], block->data[at + 1] & TYPE_BITS, block_word(block, at + HEAD_ID),
                          .head = at, .end = at + length };
        add_record(&reader, &record);
        at += length;
    }
    return true;
}

bool block_read_area(Block *block, size_t at, Area *area)
{
    if (!block_has(block, at, AREA_HEAD, "an area"))
        return false;
    area->id = block_word(block, at + AREA_NUMBER);
    area->horizon = block_word(block, at + AREA_FLAGS) & FLAG_HORIZON;
    area->scale = clamp32(block_word(block, at + AREA_SCALE), 1, UINT8_MAX);
    area->sky = read_shade(block, at + AREA_SKY, 0);
    area->ground = read_shade(block, at + AREA_GROUND, 0);
    size_t conditions = block_offset(block, at + AREA_CONDITIONS);
    return read_records(block, at + AREA_HEAD, block_word(block, at + AREA_RECORDS), area) &&
           (conditions == 0 || block_read_conditions(block, at + conditions, &area->conditions));
}
