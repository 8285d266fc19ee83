/* The header and the tables. The edition's own rules have seen to most of what a file asks. */
#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/scripts.h"
#include "writer.h"

#include <string.h>

static const char *const signatures[EDITION_COUNT] = {
    [EDITION_SPECTRUM] = "KITS", [EDITION_CPC] = "KITA", [EDITION_C64] = "KITC"
};

uint8_t kit8_cells(const Kit8Writer *writer, RecordRef ref, const char *what, int32_t distance)
{
    if (distance < 0 || distance % GRID != 0 || distance > UINT8_MAX * GRID)
        refuse(writer->problems, ref, "In 1991 %s is a multiple of %d from 0 to %d, not %d", what, GRID,
               UINT8_MAX * GRID, distance);
    return (uint8_t)(distance / GRID);
}

bool kit8_same_color(EditionId machine, uint8_t a, uint8_t b)
{
    if (machine == EDITION_CPC && a < PEN_ENTRY + AREA_COLORS && b < PEN_ENTRY + AREA_COLORS)
        return a % AREA_COLORS == b % AREA_COLORS;
    return a == b || (machine == EDITION_SPECTRUM && (a | b) == SPECTRUM_BRIGHT); /* black is never bright */
}

static bool shows(EditionId machine, uint8_t shown, uint8_t wanted, bool exactly)
{
    return exactly ? shown == wanted : kit8_same_color(machine, shown, wanted);
}

/* An exact match comes first, so that the very entries come back when the file is read. */
int kit8_color_byte(EditionId machine, Inks wanted, bool bar, bool any_order)
{
    for (int exactly = 1; exactly >= 0; exactly--) {
        for (int byte = 0; byte <= UINT8_MAX; byte++) {
            Inks inks = kit8_inks(machine, (uint8_t)byte, bar);
            bool ink = shows(machine, inks.ink, wanted.ink, exactly);
            bool paper = shows(machine, inks.paper, wanted.paper, exactly);
            if ((ink || (any_order && shows(machine, inks.paper, wanted.ink, exactly))) &&
                (paper || (any_order && shows(machine, inks.ink, wanted.paper, exactly))))
                return byte;
        }
    }
    return -1;
}

/* Returns a rectangle of the test screen in cells of the machine's. */
static Rect in_cells(const World *world, Rect rect)
{
    Rect screen = world_edition(world)->screen;
    return (Rect){ (rect.left - screen.left) / KIT8_CELL, (rect.top - screen.top) / KIT8_CELL,
                   rect.width / KIT8_CELL, rect.height / KIT8_CELL };
}

/* A vertical bar stands on its row. */
static void write_instrument(const Kit8Writer *writer, int index, uint8_t *bytes)
{
    const World *world = writer->world;
    const Instrument *instrument = &world->instruments.items[index];
    if (instrument->type == INSTRUMENT_NONE)
        return;
    Rect cells = in_cells(world, instrument->rect);
    int colors = kit8_color_byte(world->edition, (Inks){ instrument->ink, instrument->paper },
                                 instrument->type != INSTRUMENT_NUMBER, false);
    if (colors < 0)
        refuse(writer->problems, (RecordRef){ RECORD_INSTRUMENT, 0, index },
               "The %s cannot show ink %d on paper %d; choose among the first 16 colors%s",
               world_edition(world)->title, instrument->ink, instrument->paper,
               world->edition == EDITION_SPECTRUM ? ", both bright or neither" : "");
    for (int type = 0; type < COUNT_OF(kit8_instruments); type++)
        if (kit8_instruments[type] == instrument->type)
            bytes[DIAL_TYPE] = (uint8_t)type;
    bytes[DIAL_COLUMN] = (uint8_t)cells.left;
    bytes[DIAL_ROW] = (uint8_t)(cells.top + cells.height - 1);
    bytes[DIAL_SIZE] = (uint8_t)max32(cells.width, cells.height);
    bytes[DIAL_VARIABLE] = instrument->variable;
    bytes[DIAL_COLORS] = (uint8_t)colors;
}

static void write_header(const Kit8Writer *writer, uint8_t *header)
{
    const World *world = writer->world;
    const Area *start = world_start_area(world);
    memcpy(header, signatures[world->edition], strlen(signatures[world->edition]));
    header[AREA_COUNT] = (uint8_t)world->areas.count;
    header[CLIMB] = kit8_cells(writer, WHOLE_WORLD, "the climb ability", world->climb);
    header[SAFE_FALL] = kit8_cells(writer, WHOLE_WORLD, "the safe fall distance", world->safe_fall);
    header[ACTIVATE_RANGE] = kit8_cells(writer, WHOLE_WORLD, "the activate range", world->activate_range);
    header[WALK_SPEED] = (uint8_t)world->walk_speed;
    header[TURN_SPEED] = (uint8_t)world->turn_speed;
    header[START_AREA] = (uint8_t)start->id;
    header[START_ENTRANCE] = (uint8_t)world_start_entrance(world);
    if (!area_entrance(start, world_start_entrance(world)))
        refuse(writer->problems, WHOLE_WORLD, "In 1991 a game must have an entrance to start at");
    Rect view = in_cells(world, world->view);
    const int32_t window[] = { view.left, view.top, view.width, view.height };
    for (int i = 0; i < COUNT_OF(window); i++)
        header[VIEW + i] = (uint8_t)window[i];
    for (int i = 0; i < world->instruments.count; i++)
        write_instrument(writer, i, header + INSTRUMENTS + i * INSTRUMENT_BYTES);
}

