#include "vrstudio/world/world.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/colors.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *const mode_names[MODE_COUNT] = { "walk", "fly1", "fly2" };
static const char *const edition_names[EDITION_COUNT] = { "16-bit", "spectrum", "cpc", "c64", "dos" };
static const char id_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
static const char *const projection_names[] = { "natural", "dos", "scaled" };

static const Field sound_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Sound, id, 0, SOUND_SLOTS - 1), .old_max = STANDARD_SOUNDS - 1,
      .label = "Slot", .required = field_always },
    { KEY("name", 1), ROW_NAME(Sound, name), .label = "Name" },
    { KEY("samples", 1), ROW_BYTES(Sound, samples, 2, 2 * SOUND_RATE * MOST_SOUND_SECONDS),
      .label = "Samples", .packs = true },
};

static const char *const scope_names[] = { "usual", "piece", "world" };

static const Field variable_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Variable, id, 0, VARIABLE_COUNT - 1), .label = "Variable",
      .required = field_always },
    { KEY("name", 1), ROW_NAME(Variable, name), .label = "Name" },
    { KEY("scope", 2), ROW_CHOICE(Variable, scope, scope_names), .label = "Belongs to",
      .hint = "Piece: each copy gets its own. World: all copies and loaded pieces share it",
      .needs = FEATURE_GROUPS },
};

static const Field procedure_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Procedure, id, 0, UINT8_MAX), .label = "Number", .required = field_always },
    { KEY("name", 1), ROW_NAME(Procedure, name), .label = "Name" },
    { KEY("fcl", 1), ROW_TEXT(Procedure, fcl, MOST_SCRIPT_BYTES), .label = "Commands" },
};

static const Field message_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Message, id, 0, UINT8_MAX), .label = "Number", .required = field_always },
    { KEY("text", 1), ROW_NAME(Message, text), .label = "Text",
      .hint = "One line; spaces at its end wipe what was there before" },
};

static int if_16_bit(const void *world)
{
    return !edition_is_8_bit(((const World *)world)->edition);
}

