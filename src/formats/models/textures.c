/* The pictures that a model names, from their files to cels of the size that they will keep. */
#include "model.h"

#include "../pictures/readers.h"
#include "vrstudio/formats/bitmap_fit.h"

enum {
    COLOR_BITS = 24,
    SHRINKING = 8, /* a large picture counts for this part of its pixels, if that is more than it keeps */
};

typedef struct {
    uint32_t color, pixels;
} Share;

static uint32_t color_key(Rgb color)
{
    return rgb_pixel(color) % (1U << COLOR_BITS);
}

static int compare_shares(const void *a, const void *b)
{
    const Share *first = a, *second = b;
    return first->pixels != second->pixels ? (first->pixels < second->pixels ? 1 : -1)
                                           : (int)first->color - (int)second->color;
}

static void omit_color(Picture *picture, int rank)
{
    Rgb *end = picture->pixels + picture->width * picture->height;
    uint32_t *counts = memory_new(sizeof *counts << COLOR_BITS);
    ARRAY(Share) shares = { 0 };
    for (const Rgb *pixel = picture->pixels; pixel < end; pixel++)
        if (!counts[color_key(*pixel)]++)
            ARRAY_PUSH(&shares, (Share){ .color = color_key(*pixel) });
    ARRAY_EACH (Share, share, &shares)
        share->pixels = counts[share->color];
    free(counts);
    if (shares.items && rank < shares.count) {
        qsort(shares.items, (size_t)shares.count, sizeof *shares.items, compare_shares);
        for (Rgb *pixel = picture->pixels; pixel < end; pixel++)
            if (color_key(*pixel) == shares.items[rank].color)
                picture_thin(picture, pixel, 0);
    }
    ARRAY_FREE(&shares);
}

static void resize(Picture *picture, int32_t width, int32_t height)
{
    if (picture->width == width && picture->height == height)
        return;
    Picture fitted = picture_fit(picture, width, height);
    picture_free(picture);
    *picture = fitted;
}

static bool has_room(const Model *model, Error *err)
{
    if (model->files_read == MOST_PICTURE_FILES)
        return error_set(err, "The limit of %d pictures has been reached", MOST_PICTURE_FILES);
    return model->pixels_read < MOST_MODEL_PIXELS ||
           error_set(err, "The limit of %d pixels in all has been reached", MOST_MODEL_PIXELS);
}

static bool was_missed(const Model *model, const char *name)
{
    for (int i = 0; i < model->missed.count; i++)
        if (string_same(string_or_empty(model->missed.items[i]), name))
            return true;
    return false;
}

bool model_read_picture(Model *model, const char *name, int omitted, bool sky, Picture *picture)
{
    if (model->files_read > MOST_PICTURE_FILES || was_missed(model, name))
        return false;
    Bytes file = { 0 };
    Error err;
    bool good = has_room(model, &err) && beside_read(model->beside, name, model->habits, &file, &err) &&
                picture_decode(file.items, (size_t)file.count, picture, &err);
    model->files_read++;
    ARRAY_FREE(&file);
    if (!good) {
        text_print(model->notes, "Skipped the picture %.200s: %s\n", name, err.message);
        ARRAY_PUSH(&model->missed, string_copy(name));
        return false;
    }
    Rect size = bitmap_size_for(picture, 1);
    model->pixels_read += max32(size.width * size.height, picture->width * picture->height / SHRINKING);
    if (omitted >= 0)
        omit_color(picture, omitted);
    if (!sky)
        resize(picture, size.width, size.height);
    return true;
}

/* All take the size of the first, or less if there is no room for that. */
int32_t model_add_texture(Model *model, Texture texture, const char *name)
{
    Bitmap *bitmap = &texture.bitmap;
    bitmap->width = texture.cels.items->width;
    bitmap->height = texture.cels.items->height;
    int64_t read = 0;
    ARRAY_EACH (const Picture, cel, &texture.cels)
        read += cel->width * cel->height;
    while ((int64_t)bitmap->width * bitmap->height * texture.cels.count >
           clamp32(2 * read, 0, MOST_BITMAP_PIXELS)) {
        bitmap->width = max32(bitmap->width / 2, 1);
        bitmap->height = max32(bitmap->height / 2, 1);
    }
    ARRAY_EACH (Picture, cel, &texture.cels)
        resize(cel, bitmap->width, bitmap->height);
    bitmap->id = model->textures.count + 1;
    string_fit(bitmap->name, sizeof bitmap->name, name);
    ARRAY_PUSH(&model->textures, texture);
    return model->textures.count;
}

int32_t model_add_still(Model *model, const char *name, int omitted)
{
    Picture picture;
    if (!model_read_picture(model, name, omitted, false, &picture))
        return 0;
    Texture texture = { .bitmap.views = 1 << VIEW_FRONT };
    ARRAY_PUSH(&texture.cels, picture);
    char *stem = path_with_extension(name, "");
    const char *last = stem + strlen(stem);
    while (last > stem && !strchr("/\\", last[-1]))
        last--;
    int32_t id = model_add_texture(model, texture, last);
    free(stem);
    return id;
}

void texture_free(Texture *texture)
{
    ARRAY_EACH (Picture, cel, &texture->cels)
        picture_free(cel);
    ARRAY_FREE(&texture->cels);
    record_free(&bitmap_record, &texture->bitmap);
}

void model_free(Model *model)
{
    ARRAY_EACH (Texture, texture, &model->textures)
        texture_free(texture);
    ARRAY_FREE(&model->textures);
    ARRAY_FREE(&model->painted);
    paths_free(&model->missed);
}
