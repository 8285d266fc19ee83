/* What polygons wear: bitmaps, animations, and colours for those that are missing; and the sky. */
#include "conversion.h"

#include "vrstudio/formats/sky.h"

#include <string.h>

static const struct {
    const char *part; /* of a bitmap's name */
    Ramp ramp;
} materials[] = {
    { "water", RAMP_SKY }, { "sky", RAMP_SKY },     { "grass", RAMP_GRASS }, { "tree", RAMP_PINE },
    { "wood", RAMP_WOOD }, { "brick", RAMP_RED },   { "sand", RAMP_SAND },   { "stone", RAMP_GREY },
    { "rock", RAMP_GREY }, { "metal", RAMP_SLATE }, { "fire", RAMP_ORANGE },
};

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
static Rgb stand_in(StandIns *stand_ins, Word bitmap)
{
    int index = 0;
    while (index < stand_ins->count && word_compare(stand_ins->bitmaps[index], bitmap) != 0)
        index++;
    if (index == MOST_STAND_INS) {
        index = (int)(bytes_hash(bitmap.text, (size_t)bitmap.length) % MOST_STAND_INS);
    } else if (index == stand_ins->count) {
        Ramp hue = hue_of(bitmap, index);
        stand_ins->bitmaps[stand_ins->count++] = bitmap;
        stand_ins->entries[index] =
            (uint8_t)RAMP_SHADE((int)hue, 1 + (4 + 3 * stand_ins->taken[hue]++) % DEPTHS);
    }
    return stand_ins->standard.palette[stand_ins->entries[index]];
}

static void add_times(Texture *texture, const Block *animation, int frames)
{
    const Numbers *times = &animation->times;
    for (int i = 0; frames > 1 && i < frames; i++)
        ARRAY_PUSH(&texture->bitmap.times,
                   times->count ? times->items[min32(i, times->count - 1)] : USUAL_FRAME_TIME);
}

/* A view that has fewer bitmaps than another begins again. Every bitmap is tried, so as to name all that are
 * missing. */
static int32_t add_animation(Model *model, const Block *animation)
{
    const Shot *shots[VIEW_COUNT][MOST_BITMAP_FRAMES];
    int counts[VIEW_COUNT] = { 0 }, frames = 0;
    ARRAY_EACH (const Shot, shot, &animation->shots) {
        shots[shot->view][counts[shot->view]++] = shot;
        frames = max32(frames, counts[shot->view]);
    }
    Texture texture = { 0 };
    bool whole = frames > 0;
    char name[PATH_SIZE];
    for (BitmapView view = VIEW_FRONT; view < VIEW_COUNT; view++) {
        for (int frame = 0; counts[view] && frame < frames; frame++) {
            const Shot *shot = shots[view][frame % counts[view]];
            Picture cel = { 0 };
            word_copy(shot->bitmap, name, sizeof name);
            whole &= model_read_picture(model, name, shot->omitted, false, &cel);
            ARRAY_PUSH(&texture.cels, cel);
            texture.bitmap.views |= (uint8_t)(1 << view);
        }
    }
    add_times(&texture, animation, frames);
    word_copy(animation->name, name, sizeof name);
    if (whole)
        return model_add_texture(model, texture, name);
    texture_free(&texture);
    return 0;
}

/* TRANSPARENT may have words after its number. */
static int omitted_by(const Block *polygon)
{
    Words words = words_of(string_or_empty(polygon->transparent.text), (size_t)polygon->transparent.length);
    Word word = { 0 };
    double rank = 0;
    if (words_next_statement(&words) && words_next(&words, &word) && !word_number(word, &rank))
        rank = word_is(word, "YES") ? 0 : NO_COLOR_OMITTED;
    return nearest_within(rank, NO_COLOR_OMITTED, INT32_MAX);
}

/* An animation has its own transparency, so one serves all that name it. */
static int32_t picture_named(Conversion *conversion, Word name, int omitted)
{
    enum { ANIMATED = -2 };
    ARRAY_EACH (const Wearable, known, &conversion->wearables)
        if ((known->omitted == omitted || known->omitted == ANIMATED) && word_compare(known->name, name) == 0)
            return known->picture;
    if (conversion->wearables.count == MOST_BITMAPS) {
        conversion->losses[LOSS_BITMAP]++;
        return 0;
    }
    const Block *animation = NULL;
    ARRAY_EACH (const Block, block, &conversion->design->blocks)
        if (!animation && block->kind == BLOCK_ANIMATION && word_compare(block->name, name) == 0)
            animation = block;
    char path[PATH_SIZE];
    word_copy(name, path, sizeof path);
    int32_t picture = animation ? add_animation(&conversion->model, animation)
                                : model_add_still(&conversion->model, path, omitted);
    ARRAY_PUSH(&conversion->wearables, (Wearable){ name, animation ? ANIMATED : omitted, picture });
    return picture;
}

static bool names_one(Word name)
{
    return name.length && !word_is(name, "NO_BITMAP") && !word_is(name, "NO_ANIMATION");
}

/* Under a bitmap, black and white are what is left when no colour was chosen. */
void choose_look(Conversion *conversion, const Block *block, Polygon *polygon)
{
    Word worn = names_one(block->animation) ? block->animation : block->bitmap;
    Rgb color = rgb_from(block->color);
    int sum = color.red + color.green + color.blue;
    polygon->picture = names_one(worn) ? picture_named(conversion, worn, omitted_by(block)) : 0;
    if (names_one(worn) && (sum == 0 || sum == 3 * UINT8_MAX))
        polygon->color = stand_in(&conversion->stand_ins, worn);
    else
        polygon->color =
            block->color.x < 0 ? conversion->stand_ins.standard.palette[RAMP_SHADE(RAMP_GREY, 4)] : color;
}

void add_colors(Conversion *conversion, const Block *atmosphere, const Block *background)
{
    Area *area = conversion->area;
    Picture backdrop = { 0 };
    char name[PATH_SIZE];
    if (background) {
        word_copy(background->bitmap.length ? background->bitmap : background->name, name, sizeof name);
        model_read_picture(&conversion->model, name, NO_COLOR_OMITTED, true, &backdrop);
    }
    Rgb air =
        atmosphere ? rgb_from(atmosphere->color) : conversion->stand_ins.standard.palette[area->fog_color];
    Rgb plain[] = { air, rgb_times(air, sunlight(point(0, 0, -1))) }; /* a faint horizon, to steer by */
    Bytes entries = model_paint(&conversion->model, &(Picture){ COUNT_OF(plain), 1, plain, NULL }, &backdrop);
    area->sky = area->fog_color = entries.items[0];
    area->ground = entries.items[1];
    Colors colors;
    colors_resolve(&colors, conversion->model.world, NULL);
    if (backdrop.pixels)
        sky_set(area, &colors, &backdrop, SKY_PANORAMA, NULL);
    picture_free(&backdrop);
    ARRAY_FREE(&entries);
}
