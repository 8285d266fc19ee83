/* The plain colours choose their entries first, so as to be exact. Pictures and blends of light, which have
 * many more, share the rest. */
#include "model.h"

#include "vrstudio/formats/bitmap_fit.h"
#include "vrstudio/game/compose.h"

#include <string.h>

enum { SIDES = 2, MOST_SAMPLES = 1 << 16 };

typedef ARRAY(Rgb) Rgbs;

Rgb rgb_from(Point color)
{
    Vec3 whole = point_round(color, 0, UINT8_MAX);
    return (Rgb){ (uint8_t)whole.x, (uint8_t)whole.y, (uint8_t)whole.z };
}

/* In nine steps, so that few entries are needed. */
double sunlight(Point normal)
{
    return 0.76 + 0.06 * nearest_within(point_dot(normal, point(-1.4, 4, -2.6)), -4, 4);
}

Rgb rgb_times(Rgb color, double brightness)
{
    return rgb_from(point_scale(point(color.red, color.green, color.blue), brightness));
}

static Object *object_of(const Painted *painted)
{
    return &painted->area->objects.items[painted->object];
}

static int compare_places(const Painted *first, const Painted *second)
{
    int order = first->area->id - second->area->id;
    return order ? order : memcmp(&first->middle, &second->middle, sizeof first->middle);
}

static int compare_painted(const void *a, const void *b)
{
    int order = compare_places(a, b);
    return order ? order : ((const Painted *)a)->object - ((const Painted *)b)->object;
}

/* Other programs hide backs, so a thin wall is two polygons back to back. Only there must they stay hidden.
 */
static void hide_shared_backs(Model *model)
{
    Painted *all = model->painted.items;
    int count = model->painted.count;
    if (count)
        qsort(all, (size_t)count, sizeof *all, compare_painted);
    for (int first = 0, end = 0; first < count; first = end) {
        bool backed = false;
        for (; end < count && compare_places(&all[end], &all[first]) == 0; end++)
            backed |= point_dot(all[end].front, all[first].front) < -0.99;
        for (int i = first; backed && i < end; i++)
            if (fabs(point_dot(all[i].front, all[first].front)) > 0.99 &&
                object_of(&all[i])->type != OBJECT_SPRITE)
                object_of(&all[i])->shades[!all[i].front_face] = 0;
    }
}

/* An odd stride does not keep to the same columns. In a model with light, some are taken in shadow. */
static void sample(Rgbs *samples, const Picture *picture, int most, bool lit)
{
    int count = picture->width * picture->height;
    for (int i = 0; i < count; i += count / most | 1) {
        if (picture->clarity && picture->clarity[i])
            continue;
        ARRAY_PUSH(samples, picture->pixels[i]);
        if (lit && i % 2)
            ARRAY_PUSH(samples, rgb_times(picture->pixels[i], i % 4 == 1 ? 0.75 : 0.5));
    }
}

static void sample_light(Rgbs *samples, Rgb color, const Numbers *light)
{
    int32_t least = BRIGHTEST_LIGHT, most = 0;
    ARRAY_EACH (const int32_t, percent, light) {
        least = min32(least, *percent);
        most = max32(most, *percent);
    }
    for (int level = least * PLAIN_LEVEL / PLAIN_LIGHT; level <= most * PLAIN_LEVEL / PLAIN_LIGHT; level++)
        ARRAY_PUSH(samples, rgb_times(color, (double)level / PLAIN_LEVEL));
}

/* The blends of light on plain polygons are repeated until they count for as much as a picture. */
static Rgbs blends_of(const Model *model, const Picture *backdrop)
{
    Rgbs samples = { 0 };
    bool lit = false;
    ARRAY_EACH (const Painted, painted, &model->painted) {
        const Skin *skin = object_of(painted)->skins.items;
        lit |= skin && skin->picture && skin->light.count;
        if (skin && !skin->picture)
            sample_light(&samples, painted->colors[painted->front_face], &skin->light);
    }
    int most = MOST_SAMPLES / (model->textures.count + 1);
    for (int i = 0; model->textures.count && i < samples.count && samples.count < most; i++) {
        Rgb again = samples.items[i];
        ARRAY_PUSH(&samples, again);
    }
    ARRAY_EACH (const Texture, texture, &model->textures)
        ARRAY_EACH (const Picture, cel, &texture->cels)
            sample(&samples, cel, max32(most / texture->cels.count, 1), lit);
    sample(&samples, backdrop, most, false);
    return samples;
}

/* The standard plain colours and the shot's stay, and so does any that is not needed. */
static Bytes choose_entries(const Rgbs *plain, const Rgbs *blends, Rgb *palette)
{
    EntryUse uses[PALETTE_SIZE], offered[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        uses[entry] = entry < RAMP_LENGTH || entry == SHOT_FLASH_ENTRY ? ENTRY_SHARED : ENTRY_FREE;
        offered[entry] = blends->count && uses[entry] == ENTRY_FREE && entry % 2 ? ENTRY_BARRED : uses[entry];
    }
    uses[0] = offered[0] = ENTRY_BARRED; /* as a shade it is not drawn */
    Bytes entries = picture_reduce(&(Picture){ plain->count, 1, plain->items, NULL }, offered, palette);
    ARRAY_EACH (const uint8_t, entry, &entries)
        uses[*entry] = ENTRY_SHARED;
    if (blends->count) {
        Bytes unwanted = picture_reduce(&(Picture){ blends->count, 1, blends->items, NULL }, uses, palette);
        ARRAY_FREE(&unwanted);
    }
    return entries;
}

/* They are fitted to a world that has only the palette, in which there is nothing to look through. */
static void add_pictures(Model *model)
{
    World bare = world_blank();
    bytes_append(&bare.palette, model->world->palette.items, (size_t)model->world->palette.count);
    ARRAY_EACH (Texture, texture, &model->textures) {
        Bitmap *bitmap = &texture->bitmap;
        ARRAY_EACH (const Picture, cel, &texture->cels) {
            Bytes entries = bitmap_fit(&bare, NULL, NULL, cel, (Rect){ 0, 0, cel->width, cel->height });
            bytes_append(&bitmap->pixels, entries.items, (size_t)entries.count);
            ARRAY_FREE(&entries);
        }
        ARRAY_PUSH(&model->world->pictures, *bitmap);
        *bitmap = (Bitmap){ 0 };
    }
    world_free(&bare);
}

Bytes model_paint(Model *model, const Picture *plain, const Picture *backdrop)
{
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    Rgbs wanted = { 0 }, blends = blends_of(model, backdrop);
    for (int i = 0; i < plain->width; i++)
        ARRAY_PUSH(&wanted, plain->pixels[i]);
    ARRAY_EACH (const Painted, painted, &model->painted)
        for (int face = 0; face < SIDES; face++)
            ARRAY_PUSH(&wanted, painted->colors[face]);
    Bytes entries = choose_entries(&wanted, &blends, colors.palette);
    for (int i = 0; i < model->painted.count; i++) {
        Object *object = object_of(&model->painted.items[i]);
        memcpy(object->shades, &entries.items[plain->width + i * SIDES],
               (size_t)shape_of(object->type)->faces);
    }
    entries.count = plain->width;
    bytes_append(&model->world->palette, colors.palette, sizeof colors.palette);
    hide_shared_backs(model);
    add_pictures(model);
    ARRAY_FREE(&wanted);
    ARRAY_FREE(&blends);
    return entries;
}
