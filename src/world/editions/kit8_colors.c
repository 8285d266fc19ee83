/* Each machine's colours, and the 15 patterns that are made of an area's. */
#include "kit8_rules.h"

#include <string.h>

enum { MACHINE_COLORS = 16, ATTRIBUTE_FLASH = 0x80, ATTRIBUTE_BRIGHT = 0x40, BACKGROUND_SHADE = 1 };

static const uint32_t c64_palette[MACHINE_COLORS] = {
    0x000000, 0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86, 0x588D43, 0x352879, 0xB8C76F,
    0x6F4F25, 0x433900, 0x9A6759, 0x444444, 0x6C6C6C, 0x9AD284, 0x6C5EB5, 0x959595,
};

/* The CPC's: two rows of four area colours. The C64's own are not known, so it has these at double width. */
static const char *const mixtures[KIT8_SHADES] = {
    "00000000", "00000000", "11111111", "22222222", "33333333", "10100101", "20200202", "30300303",
    "21211212", "31311313", "32322323", "00101000", "00202000", "00303000", "11212111", "11313111",
};

/* Nor are the Spectrum's. These are four rows of ink, about as dark as the CPC's shades usually are. */
static const uint32_t stipples[KIT8_SHADES] = {
    0x00000000, 0x00000000, 0xFFFFFFFF, 0x88228822, 0x80000800, 0xFF00FF00, 0x88442211, 0xAA00AA00,
    0xEEBBEEBB, 0xAA55AA55, 0x88002200, 0xFF80FF08, 0x11224488, 0xAAAAAAAA, 0xEEFFBBFF, 0xEE55BB55,
};

uint8_t kit8_area_color(const Edition *edition, const Area *area, int index)
{
    bool own = area && area->colors[index] <= edition->last_colors[index];
    return own ? area->colors[index] : edition->usual_colors[index];
}

uint8_t kit8_pen(int value)
{
    return (uint8_t)(PEN_ENTRY + (value >> 1 & 1) + (value & 1) * 2);
}

static uint8_t attribute_turned(int attribute)
{
    return (uint8_t)((attribute & ATTRIBUTE_BRIGHT) | (attribute & 7) << 3 | (attribute >> 3 & 7));
}

static uint8_t attribute_ink(int attribute)
{
    return (uint8_t)((attribute & 7) + (attribute & ATTRIBUTE_BRIGHT ? SPECTRUM_BRIGHT : 0));
}

Inks kit8_inks(EditionId machine, uint8_t byte, bool bar)
{
    if (machine == EDITION_C64)
        return (Inks){ byte & 15, byte >> 4 };
    if (machine == EDITION_CPC)
        return (Inks){ kit8_pen(byte), bar ? kit8_pen(byte >> 2) : (uint8_t)(PEN_ENTRY + (byte >> 2 & 3)) };
    if (byte & ATTRIBUTE_FLASH)
        return (Inks){ (uint8_t)(FLASH_ENTRY + byte - ATTRIBUTE_FLASH),
                       (uint8_t)(FLASH_ENTRY + attribute_turned(byte)) };
    return (Inks){ attribute_ink(byte), attribute_ink(attribute_turned(byte)) };
}

void kit8_flash(Colors *colors)
{
    Rgb *flashing = &colors->palette[FLASH_ENTRY];
    for (int attribute = 0; attribute < FLASH_ENTRIES; attribute++)
        if (attribute < attribute_turned(attribute))
            memory_swap(&flashing[attribute], &flashing[attribute_turned(attribute)], sizeof(Rgb));
}

/* Returns whichever of the first so many pens is least like the colour. */
static Rgb contrasting(const Colors *colors, Rgb color, int pens)
{
    Rgb best = color;
    for (int pen = PEN_ENTRY; pen < PEN_ENTRY + pens; pen++)
        if (rgb_difference(color, colors->palette[pen]) > rgb_difference(color, best))
            best = colors->palette[pen];
    return best;
}

/* The shades that the Kit lacks look like the background, which an area's sky and ground therefore do. */
static void finish(Colors *colors, int pens)
{
    colors->count = KIT8_SHADES;
    for (int entry = 0; entry < PEN_ENTRY + AREA_COLORS; entry++)
        colors->palette[UINT8_MAX - entry] = contrasting(colors, colors->palette[entry], pens);
    for (int shade = KIT8_SHADES; shade < PALETTE_SIZE; shade++)
        colors->patterns[shade] = colors->patterns[BACKGROUND_SHADE];
}

static void mix_patterns(Colors *colors, int pixel_width)
{
    for (int shade = 0; shade < KIT8_SHADES; shade++)
        for (int y = 0; y < PATTERN_HEIGHT; y++)
            for (int x = 0; x < PATTERN_WIDTH; x++)
                colors->patterns[shade].entries[y][x] =
                    (uint8_t)(PEN_ENTRY + mixtures[shade][y % 2 * 4 + x / pixel_width % 4] - '0');
}

static Rgb spectrum_color(int color)
{
    int level = color & SPECTRUM_BRIGHT ? 255 : 216;
    return (Rgb){ (uint8_t)(color & 2 ? level : 0), (uint8_t)(color & 4 ? level : 0),
                  (uint8_t)(color & 1 ? level : 0) };
}

void spectrum_colors(Colors *colors, const Area *area)
{
    enum { INK, PAPER, BRIGHT, BORDER };
    const Edition *edition = &spectrum_edition;
    memset(colors->palette, 0, sizeof colors->palette);
    for (int color = 0; color < MACHINE_COLORS; color++)
        colors->palette[color] = spectrum_color(color);
    for (int attribute = 0; attribute < FLASH_ENTRIES; attribute++)
        colors->palette[FLASH_ENTRY + attribute] = spectrum_color(attribute_ink(attribute));
    int bright = kit8_area_color(edition, area, BRIGHT) * SPECTRUM_BRIGHT;
    Rgb *pens = &colors->palette[PEN_ENTRY];
    pens[0] = spectrum_color(kit8_area_color(edition, area, PAPER) + bright);
    pens[1] = pens[2] = spectrum_color(kit8_area_color(edition, area, INK) + bright);
    pens[BORDER] = spectrum_color(kit8_area_color(edition, area, BORDER));
    for (int shade = 0; shade < KIT8_SHADES; shade++)
        for (int dot = 0; dot < PATTERN_WIDTH * PATTERN_HEIGHT; dot++)
            colors->patterns[shade].entries[dot / PATTERN_WIDTH][dot % PATTERN_WIDTH] =
                (uint8_t)(PEN_ENTRY + (stipples[shade] << dot >> 31));
    finish(colors, 2);
}

void cpc_colors(Colors *colors, const Area *area)
{
    static const uint8_t levels[] = { 0, 128, 255 };
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        int color = kit8_area_color(&cpc_edition, area, entry % AREA_COLORS);
        colors->palette[entry] = (Rgb){ levels[color / 3 % 3], levels[color / 9], levels[color % 3] };
    }
    mix_patterns(colors, 1);
    finish(colors, AREA_COLORS);
}

void c64_colors(Colors *colors, const Area *area)
{
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        uint32_t rgb =
            c64_palette[entry < PEN_ENTRY ? entry : kit8_area_color(&c64_edition, area, entry % AREA_COLORS)];
        colors->palette[entry] = (Rgb){ (uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb };
    }
    mix_patterns(colors, 2);
    finish(colors, AREA_COLORS);
}
