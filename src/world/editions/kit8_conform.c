/* Bringing records within the 8-bit rules, so that every tool of the editor keeps them without knowing. */
#include "kit8_rules.h"

#include <string.h>

enum { LAST_FRACTION = KIT8_FRACTIONS - 1, ROWS_BELOW_VIEW = 6 };

/* For a shade of the 16-bit Kit, by how far down its ramp it lies. */
static const uint8_t shade_by_depth[RAMP_LENGTH] = { 4, 4, 4, 4, 4, 10, 10, 10, 3, 9, 15, 15, 2, 2, 2, 2 };

static void conform_shades(Object *object)
{
    for (int face = 0; face < MOST_FACES; face++)
        if (object->shades[face] >= KIT8_SHADES)
            object->shades[face] = shade_by_depth[object->shades[face] % RAMP_LENGTH];
}

/* Collects the coordinates of an object's points or tip on one axis, and returns how many there are. */
static int coordinates_on(Object *object, Axis axis, int32_t *found[MOST_POINTS])
{
    int count = 0;
    for (; count < shape_of(object->type)->points; count++)
        found[count] = &object->points[count].axis[axis];
    for (int i = 0; object->type == OBJECT_PYRAMID && i < COUNT_OF(object->tip); i++)
        if (pyramid_axis(object->towards, i % 2) == axis)
            found[count++] = &object->tip[i];
    return count;
}

/* Mirroring takes a fraction f to 64 - f. Stepping all back by one makes that 63 - f, which can be undone. */
static void conform_fractions(int32_t *const *coordinates, int count, int32_t size)
{
    int32_t step = size / KIT8_FRACTIONS, least = KIT8_FRACTIONS, greatest = 0;
    for (int i = 0; i < count; i++) {
        *coordinates[i] = step ? clamp32(round_div(*coordinates[i], step), 0, KIT8_FRACTIONS) : 0;
        least = min32(least, *coordinates[i]);
        greatest = max32(greatest, *coordinates[i]);
    }
    int32_t back = least > 0 && greatest > LAST_FRACTION;
    for (int i = 0; i < count; i++)
        *coordinates[i] = min32(*coordinates[i] - back, LAST_FRACTION) * step;
}

/* A polygon's box grows to the grid, so that its points stay where they are. Others go to the nearest. */
static void conform_axis(Object *object, Axis axis)
{
    int32_t *coordinates[MOST_POINTS];
    int count = coordinates_on(object, axis, coordinates);
    bool grows = shape_of(object->type)->points > 0;
    int32_t pos = object->pos.axis[axis], size = object->size.axis[axis];
    int32_t low = (int32_t)(grows ? floor_div(pos, GRID) : round_div(pos, GRID)) * GRID;
    int32_t high = (int32_t)(grows ? -floor_div(-pos - size, GRID) : round_div(pos + size, GRID)) * GRID;
    object->pos.axis[axis] = low;
    object->size.axis[axis] = max32(high - low, size > 0 ? GRID : 0);
    for (int i = 0; i < count; i++)
        *coordinates[i] += pos - low;
    conform_fractions(coordinates, count, object->size.axis[axis]);
}

static bool same_shape(const Object *a, const Object *b)
{
    return vec3_equal(a->pos, b->pos) && vec3_equal(a->size, b->size) &&
           memcmp(a->tip, b->tip, sizeof a->tip) == 0 && memcmp(a->points, b->points, sizeof a->points) == 0;
}

static void conform_stretch(int32_t *start, int32_t *length, int32_t first, int32_t room)
{
    *length = clamp32(round_div(*length, KIT8_CELL) * KIT8_CELL, KIT8_CELL, room);
    *start = first + clamp32(round_div(*start - first, KIT8_CELL) * KIT8_CELL, 0, room - *length);
}

static void conform_rect(Rect *rect, Rect screen)
{
    conform_stretch(&rect->left, &rect->width, screen.left, screen.width);
    conform_stretch(&rect->top, &rect->height, screen.top, screen.height);
}

static void conform_instrument(Instrument *instrument, Rect screen)
{
    Rect *rect = &instrument->rect;
    if (instrument->type == INSTRUMENT_NONE)
        return;
    *(instrument->type == INSTRUMENT_VERTICAL_BAR ? &rect->width : &rect->height) = KIT8_CELL;
    if (instrument->type == INSTRUMENT_NUMBER)
        rect->width = min32(rect->width, KIT8_MOST_DIGITS * KIT8_CELL);
    conform_rect(rect, screen);
}

void kit8_conform(const World *world, RecordKind kind, const void *before, void *record)
{
    if (kind == RECORD_WORLD)
        conform_rect(&((World *)record)->view, world_edition(world)->screen);
    if (kind == RECORD_INSTRUMENT)
        conform_instrument(record, world_edition(world)->screen);
    if (kind != RECORD_OBJECT)
        return;
    conform_shades(record);
    bool reshaped = !before || !same_shape(before, record);
    for (Axis axis = AXIS_X; reshaped && axis < AXIS_COUNT; axis++)
        conform_axis(record, axis);
}

void kit8_complete(const World *world, RecordKind kind, void *record)
{
    if (kind == RECORD_WORLD && field_is_initial(field_find(&world_record, "view"), record))
        ((World *)record)->view = world_edition(world)->screen;
    if (kind == RECORD_OBJECT && field_is_initial(field_find(&object_record, "shades"), record))
        conform_shades(record);
}

/* The view leaves a frame, and some rows for messages and instruments. */
void kit8_begin(World *world)
{
    world->view = rect_inset(world_edition(world)->screen, KIT8_CELL);
    world->view.height -= (ROWS_BELOW_VIEW - 1) * KIT8_CELL;
    ARRAY_PUSH(&world->conditions, (Condition){ .name = "At the start" });
}
