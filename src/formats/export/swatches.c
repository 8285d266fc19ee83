#include "swatches.h"

#include "vrstudio/formats/picture_output.h"
#include "vrstudio/formats/record_file.h"
#include "vrstudio/formats/world_file.h"

#include <string.h>

#define MADE_FOR "# Made by vrstudio for model "

/* The format has no quoting, so all but letters and digits become underscores. */
void append_word(Text *out, const char *name)
{
    for (uint32_t code; (code = utf8_next(&name));) {
        uint32_t upper = upper_case(code);
        bool plain =
            (upper >= 'A' && upper <= 'Z') || (code >= '0' && code <= '9') || code == '-' || code == '.';
        bool other_letter = (code >= 0xC0 && code < 0x1680) || (code >= 0x3040 && code < 0xD800);
        text_append_code(out, plain || other_letter ? code : '_');
    }
}

static void print_picture_name(Text *out, int32_t id, int level)
{
    text_print(out, "picture_%d", id);
    if (level != PLAIN_LEVEL)
        text_print(out, "_light_%d", level);
}

/* A material can darken a picture, but not brighten it. */
void swatches_use(Swatches *swatches, const Bitmap *picture, uint8_t shade, int level, Text *out)
{
    if (picture) {
        level = min32(level, PLAIN_LEVEL);
        swatches->levels[picture->id] |= 1U << level;
        print_picture_name(out, picture->id, level);
    } else {
        shade = colors_lit(&swatches->colors, shade, level);
        swatches->shades[shade] = true;
        text_print(out, "shade_%d", shade);
    }
}

static Text heading_for(const char *model_path)
{
    Text heading = { 0 };
    const char *name = path_name(model_path);
    text_print(&heading, MADE_FOR "%08x\n", (unsigned)bytes_hash(name, strlen(name)));
    return heading;
}

static bool file_starts_with(const char *path, const char *start)
{
    Bytes file = { 0 };
    bool starts = file_is_ordinary(path) && file_read(path, MOST_FILE_BYTES, &file, NULL) &&
                  strncmp((const char *)file.items, start, strlen(start)) == 0;
    ARRAY_FREE(&file);
    return starts;
}

/* Returns the path of the model's .mtl, for the caller to free. Many models' names make the same word, so it
 * is numbered if need be. Another program's file is taken only if it has the very name of the model, which is
 * being replaced too. */
char *swatches_path(const char *model_path)
{
    Text heading = heading_for(model_path);
    char *folder = path_folder(model_path), *stem = path_with_extension(path_name(model_path), "");
    char *path = NULL;
    for (int number = 1; !path; number++) {
        Text name = { 0 };
        append_word(&name, stem);
        if (number > 1)
            text_print(&name, "-%d", number);
        bool namesake = strcmp(string_or_empty(name.items), stem) == 0;
        text_print(&name, ".mtl");
        path = path_join(folder, name.items);
        ARRAY_FREE(&name);
        if (file_exists(path) && !file_starts_with(path, heading.items) &&
            (!namesake || file_starts_with(path, MADE_FOR) || !world_is_spared(path, false, NULL))) {
            free(path);
            path = NULL;
        }
    }
    ARRAY_FREE(&heading);
    free(stem);
    free(folder);
    return path;
}

/* A pattern becomes the colour that it has from afar. */
static void write_shades(const Swatches *swatches, Text *out)
{
    for (int shade = 0; shade < PALETTE_SIZE; shade++) {
        Rgb rgb = colors_mean(&swatches->colors, (uint8_t)shade);
        if (swatches->shades[shade])
            text_print(out, "\nnewmtl shade_%d\nKd %.4f %.4f %.4f\nillum 1\n", shade, rgb.red / 255.0,
                       rgb.green / 255.0, rgb.blue / 255.0);
    }
}

/* Nobody is asked about the PNG, so it is named by what it holds, and can take the place of no other. */
static bool save_picture(const Swatches *swatches, const Bitmap *bitmap, const char *beside, Text *out,
                         Error *err)
{
    IndexedPicture cel = { bitmap->width, bitmap->height, bitmap_cel(bitmap, 0, 0).pixels,
                           swatches->colors.palette };
    size_t size = (size_t)cel.width * (size_t)cel.height;
    uint64_t hash = bytes_hash(cel.pixels, size) + bytes_hash(cel.palette, sizeof swatches->colors.palette) +
                    (uint64_t)cel.width;
    char *stem = path_with_extension(beside, "");
    Text path = { 0 };
    text_print(&path, "%s-%d-%08x.png", stem, bitmap->id, (unsigned)hash);
    const char *name = path_name(path.items);
    bool has_holes = memchr(cel.pixels, CLEAR_ENTRY, size) != NULL;
    for (int level = 0; level <= PLAIN_LEVEL; level++) {
        if (!(swatches->levels[bitmap->id] >> level & 1))
            continue;
        double light = (double)level / PLAIN_LEVEL;
        text_print(out, "\nnewmtl ");
        print_picture_name(out, bitmap->id, level);
        text_print(out, "\nKd %.4f %.4f %.4f\nillum 1\nmap_Kd %s\n", light, light, light, name);
        if (has_holes)
            text_print(out, "map_d %s\n", name);
    }
    bool saved = (has_holes ? png_save_clear : png_save)(cel, path.items, err) || error_name_file(err, name);
    ARRAY_FREE(&path);
    free(stem);
    return saved;
}

/* Nobody was asked about this file, so one that was not made for the same OBJ is kept as a backup. */
bool swatches_save(const Swatches *swatches, const char *model_path, const char *path, Error *err)
{
    Text text = heading_for(model_path);
    SaveKind kind = file_starts_with(path, text.items) ? SAVE_PLAIN : SAVE_WITH_BACKUP;
    write_shades(swatches, &text);
    bool saved = true;
    ARRAY_EACH (const Bitmap, bitmap, &swatches->world->pictures)
        saved = saved && (!swatches->levels[bitmap->id] || save_picture(swatches, bitmap, path, &text, err));
    saved = saved && (file_save(path, text.items, (size_t)text.count, kind, err) ||
                      error_name_file(err, path_name(path)));
    ARRAY_FREE(&text);
    return saved;
}