static const Field world_fields[] = {
    { KEY("id", 2), ROW_NAME(World, id), .label = "Game id",
      .hint = "Games with the same id share their saved positions; change it to start another game from this "
              "one" },
    { KEY("name", 1), ROW_NAME(World, name), .label = "Name" },
    { KEY("edition", 1), ROW_CHOICE(World, edition, edition_names), .label = "Edition",
      .old_max = EDITION_C64 },
    { KEY("start_area", 1), ROW_NUMBER(World, start_area, 0, UINT16_MAX), .label = "Start area",
      .hint = "The area in which a game starts", .initial = { 1 } },
    { KEY("start_entrance", 1), ROW_NUMBER(World, start_entrance, 0, UINT16_MAX), .label = "Start entrance",
      .hint = "The entrance of that area at which it starts", .initial = { 1 } },
    { KEY("start_mode", 1), ROW_CHOICE(World, start_mode, mode_names), .label = "Initial mode",
      .hint = "Walk, fly level, or fly where you look", .needs = FEATURE_KIT16_SETTINGS },
    { KEY("initial_condition", 1), ROW_NUMBER(World, initial_condition, 0, UINT16_MAX),
      .label = "Initial condition", .hint = "The general condition that runs only at the start, or 0",
      .needs = FEATURE_KIT16_SETTINGS },
    { KEY("climb", 1), ROW_NUMBER(World, climb, 0, UINT16_MAX), .label = "Climb ability",
      .hint = "The highest step that a walker goes up", .initial = { 64 } },
    { KEY("safe_fall", 1), ROW_NUMBER(World, safe_fall, 0, UINT16_MAX), .label = "Safe fall distance",
      .hint = "A longer fall adds to V10, or in an 8-bit world sets IFFALL", .initial = { 512 } },
    { KEY("activate_range", 1), ROW_NUMBER(World, activate_range, 0, UINT16_MAX), .label = "Activate range",
      .hint = "How near an object must be to be activated", .initial = { 1024 } },
    { KEY("timer", 1), ROW_NUMBER(World, timer, 0, UINT16_MAX), .label = "Timer frequency",
      .hint = "Fiftieths of a second between the times that TIMER? is true", .initial = { 50 },
      .needs = FEATURE_KIT16_SETTINGS },
    { KEY("walk_speed", 1), ROW_NUMBER(World, walk_speed, 1, UINT8_MAX), .label = "Walk speed",
      .hint = "Units in each frame, times the area's scale", .initial = { 40 },
      .needs = FEATURE_KIT8_SETTINGS },
    { KEY("turn_speed", 1), ROW_NUMBER(World, turn_speed, 1, UINT8_MAX), .label = "Turn speed",
      .hint = "Steps of 5 degrees in each frame", .initial = { 1 }, .needs = FEATURE_KIT8_SETTINGS },
    { KEY("ticks_per_frame", 1), ROW_NUMBER(World, ticks_per_frame, 1, 50), .label = "Ticks to a frame",
      .hint = "Fiftieths of a second in each frame of a game", .initial = { 2 }, .needs = FEATURE_PACE },
    { KEY("height", 1), ROW_NUMBER(World, height, 64, 4096), .label = "Height at the start",
      .hint = "Of the player, times the area's scale", .initial = { 280 }, .needs = FEATURE_KIT16_SETTINGS },
    { KEY("tallest", 1), ROW_NUMBER(World, tallest, 64, 4096), .label = "Tallest",
      .hint = "How far the player can rise, times the area's scale", .initial = { 280 },
      .needs = FEATURE_FREE_RULES },
    { KEY("largest_activated", 1), ROW_NUMBER(World, largest_activated, 0, INT16_MAX),
      .label = "Largest to activate",
      .hint = "The size of the largest object that can be activated, or 0 for any",
      .needs = FEATURE_FREE_RULES },
    { KEY("slide", 1), ROW_FLAG(World, slide), .label = "Slide along walls",
      .hint = "Otherwise a wall stops the player dead, as in 1991", .initial = { true },
      .needs = FEATURE_PACE },
    { KEY("carry", 1), ROW_FLAG(World, carry), .label = "Objects carry the player",
      .hint = "Animated objects carry and push the player", .initial = { true },
      .needs = FEATURE_FREE_RULES },
    { KEY("nested_groups", 2), ROW_FLAG(World, nested_groups), .label = "Groups within groups",
      .hint = "Commands reach the members of a group within a group", .initial = { true },
      .used = if_16_bit },
    { KEY("swept_moves", 2), ROW_FLAG(World, swept_moves), .label = "MOVE meets thin walls",
      .hint = "MOVE stops at the first thing in its way; otherwise it may jump over it, as in 1991",
      .initial = { true }, .used = if_16_bit },
    { KEY("true_shapes", 2), ROW_FLAG(World, true_shapes), .label = "Solid as they look",
      .hint = "Otherwise a pyramid or a polygon is as solid as the box round it, as in 1991",
      .initial = { true }, .used = if_16_bit },
    { KEY("instruments_on_top", 1), ROW_FLAG(World, instruments_on_top), .label = "Instruments stay on top",
      .hint = "The view does not wipe numbers and bars that lie over it", .initial = { true },
      .needs = FEATURE_FREE_RULES },
    { KEY("invert_cross_hair", 1), ROW_FLAG(World, invert_cross_hair), .label = "Inverted cross-hair",
      .hint = "Its color is 255 minus the one beneath, as in 1991; otherwise it is black or white",
      .needs = FEATURE_FREE_RULES },
    { KEY("projection", 1), ROW_CHOICE(World, projection, projection_names), .label = "Projection",
      .hint = "Natural has true proportions; dos and scaled are as in 1991", .needs = FEATURE_FREE_RULES },
    { KEY("fov", 1), ROW_NUMBER(World, fov, 10, 150), .label = "Field of view",
      .hint = "Degrees across, for the natural projection", .initial = { 70 }, .needs = FEATURE_FREE_RULES },
    { KEY("projection_scales", 1), ROW_NUMBERS(World, projection_scales, 3, 1, 1000),
      .label = "Projection scales", .hint = "For the scaled projection", .initial = { 36, 54, 24 },
      .needs = FEATURE_FREE_RULES },
    { KEY("figure", 1), ROW_NUMBER(World, figure, 0, MOST_ID), .label = "Figure",
      .hint = "The group of the globals area that is the player, facing +Z; 0 for none",
      .needs = FEATURE_FIGURE },
    { KEY("standing", 1), ROW_NUMBERS(World, standing, FIGURE_FRAMES, 0, MOST_ID), .label = "Standing",
      .parts = "ABCD", .hint = "Groups shown in turn for the figure while it stands; 0 for none",
      .needs = FEATURE_FIGURE },
    { KEY("walking", 1), ROW_NUMBERS(World, walking, FIGURE_FRAMES, 0, MOST_ID), .label = "Walking",
      .parts = "ABCD", .hint = "Groups shown in turn for the figure over two strides; 0 for none",
      .needs = FEATURE_FIGURE },
    { KEY("third_person", 1), ROW_FLAG(World, third_person), .label = "Start in third person",
      .hint = "If there is a figure; the switch view control changes it", .initial = { true },
      .needs = FEATURE_FIGURE },
    { KEY("camera_distance", 1), ROW_NUMBER(World, camera_distance, 1, 4096), .label = "Camera distance",
      .hint = "How far behind the eye the camera follows, times the area's scale", .initial = { 960 },
      .needs = FEATURE_FIGURE },
    { KEY("camera_height", 1), ROW_NUMBER(World, camera_height, -1024, 4096), .label = "Camera height",
      .hint = "How far above the eye the camera follows, times the area's scale", .initial = { 96 },
      .needs = FEATURE_FIGURE },
    { KEY("stride", 1), ROW_NUMBER(World, stride, 1, 4096), .label = "Stride",
      .hint = "The distance walked from one footstep to the next, times the area's scale", .initial = { 320 },
      .needs = FEATURE_FIGURE },
    { KEY("head_bob", 1), ROW_NUMBER(World, head_bob, 0, 32), .label = "Head bob",
      .hint = "How far the view dips at each footstep, times the area's scale", .needs = FEATURE_FIGURE },
    { KEY("footstep", 1), ROW_NUMBER(World, footstep, 0, SOUND_SLOTS - 1), .old_max = STANDARD_SOUNDS - 1,
      .label = "Footstep sound", .hint = "The sound of each footstep, or 0 for none",
      .needs = FEATURE_FIGURE },
    { KEY("view", 1), ROW_NUMBERS(World, view, 4, 0, SCREEN_WIDTH), .label = "View window", .parts = "XYWH",
      .hint = "Left, top, width and height on the test screen",
      .initial = { 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT } },
    { KEY("keys", 1), ROW_CHOICE(World, keys, preset_names), .label = "Preset" },
    { KEY("controls", 1), ROW_LIST(World, controls, control_record, ACTION_COUNT) },
    { KEY("instruments", 1), ROW_LIST(World, instruments, instrument_record, MOST_INSTRUMENTS) },
    { KEY("variables", 1), ROW_LIST(World, variables, variable_record, VARIABLE_COUNT) },
    { KEY("conditions", 1), ROW_LIST(World, conditions, condition_record, MOST_CONDITIONS) },
    { KEY("procedures", 1), ROW_LIST(World, procedures, procedure_record, UINT8_MAX + 1),
      .needs = FEATURE_PROCEDURES },
    { KEY("messages", 1), ROW_LIST(World, messages, message_record, UINT8_MAX + 1),
      .needs = FEATURE_MESSAGES },
    { KEY("areas", 1), ROW_LIST(World, areas, area_record, GLOBALS_AREA), .required = field_always },
    { KEY("palette", 1), ROW_BYTES(World, palette, sizeof(Rgb), sizeof(Rgb[PALETTE_SIZE])),
      .label = "Palette", .needs = FEATURE_PALETTE },
    { KEY("patterns", 1), ROW_BYTES(World, patterns, sizeof(Pattern), sizeof(Pattern[PALETTE_SIZE])),
      .label = "Patterns", .needs = FEATURE_PATTERNS },
    { KEY("border", 1), ROW_BYTES(World, border, 1, SCREEN_PIXELS), .label = "Border" },
    { KEY("title_screen", 1), ROW_RECORD(World, title_screen, title_screen_record),
      .needs = FEATURE_TITLE_SCREENS },
    { KEY("win_screen", 1), ROW_RECORD(World, win_screen, title_screen_record),
      .needs = FEATURE_TITLE_SCREENS },
    { KEY("lose_screen", 1), ROW_RECORD(World, lose_screen, title_screen_record),
      .needs = FEATURE_TITLE_SCREENS },
    { KEY("sounds", 1), ROW_LIST(World, sounds, sound_record, SOUND_SLOTS), .needs = FEATURE_SOUNDS },
    { KEY("tunes", 2), ROW_LIST(World, tunes, tune_record, MOST_TUNES), .needs = FEATURE_ATMOSPHERE },
    { KEY("pictures", 2), ROW_LIST(World, pictures, bitmap_record, MOST_BITMAPS), .needs = FEATURE_PICTURES },
    { KEY("prompts", 2), ROW_BYTES(World, prompts, 1, UINT16_MAX), .label = "Prompts",
      .needs = FEATURE_KIT16_SETTINGS },
    { KEY("sound_driver", 2), ROW_BYTES(World, sound_driver, 1, UINT16_MAX), .label = "Sound driver",
      .needs = FEATURE_KIT16_SETTINGS },
};

