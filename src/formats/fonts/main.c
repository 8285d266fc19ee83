/* A tool of the build: `bake_fonts FOLDER OUT.c` turns the TrueType fonts into the table of baked.h. Their
 * outlines follow the pixels of the originals, so a pixel is either covered or not. */
#include "vrstudio/formats/assets.h"

#include <stdio.h>

#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#endif
#include <stb_truetype.h>

/* Latin, Greek, Cyrillic, punctuation, arrows and box drawing all lie below END_OF_CODES. */
enum { END_OF_CODES = 0x2700, SOFT_HYPHEN = 0xAD, MOST_FONT_BYTES = 1 << 20, HALF_COVERED = 128 };

typedef struct {
    const char *file;
    int width, height;
} Face;

static const Face faces[FONT_COUNT] = {
    [FONT_LARGE] = { "Px_IBM_VGA8.ttf", 8, 16 },
    [FONT_INSTRUMENT] = { "Px_IBM_CGA.ttf", 8, 8 },
    [FONT_SMALL] = { "Px_ATI_SmallW_6x8.ttf", 6, 8 },
};

static void write_glyph(const stbtt_fontinfo *font, const Face *face, int code, FILE *out)
{
    float scale = stbtt_ScaleForMappingEmToPixels(font, (float)face->height);
    int ascent, width, height, left, top;
    stbtt_GetFontVMetrics(font, &ascent, NULL, NULL);
    int baseline = (int)((float)ascent * scale + 0.5F);
    uint8_t *coverage = stbtt_GetCodepointBitmap(font, scale, scale, code, &width, &height, &left, &top);
    fprintf(out, "    { %d, {", code);
    for (int row = 0; row < face->height; row++) {
        int bits = 0, y = row - baseline - top;
        for (int column = 0; column < face->width; column++) {
            int x = column - left;
            if (x >= 0 && x < width && y >= 0 && y < height && coverage[y * width + x] >= HALF_COVERED)
                bits |= 0x80 >> column;
        }
        fprintf(out, " %d,", bits);
    }
    fputs(" } },\n", out);
    stbtt_FreeBitmap(coverage, NULL);
}

static bool write_glyphs(const char *folder, int index, FILE *out)
{
    static uint8_t data[MOST_FONT_BYTES];
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, faces[index].file);
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t size = fread(data, 1, sizeof data, file);
    fclose(file);
    stbtt_fontinfo font;
    if (size == 0 || !stbtt_InitFont(&font, data, 0))
        return false;
    fprintf(out, "static const Glyph glyphs_%d[] = {\n", index);
    for (int code = ' '; code < END_OF_CODES; code++)
        if (code != SOFT_HYPHEN && stbtt_FindGlyphIndex(&font, code))
            write_glyph(&font, &faces[index], code, out);
    fputs("};\n", out);
    return true;
}

int main(int count, char **arguments)
{
    FILE *out = count == 3 ? fopen(arguments[2], "w") : NULL;
    if (!out)
        return EXIT_FAILURE;
    fputs("#include \"baked.h\"\n", out);
    bool read = true;
    for (int i = 0; i < FONT_COUNT; i++)
        read = read && write_glyphs(arguments[1], i, out);
    fputs("const struct BakedFont baked_fonts[FONT_COUNT] = {\n", out);
    for (int i = 0; i < FONT_COUNT; i++)
        fprintf(out, "    { %d, %d, glyphs_%d, COUNT_OF(glyphs_%d) },\n", faces[i].width, faces[i].height, i,
                i);
    fputs("};\n", out);
    if (fclose(out) == 0 && read)
        return EXIT_SUCCESS;
    fprintf(stderr, "Cannot make %s from the fonts in %s\n", arguments[2], arguments[1]);
    return EXIT_FAILURE;
}
