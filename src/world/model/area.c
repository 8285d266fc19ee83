#include "vrstudio/world/area.h"

#include "vrstudio/world/colors.h"

enum { USUAL_STEP = 40, MOST_SKY_PIXELS = WIDEST_PANORAMA * WIDEST_PANORAMA / 2 };

static const char *const sky_shape_names[] = { "panorama", "six-sided" };

static const char *const kept_names[] = { "x", "y", "z", "pitch", "yaw", "roll" };

static const Field entrance_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Entrance, id, 0, MOST_ID), .label = "Number", .required = field_always },
    { KEY("name", 1), ROW_NAME(Entrance, name), .label = "Name" },
    { KEY("pos", 1), ROW_NUMBERS(Entrance, pos, 3, INT16_MIN, INT16_MAX), .label = "Position",
      .hint = "Of the player's feet", .required = field_always },
    { KEY("rot", 1), ROW_NUMBERS(Entrance, rot, 3, INT16_MIN, INT16_MAX), .label = "Rotation",
      .hint = "Pitch, yaw and roll, in degrees" },
    { KEY("keeps", 1), ROW_SET(Entrance, keeps, kept_names), .label = "Keeps",
      .hint = "What stays as the player has it", .needs = FEATURE_KIT8_SETTINGS },
    { KEY("with", 2), ROW_NUMBER(Entrance, with, 0, MOST_ID), .label = "Goes with",
      .hint = "The object or group that takes it along when moved, copied or cut; 0 for none",
      .needs = FEATURE_GROUPS },
};

static const Field animator_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Animator, id, 0, MOST_ID), .label = "Number", .required = field_always },
    { KEY("name", 1), ROW_NAME(Animator, name), .label = "Name" },
    { KEY("autostart", 2), ROW_FLAG(Animator, autostart), .label = "Starts itself",
      .hint = "It runs from the start of a game, with no STARTANIM", .needs = FEATURE_FREE_RULES },
    { KEY("rot", 2), ROW_NUMBERS(Animator, rot, 3, -360, 360), .label = "Turned axes",
      .hint = "How its moves have been turned, along with its objects", .needs = FEATURE_TURNING },
    { KEY("fcl", 1), ROW_TEXT(Animator, fcl, MOST_SCRIPT_BYTES), .label = "Commands" },
};

static const Field condition_fields[] = {
    { KEY("name", 1), ROW_NAME(Condition, name), .label = "Name" },
    { KEY("fcl", 1), ROW_TEXT(Condition, fcl, MOST_SCRIPT_BYTES), .label = "Commands" },
};

static const Field area_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Area, id, 1, GLOBALS_AREA), .label = "Number", .required = field_always },
    { KEY("name", 1), ROW_NAME(Area, name), .label = "Name" },
    { KEY("scale", 1), ROW_NUMBER(Area, scale, 1, 255), .label = "Scale",
      .hint = "Multiplies the player's height and step", .initial = { 1 } },
    { KEY("step", 1), ROW_NUMBER(Area, step, 0, AREA_SIZE), .label = "Step",
      .hint = "The length of the player's step, or 0 for 40 times the scale", .needs = FEATURE_FREE_RULES },
    { KEY("horizon", 1), ROW_FLAG(Area, horizon), .label = "Horizon",
      .hint = "Show sky above the horizon and ground below it", .initial = { true },
      .needs = FEATURE_PALETTE },
    { KEY("sky", 1), ROW_NUMBER(Area, sky, 0, UINT8_MAX), .label = "Sky", .meaning = MEANS_SHADE,
      .initial = { RAMP_SHADE(RAMP_SKY, 5) }, .needs = FEATURE_PALETTE },
    { KEY("ground", 1), ROW_NUMBER(Area, ground, 0, UINT8_MAX), .label = "Ground", .meaning = MEANS_SHADE,
      .initial = { RAMP_SHADE(RAMP_GRASS, 9) }, .needs = FEATURE_PALETTE },
    { KEY("fog_color", 1), ROW_NUMBER(Area, fog_color, 0, UINT8_MAX), .label = "Fog color",
      .meaning = MEANS_PALETTE_ENTRY, .initial = { RAMP_SHADE(RAMP_SLATE, 2) }, .needs = FEATURE_ATMOSPHERE },
    { KEY("fog_density", 1), ROW_NUMBER(Area, fog_density, 0, 1000), .label = "Fog density",
      .hint = "The percentage that fog hides at 1000 units, or 0 for no fog", .needs = FEATURE_ATMOSPHERE },
    { KEY("light", 1), ROW_NUMBER(Area, light, 0, MOST_LIGHT), .label = "Light",
      .hint = "Brightness in percent, until LIGHT changes it", .initial = { USUAL_LIGHT },
      .needs = FEATURE_ATMOSPHERE },
    { KEY("far_limit", 1), ROW_NUMBER(Area, far_limit, 0, INT16_MAX), .label = "Far limit",
      .hint = "Nothing further ahead than this is seen; 0 for no limit", .needs = FEATURE_ATMOSPHERE },
    { KEY("music", 2), ROW_NUMBER(Area, music, 0, MOST_TUNES), .label = "Music",
      .hint = "The tune that starts when the player comes in, or 0 to let the last one play on",
      .needs = FEATURE_ATMOSPHERE },
    { KEY("colors", 1), ROW_NUMBERS(Area, colors, AREA_COLORS, 0, UINT8_MAX), .label = "Colors",
      .initial = { USUAL_COLOR, USUAL_COLOR, USUAL_COLOR, USUAL_COLOR }, .needs = FEATURE_MACHINE_COLORS },
    { KEY("globals", 1), ROW_NUMBER_LIST(Area, globals, MOST_OBJECTS, 0, MOST_ID), .label = "Globals" },
    { KEY("palette", 1), ROW_BYTES(Area, palette, sizeof(Rgb), sizeof(Rgb[PALETTE_SIZE])), .label = "Palette",
      .needs = FEATURE_PALETTE | FEATURE_PATTERNS },
    { KEY("patterns", 1), ROW_BYTES(Area, patterns, sizeof(Pattern), sizeof(Pattern[PALETTE_SIZE])),
      .label = "Patterns", .needs = FEATURE_PALETTE | FEATURE_PATTERNS },
    { KEY("sky_shape", 1), ROW_CHOICE(Area, sky_shape, sky_shape_names), .label = "Sky shape",
      .needs = FEATURE_ATMOSPHERE },
    { KEY("sky_width", 1), ROW_NUMBER(Area, sky_width, 0, WIDEST_PANORAMA), .label = "Sky width",
      .needs = FEATURE_ATMOSPHERE },
    { KEY("sky_picture", 1), ROW_BYTES(Area, sky_picture, 1, MOST_SKY_PIXELS), .label = "Sky picture",
      .needs = FEATURE_ATMOSPHERE },
    { KEY("entrances", 1), ROW_LIST(Area, entrances, entrance_record, MOST_CONDITIONS) },
    { KEY("objects", 1), ROW_LIST(Area, objects, object_record, MOST_OBJECTS) },
    { KEY("tracks", 1), ROW_LIST(Area, tracks, track_record, MOST_TRACKS), .needs = FEATURE_TRACKS },
    { KEY("animators", 1), ROW_LIST(Area, animators, animator_record, MOST_CONDITIONS),
      .needs = FEATURE_ANIMATORS },
    { KEY("conditions", 1), ROW_LIST(Area, conditions, condition_record, MOST_CONDITIONS) },
};

