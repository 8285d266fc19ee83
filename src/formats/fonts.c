#include "vrstudio/formats/assets.h"

#include "vrstudio/base/fixed.h"

#include <SDL_ttf.h>

/* Latin, Greek, Cyrillic, punctuation, arrows and box drawing all lie below this. */
enum { END_OF_CODES = 0x2700 };

static const struct {
    const char *asset;
    int32_t width, height;
} faces[FONT_COUNT] = {
    [FONT_LARGE] = { "fonts/Px_IBM_VGA8.ttf", 8, 16 },
    [FONT_INSTRUMENT] = { "fonts/Px_IBM_CGA.ttf", 8, 8 },
    [FONT_SMALL] = { "fonts/Px_ATI_SmallW_6x8.ttf", 6, 8 },
};

static void add_glyph(Font *font, TTF_Font *face, uint16_t code)
{
    SDL_Surface *picture = TTF_RenderGlyph_Solid(face, code, (SDL_Color){ 255, 255, 255, 255 });
    if (!picture)
        return;
    Glyph glyph = { .code = code };
    const uint8_t *pixels = picture->pixels;
    for (int y = 0; y < min32(picture->h, font->height); y++)
        for (int x = 0; x < min32(picture->w, font->width); x++)
            if (pixels[y * picture->pitch + x])
                glyph.rows[y] |= (uint8_t)(0x80 >> x);
    ARRAY_PUSH(&font->glyphs, glyph);
    SDL_FreeSurface(picture);
}

bool font_load(FontName name, Font *font, Error *err)
{
    *font = (Font){ .width = faces[name].width, .height = faces[name].height };
    if (TTF_Init() != 0)
        return error_set(err, "Cannot start the font library: %s", TTF_GetError());
    const Asset *asset = asset_find(faces[name].asset);
    TTF_Font *face =
        TTF_OpenFontRW(SDL_RWFromConstMem(asset->data, (int)asset_size(asset)), true, font->height);
    for (uint16_t code = ' '; face && code < END_OF_CODES; code++)
        if (TTF_GlyphIsProvided(face, code))
            add_glyph(font, face, code);
    TTF_CloseFont(face);
    TTF_Quit();
    return font->glyphs.count > 0 || error_set(err, "Cannot read %s: %s", asset->name, TTF_GetError());
}
