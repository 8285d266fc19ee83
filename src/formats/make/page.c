/* Fills in the {{blanks}} of assets/web/page.html, in one pass, so that nothing filled in is looked
 * at again. */
#include "page.h"

#include "../io/base64.h"
#include "page_text.h"
#include "squeeze.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/music.h"
#include "vrstudio/game/package.h"

#include <string.h>

static const struct {
    const char *module, *licence;
} decoder_assets[DECODER_COUNT] = {
    [DECODER_MODULE] = { "web/module.wasm", "web/module.txt" },
    [DECODER_OGG] = { "web/ogg.wasm", "web/ogg.txt" },
};

static void append_title(Text *out, const Package *package)
{
    for (const char *c = *package->world.name ? package->world.name : "A Virtual Reality Studio game"; *c;
         c++) {
        if (strchr("&<>\"'", *c))
            text_print(out, "&#%d;", *c);
        else
            text_append(out, c, 1);
    }
}

static void append_package(Text *out, const Package *package)
{
    Bytes squeezed = { 0 };
    squeeze_record(&package_record, package, &squeezed);
    base64_write(squeezed.items, (size_t)squeezed.count, out);
    ARRAY_FREE(&squeezed);
}

static void append_decoders(Text *out, const World *world)
{
    for (DecoderId id = 0; id < DECODER_COUNT; id++) {
        if (!tunes_need(world, id))
            continue;
        const Asset *module = asset_find(decoder_assets[id].module);
        text_print(out, "\n<!--\n%s-->\n", (const char *)asset_find(decoder_assets[id].licence)->data);
        text_print(
            out,
            "<script id=\"decoder%d\" class=\"decoder\" data-base=\"116\" type=\"application/octet-stream\">",
            (int)id);
        page_append_dense(out, module->data, asset_size(module));
        text_print(out, "</script>");
    }
}

static void append_scripts(Text *out)
{
    static const char *const names[] = { "web/engine.js",  "web/screen.js", "web/storage.js", "web/keys.js",
                                         "web/pointer.js", "web/touch.js",  "web/gamepad.js", "web/page.js" };
    Text code = { 0 };
    for (int i = 0; i < COUNT_OF(names); i++)
        page_append_code(&code, (const char *)asset_find(names[i])->data);
    page_append_dense(out, (const uint8_t *)code.items, (size_t)code.count);
    ARRAY_FREE(&code);
}

/* A blank is the title, the game, its decoders, the scripts, or else the name of an asset. */
static void fill_blank(Text *out, const char *blank, const Package *package)
{
    const Asset *asset = asset_find(blank);
    if (strcmp(blank, "title") == 0)
        append_title(out, package);
    else if (strcmp(blank, "game") == 0)
        append_package(out, package);
    else if (strcmp(blank, "decoders") == 0)
        append_decoders(out, &package->world);
    else if (strcmp(blank, "scripts") == 0)
        append_scripts(out);
    else if (strcmp(blank, ENGINE_ASSET) == 0)
        page_append_dense(out, asset->data, asset_size(asset));
    else if (strcmp(blank, "web/music.js") != 0 || package->world.tunes.count > 0)
        page_append_code(out, (const char *)asset->data);
}

bool page_write(const World *world, Text *out, Error *err)
{
    if (world->tunes.count > 0 && !asset_find(decoder_assets->module))
        return error_set(err,
                         "This copy of vrstudio cannot put music in a web page, since it was built without "
                         "the decoders' sources. Use the released one, or build it with ./studio");
    Package package = { .world = *world };
    if (!font_load(FONT_INSTRUMENT, &package.font, err))
        return false;

    char *template = string_copy((const char *)asset_find("web/page.html")->data);
    char *rest = template;
    for (char *open; (open = strstr(rest, "{{"));) {
        char *close = strstr(open, "}}");
        *close = '\0';
        text_append(out, rest, (size_t)(open - rest));
        fill_blank(out, open + 2, &package);
        rest = close + 2;
    }
    text_append(out, rest, strlen(rest));
    free(template);
    font_free(&package.font);
    return true;
}
