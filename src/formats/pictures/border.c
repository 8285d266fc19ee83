#include "vrstudio/formats/border.h"

#include "vrstudio/game/compose.h"
#include "vrstudio/world/edition.h"

#include <string.h>

/* What a clear view and the player's shot are painted in. */
static const uint8_t engine_entries[] = { 0, SHOT_FLASH_ENTRY, SHOT_FADE_ENTRY };

static void mark_shade(bool *seen, const Colors *colors, uint8_t shade)
{
    for (int y = 0; y < PATTERN_HEIGHT; y++)
        for (int x = 0; x < PATTERN_WIDTH; x++)
            seen[colors->patterns[shade].entries[y][x]] = true;
}

/* Marks what is seen in the view, and the cross-hair over it. */
static void mark_seen(bool *used, const World *world, const Colors *colors, const bool *seen)
{
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        if (seen[entry])
            used[entry] = used[cross_hair_entry(world, colors, (uint8_t)entry)] = true;
}

static void note_shades(bool *shades, const Area *area)
{
    ARRAY_EACH (const Object, object, &area->objects)
        for (int face = 0; face < shape_of(object->type)->faces; face++)
            shades[object->shades[face]] = true;
}

/* Marks the entries that can show in an area, where the global objects take on its patterns. */
static void mark_area(bool *seen, const Area *area, const Colors *colors, const bool *global_shades)
{
    bool shades[PALETTE_SIZE];
    memcpy(shades, global_shades, sizeof shades);
    shades[area->sky] = shades[area->ground] = true;
    note_shades(shades, area);
    seen[area->fog_color] |= area->fog_density > 0;
    ARRAY_EACH (const uint8_t, entry, &area->sky_picture)
        seen[*entry] = true;
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        if (shades[shade])
            mark_shade(seen, colors, (uint8_t)shade);
}

/* An entry in use can serve the border too, unless it changes from one area to the next. */
static void find_uses(const World *world, const Rgb *palette, EntryUse *uses)
{
    bool used[PALETTE_SIZE] = { 0 }, varies[PALETTE_SIZE] = { 0 }, global_shades[PALETTE_SIZE] = { 0 };
    for (int i = 0; i < COUNT_OF(engine_entries); i++)
        used[engine_entries[i]] = true;
    ARRAY_EACH (const Instrument, instrument, &world->instruments)
        used[instrument->ink] = used[instrument->paper] = true;
    const Area *globals = world_area(world, GLOBALS_AREA);
    if (globals)
        note_shades(global_shades, globals);

    ARRAY_EACH (const Area, area, &world->areas) {
        Colors colors;
        colors_resolve(&colors, world, area);
        bool seen[PALETTE_SIZE] = { [0] = true };
        mark_area(seen, area, &colors, global_shades);
        mark_seen(used, world, &colors, seen);
        for (int entry = 0; entry < PALETTE_SIZE; entry++)
            varies[entry] |= rgb_difference(colors.palette[entry], palette[entry]) != 0;
    }
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        uses[entry] = !used[entry] ? ENTRY_FREE : varies[entry] ? ENTRY_BARRED : ENTRY_SHARED;
}

/* Gives the border's entries their colours in each area whose own palette reaches them. */
static void repaint_areas(Edit *edit, const bool *in_border, const Rgb *palette)
{
    for (int index = 0; index < edit->world->areas.count; index++) {
        if (edit->world->areas.items[index].palette.count == 0)
            continue;
        Area *area = edit_change(edit, (RecordRef){ .kind = RECORD_AREA, .index = index });
        Rgb *own = (Rgb *)area->palette.items;
        for (int entry = 0; entry < area->palette.count / (int)sizeof(Rgb); entry++)
            if (in_border[entry])
                own[entry] = palette[entry];
    }
}

/* Stores as few entries as hold every change. */
static void store_palette(World *world, const Rgb *before, const Rgb *after)
{
    int count = world->palette.count / (int)sizeof(Rgb);
    for (int entry = count; entry < PALETTE_SIZE; entry++)
        if (rgb_difference(before[entry], after[entry]) != 0)
            count = entry + 1;
    world->palette.count = 0;
    bytes_append(&world->palette, after, (size_t)count * sizeof(Rgb));
}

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
    find_uses(edit->world, before.palette, uses);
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
    store_palette(world, before.palette, palette);

    bool in_border[PALETTE_SIZE] = { 0 };
    ARRAY_EACH (const uint8_t, entry, &world->border)
        in_border[*entry] = true;
    repaint_areas(edit, in_border, palette);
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
