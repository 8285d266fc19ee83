#include "kit8_rules.h"

#include "vrstudio/fcl/kit8.h"

static const KitKey keys[ACTION_COUNT][PRESET_COUNT] = {
    [ACTION_FORWARD] = { 'O', 'W' },
    [ACTION_BACK] = { 'K', 'S' },
    [ACTION_RIGHT] = { 'X', 'D' },
    [ACTION_LEFT] = { 'Z', 'A' },
    [ACTION_RISE] = { 'R', 'R' },
    [ACTION_FALL] = { 'F', 'F' },
    [ACTION_TURN_LEFT] = { 'Q', KIT_KEY_LEFT },
    [ACTION_TURN_RIGHT] = { 'W', KIT_KEY_RIGHT },
    [ACTION_LOOK_UP] = { 'P', 'P' },
    [ACTION_LOOK_DOWN] = { 'L', 'L' },
    [ACTION_TILT_LEFT] = { 'N', 'N' },
    [ACTION_TILT_RIGHT] = { 'M', 'M' },
    [ACTION_FACE_FORWARD] = { 'I', 'I' },
    [ACTION_U_TURN] = { 'U', 'U' },
    [ACTION_RESET] = { KIT_KEY_ESC, KIT_KEY_ESC },
    [ACTION_FIRE] = { '0', '0' },
    [ACTION_ACTIVATE] = { 'A', 'E' },
    [ACTION_CROSS_HAIR] = { KIT_KEY_SPACE, KIT_KEY_SPACE }, /* the sight mode */
    [ACTION_SAVE_POSITION] = { '1', '1' },
    [ACTION_LOAD_POSITION] = { '2', '2' },
};

static const char *const attribute_names[AREA_COLORS] = { "Ink", "Paper", "Bright", "Border" };
static const char *const pen_names[AREA_COLORS] = { "Color 0", "Color 1", "Color 2", "Color 3" };

/* clang-format off */
#define KIT8_RULES                                                                                 \
    .features = FEATURE_PROCEDURES | FEATURE_MESSAGES | FEATURE_MACHINE_COLORS |                   \
                FEATURE_KIT8_SETTINGS | FEATURES_BEYOND_DOS,                                       \
    .language = &kit8_language, .last_variable = V8_EYE - 1,                                       \
    .first_clock = V8_CLOCK, .last_clock = V8_CLOCK + 1,                                           \
    .area_height = AREA_SIZE / 2, .grid = GRID, .fractions = KIT8_FRACTIONS,                       \
    .last_id = KIT8_LAST_ID, .first_global = 128, .shared_ids = true,                              \
    .height = 194, .first_is_initial = true, .keys = keys, .cell = KIT8_CELL, .floor_shade = 8,    \
    .begin = kit8_begin, .complete = kit8_complete, .conform = kit8_conform, .check = kit8_check
/* clang-format on */

const Edition spectrum_edition = {
    "ZX Spectrum",
    KIT8_RULES,
    .screen = { 32, 4, 256, 192 },
    .colors = spectrum_colors,
    .last_colors = { 7, 7, 1, 7 },
    .usual_colors = { 0, 5, 1, 1 },
    .color_names = attribute_names,
    .color_pens = { 1, 0, 0, 3 },
};

const Edition cpc_edition = {
    "Amstrad CPC",
    KIT8_RULES,
    .screen = { 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT },
    .colors = cpc_colors,
    .last_colors = { 26, 26, 26, 26 },
    .usual_colors = { 1, 0, 15, 26 },
    .color_names = pen_names,
    .color_pens = { 0, 1, 2, 3 },
};

const Edition c64_edition = {
    "Commodore 64",
    KIT8_RULES,
    .screen = { 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT },
    .colors = c64_colors,
    .last_colors = { 15, 15, 15, 15 },
    .usual_colors = { 14, 0, 5, 1 },
    .color_names = pen_names,
    .color_pens = { 0, 1, 2, 3 },
};
