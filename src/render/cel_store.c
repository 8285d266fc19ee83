#include "cel_store.h"

#include <string.h>

static void forget_from(CelCopy *copy, int halvings)
{
    for (; halvings <= MOST_HALVINGS; halvings++)
        copy->halved[halvings].count = 0;
}

static void bring_up_to_date(CelCopy *copy, const Bitmap *bitmap, const uint8_t *pixels)
{
    size_t size = (size_t)bitmap->width * (size_t)bitmap->height;
    if (copy->width == bitmap->width && copy->height == bitmap->height &&
        memcmp(copy->halved[0].items, pixels, size) == 0)
        return;
    forget_from(copy, 0);
    bytes_append(&copy->halved[0], pixels, size);
    copy->width = bitmap->width;
    copy->height = bitmap->height;
    copy->has_clear = memchr(pixels, CLEAR_ENTRY, size);
}

CelCopy *cel_store_find(CelStore *store, const Bitmap *bitmap, const uint8_t *pixels)
{
    int index = (int)(pixels - bitmap->pixels.items) / (bitmap->width * bitmap->height);
    ARRAY_RESIZE(&store->by_id, max32(store->by_id.count, bitmap->id + 1));
    CelCopies *copies = &store->by_id.items[bitmap->id];
    ARRAY_RESIZE(copies, max32(copies->count, index + 1));
    if (!copies->items[index])
        copies->items[index] = memory_new(sizeof(CelCopy));
    CelCopy *copy = copies->items[index];
    if (copy->compared != store->drawing)
        bring_up_to_date(copy, bitmap, pixels);
    copy->compared = store->drawing;
    return copy;
}

void cel_store_recolor(CelStore *store)
{
    ARRAY_EACH (CelCopies, copies, &store->by_id)
        ARRAY_EACH (CelCopy *, copy, copies)
            if (*copy)
                forget_from(*copy, 1);
}

void cel_store_free(CelStore *store)
{
    ARRAY_EACH (CelCopies, copies, &store->by_id) {
        ARRAY_EACH (CelCopy *, copy, copies) {
            for (int halvings = 0; *copy && halvings <= MOST_HALVINGS; halvings++)
                ARRAY_FREE(&(*copy)->halved[halvings]);
            free(*copy);
        }
        ARRAY_FREE(copies);
    }
    ARRAY_FREE(&store->by_id);
}

static uint8_t mean_entry(const CelCopy *copy, Rect part, PaletteNotes *notes)
{
    int32_t red = 0, green = 0, blue = 0, count = 0, alike = 0;
    uint8_t last = CLEAR_ENTRY;
    for (int32_t y = part.top; y < part.top + part.height; y++)
        for (int32_t x = part.left; x < part.left + part.width; x++) {
            uint8_t entry = copy->halved[0].items[y * copy->width + x];
            if (entry == CLEAR_ENTRY)
                continue;
            red += notes->colors.palette[entry].red;
            green += notes->colors.palette[entry].green;
            blue += notes->colors.palette[entry].blue;
            alike += entry == last || !count;
            count++;
            last = entry;
        }
    if (alike == count)
        return last;
    return palette_notes_nearest(
        notes, (Rgb){ (uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count) });
}

/* Returns all the pixels that one of a smaller texture touches. */
static Rect part_under(const CelCopy *copy, const Texture *smaller, int32_t x, int32_t y)
{
    int32_t left = x * copy->width / smaller->width, top = y * copy->height / smaller->height;
    return (Rect){ left, top, ((x + 1) * copy->width - 1) / smaller->width + 1 - left,
                   ((y + 1) * copy->height - 1) / smaller->height + 1 - top };
}

Texture cel_halved(CelCopy *copy, int times, PaletteNotes *notes)
{
    Bytes *pixels = &copy->halved[times];
    Texture texture = { NULL, max32(copy->width >> times, 1), max32(copy->height >> times, 1) };
    for (int32_t at = pixels->count; at < texture.width * texture.height; at++)
        ARRAY_PUSH(
            pixels,
            mean_entry(copy, part_under(copy, &texture, at % texture.width, at / texture.width), notes));
    texture.pixels = pixels->items;
    return texture;
}
