/* What the 8-bit Kit forbids. */
#include "kit8_rules.h"

#include "vrstudio/fcl/kit8.h"

static bool on_cells(Rect rect, Rect screen)
{
    Rect within = rect_intersect(rect, screen);
    return within.width == rect.width && within.height == rect.height && rect.width > 0 && rect.height > 0 &&
           ((rect.left - screen.left) | (rect.top - screen.top) | rect.width | rect.height) % KIT8_CELL == 0;
}

static bool check_cells(const Edition *edition, const char *key, Rect rect, Error *err)
{
    Rect screen = edition->screen;
    return on_cells(rect, screen) ||
           error_set(err, "%s must be whole cells of %d pixels within the %s's screen, [%d, %d, %d, %d]", key,
                     KIT8_CELL, edition->title, screen.left, screen.top, screen.width, screen.height);
}

static bool check_instrument(const Edition *edition, const Instrument *instrument, int index, Error *err)
{
    Rect rect = instrument->rect;
    if (index >= KIT8_INSTRUMENTS)
        return error_set(err, "An 8-bit world has room for %d instruments", KIT8_INSTRUMENTS);
    if (instrument->type == INSTRUMENT_TEXT || instrument->type > INSTRUMENT_VERTICAL_BAR)
        return error_set(err, "An 8-bit world has only numbers and bars; PRINT puts a message anywhere");
    if (instrument->variable >= V8_COUNT)
        return error_set(err, "An 8-bit world's variables run from 0 to %d", V8_COUNT - 1);
    if (instrument->type == INSTRUMENT_NONE)
        return true;
    if ((instrument->type == INSTRUMENT_VERTICAL_BAR ? rect.width : rect.height) != KIT8_CELL ||
        (instrument->type == INSTRUMENT_NUMBER && rect.width > KIT8_MOST_DIGITS * KIT8_CELL))
        return error_set(err, "An 8-bit instrument is %d pixels thick, and a number has at most %d digits",
                         KIT8_CELL, KIT8_MOST_DIGITS);
    return check_cells(edition, "rect", rect, err);
}

static bool shows_global(const World *world, const Area *area, int32_t id)
{
    const Area *globals = world_area(world, GLOBALS_AREA);
    return globals && area != globals && numbers_find(&area->globals, id) >= 0 && area_object(globals, id);
}

static bool check_area(const World *world, const Area *area, Error *err)
{
    const Edition *edition = world_edition(world);
    for (int i = 0; i < AREA_COLORS; i++)
        if (area->colors[i] != USUAL_COLOR && area->colors[i] > edition->last_colors[i])
            return error_set(err, "%s must be from 0 to %d on the %s, not %d", edition->color_names[i],
                             edition->last_colors[i], edition->title, area->colors[i]);
    ARRAY_EACH (const int32_t, id, &area->globals)
        if ((area_object(area, *id) || area_entrance(area, *id)) && shows_global(world, area, *id))
            return error_set(err, "Global object %d cannot appear in area %d, which has a number %d itself",
                             *id, area->id, *id);
    return true;
}

static bool check_number(const Area *area, int32_t id, Error *err)
{
    if (id > KIT8_LAST_ID)
        return error_set(err, "An 8-bit world's numbers run up to %d", KIT8_LAST_ID);
    return !area_object(area, id) || !area_entrance(area, id) ||
           error_set(err, "In an 8-bit world an object and an entrance cannot both be number %d", id);
}

/* The far side itself is let pass, since a 1991 file may have it. */
static bool is_fraction(int32_t coordinate, int32_t size)
{
    return coordinate == 0 || (coordinate > 0 && coordinate <= size && coordinate % (size / GRID) == 0);
}

static bool check_shape(const Object *object, Error *err)
{
    bool fractions = true;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (object->pos.axis[axis] % GRID != 0 || object->size.axis[axis] % GRID != 0)
            return error_set(err, "In an 8-bit world an object's pos and size are multiples of %d", GRID);
        for (int i = 0; i < shape_of(object->type)->points; i++)
            fractions &= is_fraction(object->points[i].axis[axis], object->size.axis[axis]);
    }
    for (int i = 0; object->type == OBJECT_PYRAMID && i < COUNT_OF(object->tip); i++)
        fractions &= is_fraction(object->tip[i], object->size.axis[pyramid_axis(object->towards, i % 2)]);
    return fractions || error_set(err, "In an 8-bit world points and tips lie on 64ths of the object's size");
}

static bool check_object(const Object *object, Error *err)
{
    if (object->type == OBJECT_GROUP)
        return error_set(err, "An 8-bit world has no groups");
    for (int face = 0; face < shape_of(object->type)->faces; face++)
        if (object->shades[face] >= KIT8_SHADES)
            return error_set(err, "An 8-bit world's shades run from 0 to %d", KIT8_SHADES - 1);
    return check_shape(object, err);
}

bool kit8_check(const World *world, RecordRef ref, Error *err)
{
    const void *record = ref_record(world, ref);
    const Area *area = world_area(world, ref.area);
    switch (ref.kind) {
    case RECORD_WORLD:
        return check_cells(world_edition(world), "view", world->view, err);
    case RECORD_INSTRUMENT:
        return check_instrument(world_edition(world), record, ref.index, err);
    case RECORD_AREA:
        return check_area(world, record, err);
    case RECORD_OBJECT:
        return check_number(area, ref_number(world, ref), err) && check_object(record, err);
    case RECORD_ENTRANCE:
        return check_number(area, ref_number(world, ref), err);
    case RECORD_AREA_CONDITION:
        return ref.area != GLOBALS_AREA ||
               error_set(err, "The globals area of an 8-bit world has no conditions");
    default:
        return true;
    }
}
