/* Without bitmaps and lamps a shape of one colour would be a blot, so each side is lit by the way
 * it faces. */
#include "conversion.h"

#include "vrstudio/base/text.h"
#include "vrstudio/formats/picture.h"
#include "vrstudio/game/compose.h"

#include <string.h>

enum { SIDES = 2, HUES = RAMP_END - RAMP_SLATE, DEPTHS = 10, MOST_STAND_INS = HUES * DEPTHS };

typedef struct {
    Colors colors;
    Word bitmaps[MOST_STAND_INS]; /* the first that were met */
    uint8_t entries[MOST_STAND_INS];
    int count;
    int taken[RAMP_END]; /* entries of each ramp */
} Paints;

static const struct {
    const char *part; /* of a bitmap's name */
    Ramp ramp;
} materials[] = {
    { "water", RAMP_SKY }, { "sky", RAMP_SKY },     { "grass", RAMP_GRASS }, { "tree", RAMP_PINE },
    { "wood", RAMP_WOOD }, { "brick", RAMP_RED },   { "sand", RAMP_SAND },   { "stone", RAMP_GREY },
    { "rock", RAMP_GREY }, { "metal", RAMP_SLATE }, { "fire", RAMP_ORANGE },
};

bool polygon_has_bitmap(const Block *polygon)
{
    return polygon->bitmap.length && !word_is(polygon->bitmap, "NO_BITMAP");
}

static Rgb rgb_from(Point color)
{
    Vec3 whole = point_round(color, 0, UINT8_MAX);
    return (Rgb){ (uint8_t)whole.x, (uint8_t)whole.y, (uint8_t)whole.z };
}

/* Returns the hue that a bitmap's name suggests, or else one that is far from the last. */
static Ramp hue_of(Word bitmap, int index)
{
    for (int i = 0; i < COUNT_OF(materials); i++)
        for (size_t at = 0, length = strlen(materials[i].part); at + length <= (size_t)bitmap.length; at++)
            if (string_spells(bitmap.text + at, length, materials[i].part))
                return materials[i].ramp;
    return (Ramp)(RAMP_SLATE + (1 + 5 * index) % HUES);
}

/* Each bitmap has a colour of its own while they last. */
static Rgb stand_in(Paints *paints, Word bitmap)
{
    int index = 0;
    while (index < paints->count && word_compare(paints->bitmaps[index], bitmap) != 0)
        index++;
    if (index == MOST_STAND_INS) {
        index = (int)(bytes_hash(bitmap.text, (size_t)bitmap.length) % MOST_STAND_INS);
    } else if (index == paints->count) {
        Ramp hue = hue_of(bitmap, index);
        paints->bitmaps[paints->count++] = bitmap;
        paints->entries[index] = (uint8_t)RAMP_SHADE((int)hue, 1 + (4 + 3 * paints->taken[hue]++) % DEPTHS);
    }
    return paints->colors.palette[paints->entries[index]];
}

/* Under a bitmap, black and white are what is left when no colour was chosen. */
static Rgb own_color(Paints *paints, const Block *polygon)
{
    Rgb color = rgb_from(polygon->color);
    int sum = color.red + color.green + color.blue;
    if (polygon_has_bitmap(polygon) && (sum == 0 || sum == 3 * UINT8_MAX))
        return stand_in(paints, polygon->bitmap);
    return polygon->color.x < 0 ? paints->colors.palette[RAMP_SHADE(RAMP_GREY, 4)] : color;
}

/* In nine steps, so that few entries are needed. A top has the colour itself, and an underside about half. */
static Rgb lit(Rgb color, Point normal)
{
    int step = nearest_within(point_dot(normal, point(-1.4, 4, -2.6)), -4, 4);
    return rgb_from(point_scale(point(color.red, color.green, color.blue), 0.76 + 0.06 * step));
}

static int compare_middles(const void *a, const void *b)
{
    const Painted *first = a, *second = b;
    int order = memcmp(&first->middle, &second->middle, sizeof first->middle);
    return order ? order : first->object - second->object;
}

/* Morfit hides backs, so a thin wall is two polygons back to back. Only there must they stay hidden. */
static void hide_shared_backs(Conversion *conversion)
{
    Painted *skins = conversion->skins.items;
    int count = conversion->skins.count;
    if (count)
        qsort(skins, (size_t)count, sizeof *skins, compare_middles);
    for (int first = 0, end = 0; first < count; first = end) {
        bool backed = false;
        for (; end < count && vec3_equal(skins[end].middle, skins[first].middle); end++)
            backed |= point_dot(skins[end].front, skins[first].front) < -0.99;
        for (int i = first; backed && i < end; i++)
            if (fabs(point_dot(skins[i].front, skins[first].front)) > 0.99)
                conversion->area->objects.items[skins[i].object].shades[!skins[i].front_face] = 0;
    }
}

/* Returns an entry for each colour. The plain colours and the shot's stay, and so does any that is not
 * needed. */
static Bytes choose_entries(const Picture *wanted, Rgb *palette)
{
    EntryUse uses[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        uses[entry] = entry < RAMP_LENGTH || entry == SHOT_FLASH_ENTRY ? ENTRY_SHARED : ENTRY_FREE;
    uses[0] = ENTRY_BARRED; /* as a shade it is not drawn */
    return picture_reduce(wanted, uses, palette);
}

/* The colours are laid out as a picture: a row for each skin, and a last one for the sky and the ground. */
void add_colors(Conversion *conversion, const Block *atmosphere)
{
    Area *area = conversion->area;
    Paints paints = { 0 };
    colors_resolve(&paints.colors, NULL, NULL);
    Picture wanted = picture_new(SIDES, conversion->skins.count + 1);
    Rgb *row = wanted.pixels;
    ARRAY_EACH (const Painted, skin, &conversion->skins) {
        Rgb color = own_color(&paints, skin->polygon);
        row[skin->front_face] = lit(color, skin->front);
        row[!skin->front_face] = lit(color, point_scale(skin->front, -1));
        row += SIDES;
    }
    row[0] = atmosphere ? rgb_from(atmosphere->color) : paints.colors.palette[area->fog_color];
    row[1] = lit(row[0], point(0, 0, -1)); /* a faint horizon, to steer by */

    Bytes entries = choose_entries(&wanted, paints.colors.palette);
    for (int i = 0; i < conversion->skins.count; i++)
        memcpy(area->objects.items[conversion->skins.items[i].object].shades, &entries.items[i * SIDES],
               SIDES);
    area->sky = area->fog_color = entries.items[entries.count - SIDES];
    area->ground = entries.items[entries.count - 1];
    bytes_append(&conversion->world->palette, paints.colors.palette, sizeof paints.colors.palette);
    hide_shared_backs(conversion);
    ARRAY_FREE(&entries);
    picture_free(&wanted);
}
