/* What a world has by way of its edition, where it does not say itself. */
#include "vrstudio/world/edition.h"

#include <string.h>

static void lay_over(Colors *colors, const Bytes *palette, const Bytes *patterns)
{
    if (palette->count)
        memcpy(colors->palette, palette->items, (size_t)palette->count);
    if (patterns->count)
        memcpy(colors->patterns, patterns->items, (size_t)patterns->count);
}

void colors_resolve(Colors *colors, const World *world, const Area *area)
{
    editions[world ? world->edition : EDITION_16_BIT]->colors(colors, area);
    if (world)
        lay_over(colors, &world->palette, &world->patterns);
    if (area)
        lay_over(colors, &area->palette, &area->patterns);
}

Control preset_control(const World *world, Preset preset, Action action)
{
    return (Control){ .action = action, .key = world_edition(world)->keys[action][preset] };
}

Control world_control(const World *world, Action action)
{
    ARRAY_EACH (const Control, control, &world->controls)
        if (control->action == action)
            return (Control){ action, control->key, control->button, .rect = control->rect };
    return preset_control(world, world->keys, action);
}
