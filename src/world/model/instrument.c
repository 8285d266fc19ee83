#include "vrstudio/world/instrument.h"

#include "vrstudio/world/world.h"

static const char *const instrument_type_names[] = { "none",         "text", "number",    "horizontal bar",
                                                     "vertical bar", "lens", "inventory", "picture" };
static const char *const outlook_names[] = { "ahead", "behind", "camera" };

static int if_text(const void *instrument)
{
    return ((const Instrument *)instrument)->type == INSTRUMENT_TEXT;
}

static int if_lens(const void *instrument)
{
    return ((const Instrument *)instrument)->type == INSTRUMENT_LENS;
}

static int if_picture(const void *instrument)
{
    return ((const Instrument *)instrument)->type == INSTRUMENT_PICTURE;
}

static int if_camera(const void *instrument)
{
    return if_lens(instrument) && ((const Instrument *)instrument)->looks == LOOKS_FROM_CAMERA;
}

static const Feature type_needs[] = { [INSTRUMENT_TEXT] = FEATURE_TEXT_WINDOWS,
                                      [INSTRUMENT_LENS] = FEATURE_LENSES,
                                      [INSTRUMENT_INVENTORY] = FEATURE_STORY,
                                      [INSTRUMENT_PICTURE] = FEATURE_PICTURES };

static const Field instrument_fields[] = {
    { KEY("type", 1), ROW_CHOICE(Instrument, type, instrument_type_names), .label = "Type",
      .hint = "Text is what PRINT writes; numbers and bars show a variable; a lens is a view",
      .choice_needs = type_needs, .old_max = INSTRUMENT_LENS, .required = field_always },
    { KEY("name", 1), ROW_NAME(Instrument, name), .label = "Name" },
    { KEY("rect", 1), ROW_NUMBERS(Instrument, rect, 4, 0, UINT16_MAX), .label = "Place", .parts = "XYWH",
      .hint = "Left, top, width and height on the test screen" },
    { KEY("variable", 1), ROW_NUMBER(Instrument, variable, 0, VARIABLE_COUNT - 1), .label = "Variable",
      .hint = "The variable to show" },
    { KEY("picture", 2), ROW_NUMBER(Instrument, picture, 0, MOST_BITMAPS), .label = "Picture",
      .hint = "The variable chooses its frame, counted from 0", .used = if_picture,
      .needs = FEATURE_PICTURES },
    { KEY("ends", 1), ROW_NUMBERS(Instrument, ends, 2, INT32_MIN, INT32_MAX), .label = "Range", .parts = "AB",
      .hint = "The values at its two ends", .initial = { 0, 100 }, .needs = FEATURE_KIT16_SETTINGS },
    { KEY("ink", 1), ROW_NUMBER(Instrument, ink, 0, UINT8_MAX), .label = "Ink",
      .meaning = MEANS_PALETTE_ENTRY, .initial = { 15 } },
    { KEY("paper", 1), ROW_NUMBER(Instrument, paper, 0, UINT8_MAX), .label = "Paper",
      .meaning = MEANS_PALETTE_ENTRY },
    { KEY("clears", 1), ROW_FLAG(Instrument, clears), .label = "Clears",
      .hint = "Each PRINT wipes out the last; otherwise it writes over it, as in 1991",
      .needs = FEATURE_TEXT_WINDOWS },
    { KEY("wraps", 2), ROW_FLAG(Instrument, wraps), .label = "Wraps",
      .hint = "Lines break between words; otherwise at the edge, as in 1991", .used = if_text,
      .needs = FEATURE_TEXT_WINDOWS },
    { KEY("lasts", 2), ROW_NUMBER(Instrument, lasts, 0, 3600), .label = "Lasts",
      .hint = "Seconds after a PRINT until the window clears itself; 0 for never", .used = if_text,
      .needs = FEATURE_STORY },
    { KEY("looks", 1), ROW_CHOICE(Instrument, looks, outlook_names), .label = "Looks",
      .hint = "Ahead as a sight, behind as a mirror, or from a camera as a monitor", .used = if_lens,
      .needs = FEATURE_LENSES },
    { KEY("area", 1), ROW_NUMBER(Instrument, area, 1, GLOBALS_AREA), .label = "Area",
      .hint = "The area that the camera is in", .initial = { 1 }, .used = if_camera,
      .needs = FEATURE_LENSES },
    { KEY("entrance", 1), ROW_NUMBER(Instrument, entrance, 0, MOST_ID), .label = "Entrance",
      .hint = "The camera sees what a player would at this entrance", .initial = { 1 }, .used = if_camera,
      .needs = FEATURE_LENSES },
    { KEY("zoom", 1), ROW_NUMBER(Instrument, zoom, 5, 3200), .label = "Zoom",
      .hint = "How large things are, in percent of their size in the view", .initial = { USUAL_ZOOM },
      .used = if_lens, .needs = FEATURE_LENSES },
    { KEY("round", 1), ROW_FLAG(Instrument, round), .label = "Round", .hint = "Otherwise it is a rectangle",
      .used = if_lens, .needs = FEATURE_LENSES },
    { KEY("hidden", 1), ROW_FLAG(Instrument, hidden), .label = "Hidden",
      .hint = "It starts hidden, until SHOWLENS", .used = if_lens, .needs = FEATURE_LENSES },
};

const RecordType instrument_record = { COMMENTED_RECORD_OF(Instrument, "instrument", instrument_fields) };

Rect lens_rect(const Instrument *lens)
{
    return rect_intersect(lens->rect, WHOLE_SCREEN);
}

bool lens_has_pixel(const Instrument *lens, int32_t inset, int32_t x, int32_t y)
{
    Rect rect = rect_inset(lens_rect(lens), inset);
    int64_t across = (2 * (x - rect.left) + 1 - rect.width) * (int64_t)rect.height;
    int64_t down = (2 * (y - rect.top) + 1 - rect.height) * (int64_t)rect.width;
    int64_t radius = (int64_t)rect.width * rect.height;
    return rect_contains(rect, x, y) && (!lens->round || across * across + down * down <= radius * radius);
}
