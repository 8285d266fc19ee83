#include "vrstudio/formats/border.h"

#include "palette_use.h"
#include "vrstudio/world/edition.h"

#include <string.h>

/* A machine's colours cannot be changed, so the picture takes the nearest that the start area has. */
static void set_in_machine_colors(World *world, const Picture *picture)
{
    Colors colors;
    colors_resolve(&colors, world, world_start_area(world));
    EntryUse uses[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        uses[entry] = entry < colors.count ? ENTRY_SHARED : ENTRY_BARRED;
    Rect screen = world_edition(world)->screen;
    Picture fitted = picture_fit(picture, screen.width, screen.height);
    Bytes entries = picture_reduce(&fitted, uses, colors.palette);
    ARRAY_RESIZE(&world->border, SCREEN_PIXELS);
    for (int32_t y = 0; y < screen.height; y++)
        memcpy(&world->border.items[(screen.top + y) * SCREEN_WIDTH + screen.left],
               &entries.items[y * screen.width], (size_t)screen.width);
    ARRAY_FREE(&entries);
    picture_free(&fitted);
}

bool border_set(Edit *edit, const Picture *picture, Error *err)
{
    if (world_has(edit->world, FEATURE_MACHINE_COLORS)) {
        set_in_machine_colors(edit_change(edit, (RecordRef){ .kind = RECORD_WORLD }), picture);
        return true;
    }
    Colors before;
    colors_resolve(&before, edit->world, NULL);
    EntryUse uses[PALETTE_SIZE];
    palette_find_uses(edit->world, before.palette, uses);
    int barred = 0;
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        barred += uses[entry] == ENTRY_BARRED;
    if (barred == PALETTE_SIZE)
        return error_set(err, "No color is left for a border: all %d are in use and differ between areas",
                         barred);

    Rgb palette[PALETTE_SIZE];
    memcpy(palette, before.palette, sizeof palette);
    Picture fitted = picture_fit(picture, SCREEN_WIDTH, SCREEN_HEIGHT);
    World *world = edit_change(edit, (RecordRef){ .kind = RECORD_WORLD });
    ARRAY_FREE(&world->border);
    world->border = picture_reduce(&fitted, uses, palette);
    picture_free(&fitted);

    bool in_border[PALETTE_SIZE] = { 0 };
    ARRAY_EACH (const uint8_t, entry, &world->border)
        in_border[*entry] = true;
    palette_store(edit, in_border, palette);
    return true;
}

bool border_load(Edit *edit, const char *path, Error *err)
{
    Picture picture = { 0 };
    bool loaded = picture_load(path, &picture, err) && border_set(edit, &picture, err);
    picture_free(&picture);
    return loaded;
}

bool title_screen_load_picture(TitleScreen *title_screen, const World *world, const char *path, Error *err)
{
    Picture picture = { 0 };
    if (!picture_load(path, &picture, err))
        return false;
    Colors colors;
    colors_resolve(&colors, world, NULL);
    EntryUse uses[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        uses[entry] = entry < RAMP_LENGTH || entry == title_screen->ink || entry == title_screen->paper
                          ? ENTRY_SHARED
                          : ENTRY_FREE;
    Picture fitted = picture_fit(&picture, SCREEN_WIDTH, SCREEN_HEIGHT);
    ARRAY_FREE(&title_screen->picture);
    title_screen->picture = picture_reduce(&fitted, uses, colors.palette);
    title_screen->palette.count = 0;
    bytes_append(&title_screen->palette, colors.palette, sizeof colors.palette);
    picture_free(&fitted);
    picture_free(&picture);
    return true;
}
