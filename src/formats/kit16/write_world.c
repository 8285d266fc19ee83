/* The header and its tables. The parts follow one another as: header, controls, table of areas, general
 * conditions, areas, instruments. */
#include "kit16.h"
#include "vrstudio/world/dos.h"
#include "writer.h"

#include <string.h>

enum { RUNNER_TURN = 5 };

static void write_header(Writer *writer)
{
    World settled = *writer->world;
    dos_settle(&settled);
    Rect view = settled.view;
    int32_t half_height = (view.height + 1) / 2; /* an odd height is one that the runner cuts */
    const int32_t words[][2] = {
        { AREA_COUNT, settled.areas.count },
        { VIEW_X, view.left + view.width / 2 },
        { VIEW_Y, SCREEN_HEIGHT - 1 - view.top - half_height },
        { VIEW_HALF_WIDTH, view.width / 2 },
        { VIEW_HALF_HEIGHT, half_height },
        { SCALES, settled.projection_scales.x },
        { SCALES + 2, settled.projection_scales.y },
        { SCALES + 4, settled.projection_scales.z },
        { TIMER, settled.timer },
        { ACTIVATE_RANGE, settled.activate_range },
        { SAFE_FALL, settled.safe_fall },
        { CLIMB, settled.climb },
        { START_AREA, world_start_area(&settled)->id },
        { START_ENTRANCE, world_start_entrance(&settled) },
        { HEIGHT, settled.height },
        { STEP, RUNNER_STEP },
        { TURN, RUNNER_TURN },
        { START_MODE, (int32_t)settled.start_mode },
        { INSTRUMENT_COUNT, settled.instruments.count },
        { INITIAL_CONDITION, settled.initial_condition },
    };
    memcpy(writer->out->items, "CP01", 4);
    for (int i = 0; i < COUNT_OF(words); i++)
        writer_word(writer, words[i][0], words[i][1]);
}

/* The runner's rectangles leave out their left and top edges, so none can reach those of the screen. */
static void write_control(Writer *writer, Action action)
{
    int at = CONTROLS + (int)action * CONTROL_SIZE;
    Control control = world_control(writer->world, action);
    Rect rect = rect_intersect(control.rect, (Rect){ 1, 1, INT16_MAX, INT16_MAX });
    writer->out->items[at + CONTROL_KEY] = control.key == KIT_KEY_NONE ? NO_KEY : control.key;
    if (control.rect.width && control.rect.height && (!control.rect.left || !control.rect.top))
        differ(writer->problems, ref_find(writer->world, RECORD_CONTROL, 0, (int32_t)action),
               "In 1991 the screen's first row and column cannot be clicked");
    if (!rect.width || !rect.height)
        return;
    writer_word(writer, at + CONTROL_LEFT, rect.left - 1);
    writer_word(writer, at + CONTROL_TOP, rect.top - 1);
    writer_word(writer, at + CONTROL_RIGHT, rect.left + rect.width - 1);
    writer_word(writer, at + CONTROL_BOTTOM, rect.top + rect.height - 1);
    writer->out->items[at + CONTROL_BUTTON] = (uint8_t)control.button;
}

static void write_instrument(Writer *writer, int index)
{
    const Instrument *instrument = &writer->world->instruments.items[index];
    Rect rect = instrument->rect;
    int at = writer_take(writer, DIAL_SIZE);
    const int32_t words[][2] = {
        { 0, (int32_t)instrument->type }, { DIAL_RECT, rect.left },
        { DIAL_RECT + 2, rect.top },      { DIAL_RECT + 4, rect.width },
        { DIAL_RECT + 6, rect.height },   { DIAL_VARIABLE, instrument->variable },
        { DIAL_INK, instrument->ink },    { DIAL_PAPER, instrument->paper },
    };
    for (int i = 0; i < COUNT_OF(words); i++)
        writer_word(writer, at + words[i][0], words[i][1]);
    writer_long(writer, at + DIAL_ENDS, instrument->ends[0]);
    writer_long(writer, at + DIAL_ENDS + 4, instrument->ends[1]);
    check_instrument_faults(writer, (RecordRef){ RECORD_INSTRUMENT, 0, index });
}

/* From the top down, where designers get to last. */
static Numbers spare_variables(const World *world)
{
    bool used[VARIABLE_COUNT] = { 0 };
    References references = references_all(world);
    ARRAY_EACH (const Reference, reference, &references)
        if (reference->to.kind == RECORD_VARIABLE)
            used[(uint8_t)reference->to.number] = true;
    ARRAY_FREE(&references);
    Numbers spares = { 0 };
    for (int32_t variable = LASTING_VARIABLE - 1; variable >= FIRST_FREE_VARIABLE; variable--)
        if (!used[variable])
            ARRAY_PUSH(&spares, variable);
    return spares;
}

static void write_parts(Writer *writer)
{
    const World *world = writer->world;
    writer_take(writer, AREA_TABLE + 4 * world->areas.count);
    write_header(writer);
    for (Action action = 0; (int)action < KIT_ACTIONS; action++)
        write_control(writer, action);
    writer_word(writer, GENERAL_CONDITIONS, writer->out->count / 2);
    write_conditions(writer, 0);
    for (int i = 0; i < world->areas.count; i++) {
        writer_long(writer, AREA_TABLE + 4 * i, writer->out->count / 2);
        write_area(writer, i);
    }
    writer_long(writer, INSTRUMENTS, world->instruments.count ? writer->out->count / 2 : 0);
    for (int i = 0; i < world->instruments.count; i++)
        write_instrument(writer, i);
}

void kit16_write_world(const World *world, Bytes *block, Problems *problems)
{
    Writer writer = { world, block, problems, .names.world = world,
                      .home = { .only_area = world->areas.count == 1, .spares = spare_variables(world) } };
    check_lacks(world, problems);
    ARRAY_EACH (const Area, area, &world->areas)
        writer.included[area->id] = included_objects(&writer, area);
    write_parts(&writer);
    ARRAY_EACH (const Area, area, &world->areas)
        ARRAY_FREE(&writer.included[area->id]);
    if (block->count > MOST_DOS_BYTES)
        refuse(problems, WHOLE_WORLD, "The world takes %d bytes, and a DOS file holds %d", block->count,
               MOST_DOS_BYTES);
    ARRAY_FREE(&writer.home.spares);
    names_free(&writer.names);
}
