/* The world's header, and the tables that it leads to. */
#include "block.h"
#include "vrstudio/world/dos.h"

/* Brings a value into the range of one of the world's fields. */
static int32_t in_range(const char *key, int32_t value)
{
    const Field *field = field_find(&world_record, key);
    return clamp32(value, (int32_t)field->min, (int32_t)field->max);
}

static void read_settings(const Block *block, World *world)
{
    int32_t mode = block_word(block, START_MODE);
    world->start_mode = mode < MODE_COUNT ? (Mode)mode : MODE_WALK;
    world->start_area = block_word(block, START_AREA);
    world->start_entrance = block_word(block, START_ENTRANCE);
    world->initial_condition = block_word(block, INITIAL_CONDITION);
    world->timer = block_word(block, TIMER);
    world->activate_range = block_word(block, ACTIVATE_RANGE);
    world->safe_fall = block_word(block, SAFE_FALL);
    world->climb = block_word(block, CLIMB);

    int32_t height = world->height = in_range("height", block_word(block, HEIGHT));
    dos_fix_rules(world);
    if (block->dos)
        return;
    world->height = height;
    world->tallest = max32(height, world->tallest);
    world->projection = PROJECTION_SCALED;
    for (size_t axis = 0; axis < AXIS_COUNT; axis++)
        world->projection_scales.axis[axis] =
            in_range("projection_scales", block_word(block, SCALES + 2 * axis));
}

static Rect read_view(const Block *block)
{
    enum { LAST_ROW = SCREEN_HEIGHT - 1 };
    int32_t half_width = block_word(block, VIEW_HALF_WIDTH);
    int32_t half_height = block_word(block, VIEW_HALF_HEIGHT);
    Rect view = { block_word(block, VIEW_X) - half_width, LAST_ROW - block_word(block, VIEW_Y) - half_height,
                  2 * half_width, 2 * half_height };
    if (block->dos) {
        view.left -= floor_mod(view.left, RUNNER_COLUMN);
        view.width += floor_mod(-view.width, RUNNER_COLUMN);
        view.height = min32(view.height, LAST_ROW - view.top);
    }

    Rect shown = rect_intersect(view, WHOLE_SCREEN);
    if (shown.width < 1 || shown.height < 1) {
        block_note(block, "The view window was empty or off the screen, and is now the last pixel");
        return (Rect){ SCREEN_WIDTH - 1, LAST_ROW, 1, 1 };
    }
    if (shown.width != view.width || shown.height != view.height)
        block_note(block, "The view window was cut to fit the screen");
    return shown;
}

static Instrument read_instrument(const Block *block, size_t at)
{
    int32_t type = block_word(block, at);
    return (Instrument){
        .type = type <= INSTRUMENT_VERTICAL_BAR ? (InstrumentType)type : INSTRUMENT_NONE,
        .rect = { block_word(block, at + DIAL_RECT), block_word(block, at + DIAL_RECT + 2),
                  block_word(block, at + DIAL_RECT + 4), block_word(block, at + DIAL_RECT + 6) },
        .ends = { (int32_t)block_long(block, at + DIAL_ENDS),
                  (int32_t)block_long(block, at + DIAL_ENDS + 4) },
        .variable = (uint8_t)block_word(block, at + DIAL_VARIABLE),
        .ink = (uint8_t)block_word(block, at + DIAL_INK),
        .paper = (uint8_t)block_word(block, at + DIAL_PAPER),
    };
}

static bool read_instruments(Block *block, World *world)
{
    size_t at = block_offset(block, INSTRUMENTS);
    int count = at ? block_word(block, INSTRUMENT_COUNT) : 0;
    if (count > MOST_INSTRUMENTS)
        block_note(block, "Skipped all but the first %d instruments", MOST_INSTRUMENTS);
    for (int i = 0; i < min32(count, MOST_INSTRUMENTS); i++, at += DIAL_SIZE) {
        if (!block_has(block, at, DIAL_SIZE, "an instrument"))
            return false;
        ARRAY_PUSH(&world->instruments, read_instrument(block, at));
    }
    return true;
}

static bool read_areas(Block *block, World *world)
{
    size_t count = (size_t)block_word(block, AREA_COUNT);
    size_t instruments = block_offset(block, INSTRUMENTS);
    size_t instruments_end = instruments + (size_t)world->instruments.count * DIAL_SIZE;
    if (!block_has(block, AREA_TABLE, 4 * count, "the table of areas"))
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t at = block_offset(block, AREA_TABLE + 4 * i);
        if (at < AREA_TABLE || (at >= instruments && at < instruments_end))
            block_note(block, "Skipped entry %zu of the table of areas, which leads to no area", i + 1);
        else if (world->areas.count == GLOBALS_AREA)
            return error_set(block->err, "Offset %zu: there are more than %d areas",
                             block->origin + AREA_COUNT, GLOBALS_AREA);
        else if (!block_read_area(block, at, field_add_item(field_find(&world_record, "areas"), world)))
            return false;
    }
    return world->areas.count > 0 ||
           error_set(block->err, "Offset %zu: the world has no areas", block->origin + AREA_COUNT);
}

/* The runner finds the first area of a number. The others, and those outside our range, get spare ones. */
static void renumber_areas(const Block *block, World *world)
{
    const Area *start = world_start_area(world);
    if (start->id != world->start_area)
        block_note(block, "There is no area %d to start in, so the game starts in the first",
                   world->start_area);
    ARRAY_EACH (Area, area, &world->areas) {
        if (area->id >= 1 && area->id <= GLOBALS_AREA && world_area(world, area->id) == area)
            continue;
        int32_t spare = GLOBALS_AREA - 1;
        while (spare > 0 && world_area(world, spare))
            spare--;
        spare = spare ? spare : GLOBALS_AREA;
        block_note(block, "An area whose number, %d, was taken or unusable is now area %d", area->id, spare);
        area->id = spare;
    }
    world->start_area = start->id;
}

/* The runner scales its step once, by the area that it starts in. */
static void set_steps(const Block *block, World *world)
{
    int32_t step = block->dos || block_word(block, STEP) == 0 ? RUNNER_STEP : block_word(block, STEP);
    step = min32(step * world_start_area(world)->scale, AREA_SIZE);
    ARRAY_EACH (Area, area, &world->areas)
        area->step = step;
}

bool block_read_world(Block *block, World *world)
{
    if (!block_has(block, 0, AREA_TABLE, "its header"))
        return false;
    read_settings(block, world);
    world->view = read_view(block);
    block_read_controls(block, CONTROLS, world);
    size_t conditions = 2 * (size_t)block_word(block, GENERAL_CONDITIONS);
    if ((conditions && !block_read_conditions(block, conditions, &world->conditions)) ||
        !read_instruments(block, world) || !read_areas(block, world))
        return false;
    renumber_areas(block, world);
    set_steps(block, world);
    return true;
}
