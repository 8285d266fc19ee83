/* The rules of the 1991 runner. */
#include "vrstudio/world/dos.h"

#include "dos_rules.h"
#include "new_world.h"

enum { RUNNER_TICKS = 4, RUNNER_TALLEST = 135, RUNNER_LARGEST = 1000, WIDEST_VIEW = 256 };

/* Groups within groups can be written out in full, so that setting is the designer's still. */
void dos_fix_rules(World *world)
{
    bool nested_groups = world->nested_groups;
    FIELD_EACH (field, &world_record) {
        for (int i = 0; dos_is_setting(field) && i < field->count; i++)
            field_set(field, world, i, field->since > 1 && !field->timeless ? 0 : field->initial[i]);
    }
    world->nested_groups = nested_groups;
    world->ticks_per_frame = RUNNER_TICKS;
    world->height = min32(world->height, RUNNER_TALLEST);
    world->tallest = RUNNER_TALLEST;
    world->largest_activated = RUNNER_LARGEST;
    world->slide = world->carry = world->instruments_on_top = false;
    world->invert_cross_hair = true;
    world->projection = PROJECTION_DOS;
}

/* The window lies on whole columns, and never has the last row. Its header holds half its height, and it
 * comes out too narrow with an odd number of double columns. */
void dos_settle(World *world)
{
    enum { PAIR = 2 * RUNNER_COLUMN, LAST_ROW = SCREEN_HEIGHT - 1 };
    dos_fix_rules(world);
    Rect *view = &world->view;
    int32_t width = clamp32(view->width, RUNNER_COLUMN, WIDEST_VIEW) / RUNNER_COLUMN * RUNNER_COLUMN;
    if (width / PAIR % 2)
        width = width / PAIR * PAIR - RUNNER_COLUMN;
    int32_t left = clamp32(view->left + (view->width - width) / 2, 0, SCREEN_WIDTH - width);
    int32_t top = min32(view->top, LAST_ROW - 1);
    int32_t height = view->height >= LAST_ROW - top ? LAST_ROW - top : max32(view->height / 2 * 2, 2);
    *view = (Rect){ left / RUNNER_COLUMN * RUNNER_COLUMN, top, width, height };
}

int32_t dos_step(const World *world)
{
    return RUNNER_STEP * world_start_area(world)->scale;
}

void dos_complete(const World *world, RecordKind kind, void *record)
{
    (void)world;
    if (kind == RECORD_WORLD)
        dos_settle(record);
    else if (kind == RECORD_AREA)
        ((Area *)record)->step = 0;
}

void dos_conform(const World *world, RecordKind kind, const void *before, void *record)
{
    (void)before;
    dos_complete(world, kind, record);
}

void dos_begin(World *world)
{
    kit16_begin(world);
    world->keys = PRESET_CLASSIC;
    dos_settle(world);
}
