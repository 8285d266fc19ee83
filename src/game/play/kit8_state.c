#include "kit8_state.h"

static const Field fields[] = {
    { KEY("zero", 1), ROW_FLAG(Kit8State, zero) },
    { KEY("carry", 1), ROW_FLAG(Kit8State, carry) },
    { KEY("skipping", 1), ROW_FLAG(Kit8State, skipping) },
    { KEY("remembered", 1), ROW_FLAG(Kit8State, remembered) },
    { KEY("join", 1), ROW_NUMBER(Kit8State, join, 0, JOIN_OR) },
    { KEY("calls", 1), ROW_NUMBER_LIST(Kit8State, calls, 2 * MOST_CALLS, 0, INT32_MAX - 1) },
    { KEY("deeds", 1), ROW_NUMBERS(Kit8State, deeds, DEED_COUNT, 0, MOST_ID) },
    { KEY("fallen", 1), ROW_FLAG(Kit8State, fallen) },
    { KEY("crushed", 1), ROW_FLAG(Kit8State, crushed) },
    { KEY("timer_period", 1), ROW_NUMBER(Kit8State, timer_period, 0, UINT8_MAX) },
    { KEY("ticks", 1), ROW_NUMBER(Kit8State, ticks, 0, UINT16_MAX) },
    { KEY("gait", 1), ROW_NUMBER(Kit8State, gait, 0, GAIT_FLY_FREELY), .initial = { GAIT_WALK } },
    { KEY("viewpoint", 1), ROW_NUMBERS(Kit8State, viewpoint, VIEWPOINT_VARIABLES, 0, UINT8_MAX) },
    { KEY("held", 1), ROW_NUMBER(Kit8State, held, 0, INT64_MAX) },
    { KEY("sighting", 1), ROW_FLAG(Kit8State, sighting) },
    { KEY("cross_hidden", 1), ROW_FLAG(Kit8State, cross_hidden) },
    { KEY("sight", 1), ROW_NUMBERS(Kit8State, sight, 2, INT16_MIN, INT16_MAX) },
    { KEY("colors", 1), ROW_NUMBERS(Kit8State, colors, AREA_COLORS, 0, UINT8_MAX) },
    { KEY("text_colors", 1), ROW_NUMBER(Kit8State, text_colors, 0, UINT8_MAX), .initial = { 7 } },
};

const RecordType kit8_state_record = { RECORD_OF(Kit8State, "8-bit state", fields) };