static void write_message(const Kit8Writer *writer, RecordRef ref)
{
    const char *text = ref_name(writer->world, ref);
    bytes_append(writer->out, text, strlen(text));
    if (writer->world->edition == EDITION_C64)
        ARRAY_PUSH(writer->out, C64_END_OF_TEXT);
    while (*text) {
        const char *letter = text;
        if (utf8_next(&text) > '~') {
            refuse(writer->problems, ref, "1991 has no letter %.*s", (int)(text - letter), letter);
            return;
        }
    }
}

static void write_script(Kit8Writer *writer, RecordRef ref)
{
    FclCode code = { 0 };
    FclMistakes mistakes = { 0 };
    if (fcl_skim(&kit8_language, script_text(writer->world, ref), &code, &mistakes) &&
        names_bind(&writer->names, ref, &code, &mistakes))
        kit8_encode(&code, writer->out, &mistakes);
    ARRAY_EACH (const FclMistake, mistake, &mistakes)
        remark(writer->problems, PROBLEM_ERROR, ref, mistake->span, "%s", mistake->error.message);
    ARRAY_FREE(&mistakes);
    fcl_free(&code);
}

/* General condition 1 is always there, as it is in any world that has been read. */
void kit8_write_table(Kit8Writer *writer, RecordKind kind, int32_t area)
{
    Bytes *out = writer->out;
    int count = max32(ref_count(writer->world, kind, area), kind == RECORD_GENERAL_CONDITION);
    if (count > UINT8_MAX)
        refuse(writer->problems, (RecordRef){ kind, area, UINT8_MAX }, "1991 has room for %d %ss, not %d",
               UINT8_MAX, ref_noun(kind), count);
    ARRAY_PUSH(out, (uint8_t)count);
    for (RecordRef ref = { kind, area, 0 }; ref.index < count; ref.index++) {
        ARRAY_PUSH(out, (uint8_t)ref_number(writer->world, ref));
        ARRAY_PUSH(out, 0);
        int start = out->count;
        if (kind == RECORD_MESSAGE)
            write_message(writer, ref);
        else
            write_script(writer, ref);
        out->items[start - 1] = (uint8_t)(out->count - start);
        if (out->count - start > UINT8_MAX)
            refuse(writer->problems, ref, "It takes %d bytes, and 1991 has room for %d; split it in two",
                   out->count - start, UINT8_MAX);
    }
}

static bool has_own_keys(const World *world)
{
    return world->keys != PRESET_CLASSIC || world->controls.count > 0;
}

/* All these belong to the machine's player, which is a program of its own. */
static void check_player(const World *world, Problems *problems)
{
    if (world->ticks_per_frame != TICKS_PER_FRAME)
        differ(problems, WHOLE_WORLD, "The machine sets its own pace, not %d ticks to a frame",
               world->ticks_per_frame);
    if (world->slide)
        differ(problems, WHOLE_WORLD, "In 1991 the player does not slide along walls");
    if (has_own_keys(world))
        differ(problems, WHOLE_WORLD, "In 1991 the keys are the machine's own, not this world's");
    if (world->patterns.count)
        differ(problems, WHOLE_WORLD, "In 1991 the shades are the machine's own, not this world's patterns");
    for (int i = 0; i < world->sounds.count; i++)
        refuse(problems, (RecordRef){ RECORD_SOUND, 0, i }, "The %s plays no recorded sounds",
               world_edition(world)->title);
}

void kit8_write_world(const World *world, Bytes *out, Problems *problems)
{
    Kit8Writer writer = { world, out, problems, .names.world = world };
    check_player(world, problems);
    ARRAY_RESIZE(out, AREA_OFFSETS + 2 * world->areas.count);
    write_header(&writer, out->items);
    put_word(out, MESSAGES, out->count);
    kit8_write_table(&writer, RECORD_MESSAGE, 0);
    put_word(out, PROCEDURES, out->count);
    kit8_write_table(&writer, RECORD_PROCEDURE, 0);
    put_word(out, GENERAL_CONDITIONS, out->count);
    kit8_write_table(&writer, RECORD_GENERAL_CONDITION, 0);
    for (int i = 0; i < world->areas.count; i++) {
        put_word(out, AREA_OFFSETS + 2 * i, out->count);
        kit8_write_area(&writer, i);
    }
    put_word(out, WORLD_LENGTH, out->count);
    names_free(&writer.names);
}