static bool check_world(const void *record, Error *err)
{
    const World *world = record;
    Rect view = world->view;
    if (view.width < 1 || view.height < 1 || view.left + view.width > SCREEN_WIDTH ||
        view.top + view.height > SCREEN_HEIGHT)
        return error_set(err, "The view window must have a size and lie within the %dx%d screen",
                         SCREEN_WIDTH, SCREEN_HEIGHT);
    if (!screen_picture_check("border", &world->border, err))
        return false;
    if (world->id[strspn(world->id, id_characters)])
        return error_set(err, "A world's id can have only the letters a to z, digits and hyphens");
    if (world->areas.count == 0)
        return error_set(err, "A world must have at least one area");
    return true;
}

static bool has_modern_condition(const Conditions *conditions)
{
    ARRAY_EACH (const Condition, condition, conditions)
        if (kit16_is_modern(condition->fcl))
            return true;
    return false;
}

static bool has_modern_script(const Area *area)
{
    ARRAY_EACH (const Object, object, &area->objects)
        if (object->fcl && (object->type == OBJECT_GROUP || kit16_is_modern(object->fcl)))
            return true;
    ARRAY_EACH (const Animator, animator, &area->animators)
        if (kit16_is_modern(animator->fcl))
            return true;
    return has_modern_condition(&area->conditions);
}

