#include "palette_use.h"

#include "vrstudio/game/compose.h"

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
            shades[object->shades[face]] = shades[object->ink] = true;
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

void palette_find_uses(const World *world, const Rgb palette[PALETTE_SIZE], EntryUse uses[PALETTE_SIZE])
{
    bool used[PALETTE_SIZE] = { 0 }, varies[PALETTE_SIZE] = { 0 }, global_shades[PALETTE_SIZE] = { 0 };
    for (int i = 0; i < COUNT_OF(engine_entries); i++)
        used[engine_entries[i]] = true;
    ARRAY_EACH (const Instrument, instrument, &world->instruments)
        used[instrument->ink] = used[instrument->paper] = true;
    ARRAY_EACH (const Bitmap, bitmap, &world->pictures)
        ARRAY_EACH (const uint8_t, entry, &bitmap->pixels)
            used[*entry] = true;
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

/* Gives the entries their colours in each area whose own palette reaches them. */
static void repaint_areas(Edit *edit, const bool *taken, const Rgb *palette)
{
    for (int index = 0; index < edit->world->areas.count; index++) {
        if (edit->world->areas.items[index].palette.count == 0)
            continue;
        Area *area = edit_change(edit, (RecordRef){ .kind = RECORD_AREA, .index = index });
        Rgb *own = (Rgb *)area->palette.items;
        for (int entry = 0; entry < area->palette.count / (int)sizeof(Rgb); entry++)
            if (taken[entry])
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

void palette_store(Edit *edit, const bool taken[PALETTE_SIZE], const Rgb palette[PALETTE_SIZE])
{
    Colors before;
    colors_resolve(&before, edit->world, NULL);
    Rgb after[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        after[entry] = taken[entry] ? palette[entry] : before.palette[entry];
    store_palette(edit_change(edit, (RecordRef){ .kind = RECORD_WORLD }), before.palette, after);
    repaint_areas(edit, taken, palette);
}
