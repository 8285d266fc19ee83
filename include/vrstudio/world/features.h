/* features.h: what an edition may have or lack. A field or a command names the one that it needs. */
#pragma once

#include <stdbool.h>

/* Bits, so that an edition has a set of them. Every edition has FEATURE_NONE. */
typedef enum {
    FEATURE_NONE = 0,

    /* The 16-bit Kit's. */
    FEATURE_GROUPS = 1 << 0,
    FEATURE_ANIMATORS = 1 << 1,
    FEATURE_OBJECT_CONDITIONS = 1 << 2,
    FEATURE_PALETTE = 1 << 3, /* 256 colours to mix, with a sky and ground */
    FEATURE_TEXT_WINDOWS = 1 << 4,
    FEATURE_KIT16_SETTINGS = 1 << 5, /* its defaults, and sensors' directions and instruments' ends */

    /* The 8-bit Kit's. */
    FEATURE_PROCEDURES = 1 << 6, /* which we give 16-bit worlds too */
    FEATURE_MESSAGES = 1 << 7,
    FEATURE_MACHINE_COLORS = 1 << 8,
    FEATURE_KIT8_SETTINGS = 1 << 9,

    /* Ours. */
    FEATURE_FREE_RULES = 1 << 10, /* settings for what the 1991 runner had fixed */
    FEATURE_TRACKS = 1 << 11,
    FEATURE_ATMOSPHERE = 1 << 12, /* fog, light and sky pictures */
    FEATURE_FIGURE = 1 << 13,
    FEATURE_LENSES = 1 << 14,
    FEATURE_TITLE_SCREENS = 1 << 15,
    FEATURE_STORY = 1 << 16,    /* signs, hints and things to carry */
    FEATURE_TURNING = 1 << 17,  /* turned objects, instances and round shapes */
    FEATURE_PICTURES = 1 << 18, /* on faces, sprites and instruments; and light at each point */

    /* What every edition has but 1991 DOS. */
    FEATURE_PACE = 1 << 24,      /* ticks to a frame, and sliding */
    FEATURE_PATTERNS = 1 << 25,  /* and an area's own colours */
    FEATURE_SOUNDS = 1 << 26,    /* a world's own */
    FEATURE_VERSION_2 = 1 << 27, /* any key that came with it; see field_needs */
    FEATURES_BEYOND_DOS = FEATURE_PACE | FEATURE_PATTERNS | FEATURE_SOUNDS | FEATURE_VERSION_2,
} Feature;

typedef unsigned Features;

static inline bool features_have(Features features, Feature needed)
{
    return (features & needed) == (Features)needed;
}
