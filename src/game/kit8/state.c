#include "state.h"

static const Field fields[] = {
    { ROW_FLAG(Kit8State, zero) },
    { ROW_FLAG(Kit8State, carry) },
    { ROW_FLAG(Kit8State, skipping) },
    { ROW_FLAG(Kit8State, remembered) },
    { ROW_NUMBER(Kit8State, join, 0, JOIN_OR) },
    { ROW_NUMBER_LIST(Kit8State, calls, 2 * MOST_CALLS, 0, INT32_MAX - 1) },
    { ROW_NUMBERS(Kit8State, deeds, DEED_COUNT, 0, MOST_ID) },
    { ROW_FLAG(Kit8State, fallen) },
    { ROW_FLAG(Kit8State, crushed) },
    { ROW_NUMBER(Kit8State, timer_period, 0, UINT8_MAX) },
    { ROW_NUMBER(Kit8State, ticks, 0, UINT16_MAX) },
    { ROW_NUMBER(Kit8State, gait, 0, GAIT_FLY_FREELY), .initial = { GAIT_WALK } },
    { ROW_NUMBERS(Kit8State, viewpoint, VIEWPOINT_VARIABLES, 0, UINT8_MAX) },
    { ROW_NUMBER(Kit8State, held, 0, INT64_MAX) },
    { ROW_FLAG(Kit8State, sighting) },
    { ROW_FLAG(Kit8State, cross_hidden) },
    { ROW_NUMBERS(Kit8State, sight, 2, INT16_MIN, INT16_MAX) },
    { ROW_NUMBERS(Kit8State, colors, AREA_COLORS, 0, UINT8_MAX) },
    { ROW_NUMBER(Kit8State, text_colors, 0, UINT8_MAX), .initial = { 7 } },
};

const RecordType kit8_state_record = { RECORD_OF(Kit8State, "8-bit state", fields) };
