/* The rows of a saved position. Their keys are the format, and their ranges the first check on loading. */
#include "saved_position.h"

#include "vrstudio/world/standing.h"

#include <limits.h>

enum { SET_BYTES = MOST_ID / CHAR_BIT + 1 };

#define ROW_FINGERPRINT(Type, member) ROW_NUMBER(Type, member, INT64_MIN, INT64_MAX)
#define ROW_LAYER(member) ROW_NUMBER_LIST(SavedScreen, member, 2 * SCREEN_PIXELS, SEE_THROUGH, SCREEN_PIXELS)

static const Field script_fields[] = {
    { KEY("of", 2), ROW_NUMBER(SavedScript, owner, 0, OWNER_COUNT - 1) },
    { KEY("area", 2), ROW_NUMBER(SavedScript, area, 0, GLOBALS_AREA) },
    { KEY("number", 2), ROW_NUMBER(SavedScript, number, 0, MOST_ID) },
    { KEY("within", 2), ROW_NUMBER_LIST(SavedScript, within, MOST_NESTING, 0, MOST_ID) },
    { KEY("code", 2), ROW_FINGERPRINT(SavedScript, code) },
    { KEY("name", 2), ROW_FINGERPRINT(SavedScript, name) },
    { KEY("looks", 2), ROW_NUMBERS(SavedScript, looks, LOOK_COUNT, INT32_MIN, INT32_MAX) },
    { KEY("turn", 2), ROW_NUMBER(SavedScript, turn, 0, INT32_MAX) },
    { KEY("initial", 2), ROW_FLAG(SavedScript, initial) },
    { KEY("loops", 2), ROW_NUMBER_LIST(SavedScript, loops, MOST_INDEX, LOOP_NEVER_RUN, UINT16_MAX) },
    { KEY("switched", 2), ROW_FLAG(SavedScript, switched) },
    { KEY("object", 2), ROW_RECORD(SavedScript, object, object_state_record) },
    { KEY("animator", 2), ROW_RECORD(SavedScript, animator, animator_state_record) },
    { KEY("stack", 2), ROW_RECORD(SavedScript, stack, call_stack_record) },
};
const RecordType saved_script_record = { RECORD_OF(SavedScript, "script", script_fields) };

static const Field area_fields[] = {
    { KEY("id", 2), ROW_NUMBER(SavedArea, id, 0, GLOBALS_AREA) },
    { KEY("scale", 2), ROW_NUMBER(SavedArea, scale, 0, UINT8_MAX) },
    { KEY("objects", 2), ROW_BYTES(SavedArea, objects, 1, SET_BYTES) },
    { KEY("animators", 2), ROW_BYTES(SavedArea, animators, 1, SET_BYTES) },
    { KEY("lit", 2), ROW_FLAG(SavedArea, lit) },
    { KEY("light", 2), ROW_NUMBER(SavedArea, light, 0, MOST_LIGHT) },
    { KEY("colors", 2), ROW_NUMBERS(SavedArea, colors, AREA_COLORS, 0, UINT8_MAX) },
};
static const RecordType area_type = { RECORD_OF(SavedArea, "area", area_fields), .numbered = true };

static const Field instrument_fields[] = {
    { KEY("type", 2), ROW_NUMBER(SavedInstrument, type, 0, UINT8_MAX) },
    { KEY("rect", 2), ROW_NUMBERS(SavedInstrument, rect, 4, 0, UINT16_MAX) },
    { KEY("name", 2), ROW_FINGERPRINT(SavedInstrument, name) },
    { KEY("ink", 2), ROW_NUMBER(SavedInstrument, ink, 0, UINT8_MAX) },
    { KEY("paper", 2), ROW_NUMBER(SavedInstrument, paper, 0, UINT8_MAX) },
    { KEY("reading", 2), ROW_NUMBER(SavedInstrument, reading, INT32_MIN, INT32_MAX) },
    { KEY("switched", 2), ROW_FLAG(SavedInstrument, switched) },
};
static const RecordType instrument_type = { RECORD_OF(SavedInstrument, "instrument", instrument_fields) };

static const Field screen_fields[] = {
    { KEY("layout", 2), ROW_FINGERPRINT(SavedScreen, layout) },
    { KEY("printed", 2), ROW_LAYER(printed) },
    { KEY("painted", 2), ROW_LAYER(painted) },
    { KEY("mask", 2), ROW_LAYER(mask) },
    { KEY("instruments", 2), ROW_LIST(SavedScreen, instruments, instrument_type, MOST_INSTRUMENTS) },
};
static const RecordType screen_type = { RECORD_OF(SavedScreen, "screen", screen_fields) };

static const Field position_fields[] = {
    { KEY("world", 2), ROW_NAME(SavedPosition, world) },
    { KEY("design", 2), ROW_FINGERPRINT(SavedPosition, design) },
    { KEY("eight_bit", 2), ROW_FLAG(SavedPosition, eight_bit) },
    { KEY("saved_at", 2), ROW_NUMBER(SavedPosition, saved_at, INT64_MIN, INT64_MAX) },
    { KEY("variables_used", 2), ROW_BYTES(SavedPosition, variables_used, 1, SET_BYTES) },
    { KEY("height", 2), ROW_NUMBER(SavedPosition, height, 0, INT16_MAX) },
    { KEY("third_person", 2), ROW_FLAG(SavedPosition, third_person) },
    { KEY("eye_height", 2), ROW_NUMBER(SavedPosition, eye_height, -2 * FARTHEST_EYE, 2 * FARTHEST_EYE) },
    { KEY("surroundings", 2), ROW_FINGERPRINT(SavedPosition, surroundings) },
    { KEY("areas", 2), ROW_LIST(SavedPosition, areas, area_type, GLOBALS_AREA + 1) },
    { KEY("scripts", 2), ROW_LIST(SavedPosition, scripts, saved_script_record, MOST_INDEX) },
    { KEY("screen", 2), ROW_RECORD(SavedPosition, screen, screen_type) },
    { KEY("rest", 2), ROW_RECORD(SavedPosition, rest, state_record) },
};
const RecordType saved_position_record = { RECORD_OF(SavedPosition, "position", position_fields) };

void id_set_add(Bytes *set, int32_t id)
{
    ARRAY_RESIZE(set, max32(set->count, id / CHAR_BIT + 1));
    set->items[id / CHAR_BIT] |= (uint8_t)(1 << id % CHAR_BIT);
}

bool id_set_has(const Bytes *set, int32_t id)
{
    return id / CHAR_BIT < set->count && set->items[id / CHAR_BIT] >> id % CHAR_BIT & 1;
}