/* Whether it has a script that release 1.0.0 could not compile, or had no place for. */
static bool is_modern(const void *record)
{
    const World *world = record;
    if (edition_is_8_bit(world->edition))
        return false;
    ARRAY_EACH (const Area, area, &world->areas)
        if (has_modern_script(area))
            return true;
    return world->procedures.count > 0 || has_modern_condition(&world->conditions);
}

const RecordType sound_record = { COMMENTED_RECORD_OF(Sound, "sound", sound_fields), .numbered = true };
const RecordType variable_record = { COMMENTED_RECORD_OF(Variable, "variable", variable_fields),
                                     .numbered = true };
const RecordType procedure_record = { COMMENTED_RECORD_OF(Procedure, "procedure", procedure_fields),
                                      .numbered = true };
const RecordType message_record = { COMMENTED_RECORD_OF(Message, "message", message_fields),
                                    .numbered = true };
const RecordType world_record = { COMMENTED_RECORD_OF(World, "world", world_fields), .check = check_world,
                                  .is_modern = is_modern };

World world_blank(void)
{
    World world;
    record_init(&world_record, &world);
    FIELD_EACH (field, &world_record)
        field_imply(field, &world, 1);
    return world;
}

void world_free(World *world)
{
    record_free(&world_record, world);
}

uint64_t world_fingerprint(const World *world)
{
    World anonymous = *world;
    *anonymous.id = '\0';
    return record_hash(&world_record, &anonymous);
}

void world_set_id(World *world, uint64_t number)
{
    snprintf(world->id, sizeof world->id, "%016" PRIx64, number);
}

bool world_id_is_implied(const World *world)
{
    World twin = *world;
    world_set_id(&twin, world_fingerprint(world));
    return strcmp(twin.id, world->id) == 0;
}

const Area *world_area(const World *world, int32_t id)
{
    ARRAY_EACH (const Area, area, &world->areas)
        if (area->id == id)
            return area;
    return NULL;
}

const Area *world_first_entered_area(const World *world)
{
    const Area *first = NULL;
    ARRAY_EACH (const Area, area, &world->areas)
        if (area->id != GLOBALS_AREA && (!first || (area->entrances.count && !first->entrances.count)))
            first = area;
    return first ? first : world->areas.items;
}

const Area *world_start_area(const World *world)
{
    const Area *area = world_area(world, world->start_area);
    return area ? area : world_first_entered_area(world);
}

int32_t world_start_entrance(const World *world)
{
    const Area *area = world_start_area(world);
    bool stands = area_entrance(area, world->start_entrance) || !area->entrances.count;
    return stands ? world->start_entrance : area->entrances.items[0].id;
}

const Sound *world_sound(const World *world, int32_t slot)
{
    ARRAY_EACH (const Sound, sound, &world->sounds)
        if (sound->id == slot)
            return sound;
    return NULL;
}

const Sound *world_sound_like(const World *world, const Sound *theirs)
{
    const Sound *twin = NULL;
    ARRAY_EACH (const Sound, ours, &world->sounds) {
        int size = ours->samples.count;
        if ((ours->id == theirs->id || (ours->id && !twin)) && size == theirs->samples.count &&
            (!size || memcmp(ours->samples.items, theirs->samples.items, (size_t)size) == 0))
            twin = ours;
    }
    return twin;
}

TitleScreen *world_title_screen(const World *world, TitleScreenKind kind)
{
    static const char *const keys[TITLE_SCREEN_KINDS] = { "title_screen", "win_screen", "lose_screen" };
    return field_member(field_find(&world_record, keys[kind]), world);
}