static bool check_area(const void *record, Error *err)
{
    const Area *area = record;
    int32_t width = area->sky_width, count = area->sky_picture.count;
    if (count && area->sky_shape == SKY_SIX_SIDED && count != DIRECTION_COUNT * width * width)
        return error_set(err, "A six-sided sky with a sky_width of %d must have %d pixels, not %d", width,
                         DIRECTION_COUNT * width * width, count);
    if (count && (!width || count % width))
        return error_set(err, "The sky picture's %d pixels do not make whole rows of sky_width %d", count,
                         width);
    return true;
}

const RecordType entrance_record = { COMMENTED_RECORD_OF(Entrance, "entrance", entrance_fields),
                                     .numbered = true };
const RecordType animator_record = { COMMENTED_RECORD_OF(Animator, "animator", animator_fields),
                                     .numbered = true };
const RecordType condition_record = { COMMENTED_RECORD_OF(Condition, "condition", condition_fields) };
const RecordType area_record = { COMMENTED_RECORD_OF(Area, "area", area_fields), .numbered = true,
                                 .check = check_area };

int32_t area_step(const Area *area)
{
    return area->step ? area->step : USUAL_STEP * area->scale;
}

/* Ids nearly always rise through the list, so a search by halves is tried first. */
const Object *area_object(const Area *area, int32_t id)
{
    for (int low = 0, high = area->objects.count; low < high;) {
        const Object *middle = &area->objects.items[(low + high) / 2];
        if (middle->id == id)
            return middle;
        if (middle->id < id)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    ARRAY_EACH (const Object, object, &area->objects)
        if (object->id == id)
            return object;
    return NULL;
}

const Entrance *area_entrance(const Area *area, int32_t id)
{
    ARRAY_EACH (const Entrance, entrance, &area->entrances)
        if (entrance->id == id)
            return entrance;
    return NULL;
}

const Animator *area_animator(const Area *area, int32_t id)
{
    ARRAY_EACH (const Animator, animator, &area->animators)
        if (animator->id == id)
            return animator;
    return NULL;
}

ObjectIndex object_index_new(const Area *area)
{
    ObjectIndex index = { .area = area };
    for (int i = 0; i < area->objects.count; i++) {
        int32_t id = area->objects.items[i].id;
        if (!index.places.items || id >= index.places.count)
            ARRAY_RESIZE(&index.places, max32(area->objects.count, 2 * id) + 1);
        index.places.items[id] = i + 1;
    }
    return index;
}

const Object *object_index_find(const ObjectIndex *index, int32_t id)
{
    int32_t place = id >= 0 && id < index->places.count ? index->places.items[id] : 0;
    return place ? &index->area->objects.items[place - 1] : NULL;
}

void object_index_free(ObjectIndex *index)
{
    ARRAY_FREE(&index->places);
}
