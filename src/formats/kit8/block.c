/* A header, the offsets of the areas, and then messages, procedures, general conditions and areas. */
#include "block.h"

#include "vrstudio/fcl/kit8.h"

#include <string.h>

const InstrumentType kit8_instruments[] = { INSTRUMENT_NONE, INSTRUMENT_NUMBER, INSTRUMENT_HORIZONTAL_BAR,
                                            INSTRUMENT_VERTICAL_BAR };

/* One of a table's numbered texts or lists. */
typedef struct {
    int32_t number;
    size_t at, size;
} Entry;

typedef ARRAY(Entry) Entries;

bool kit8_damaged(const Kit8Block *block, size_t at, const char *why)
{
    return error_set(block->err, "Offset %zu: this 8-bit world is damaged: %s", block->origin + at, why);
}

bool kit8_has_signature(const uint8_t *data, size_t size)
{
    return size >= SIGNATURE_BYTES && memcmp(data, "KIT", 3) == 0 && data[3] && strchr("SAC", data[3]);
}

static size_t word_at(const Kit8Block *block, size_t at)
{
    return little_endian(block->data + at, 2);
}

static size_t area_offset(const Kit8Block *block, int index)
{
    return word_at(block, AREA_OFFSETS + 2 * (size_t)index);
}

/* Returns where the first area after an offset begins, or the world's end. */
static size_t next_area(const Kit8Block *block, size_t after)
{
    size_t next = block->size;
    for (int i = 0; i < block->data[AREA_COUNT]; i++)
        if (area_offset(block, i) > after && area_offset(block, i) < next)
            next = area_offset(block, i);
    return next;
}

bool kit8_check_header(Kit8Block *block)
{
    if (block->size < AREA_OFFSETS || word_at(block, WORLD_LENGTH) > block->size)
        return error_set(block->err, "Offset %zu: the file ends before its 8-bit world does; it is cut short",
                         block->origin + block->size);
    block->size = word_at(block, WORLD_LENGTH);
    size_t messages = word_at(block, MESSAGES), general = word_at(block, GENERAL_CONDITIONS);
    if (messages < AREA_OFFSETS + 2 * (size_t)block->data[AREA_COUNT] ||
        messages >= word_at(block, PROCEDURES) || word_at(block, PROCEDURES) >= general ||
        general >= block->size)
        return kit8_damaged(block, WORLD_LENGTH, "its length and the offsets of its tables are out of order");
    for (int i = 0; i < block->data[AREA_COUNT]; i++) {
        size_t at = area_offset(block, i);
        if (at <= general || at + AREA_HEAD > next_area(block, at))
            return kit8_damaged(block, AREA_OFFSETS + 2 * (size_t)i, "there is no room for an area there");
    }
    return true;
}

static bool list_entries(const Kit8Block *block, size_t at, size_t end, Entries *entries)
{
    if (at >= end)
        return kit8_damaged(block, at, "a table is missing");
    for (int left = block->data[at++]; left > 0; left--) {
        if (at + 2 > end || at + 2 + block->data[at + 1] > end)
            return kit8_damaged(block, at, "a message or condition runs past the end of its table");
        ARRAY_PUSH(entries, (Entry){ block->data[at], at + 2, block->data[at + 1] });
        at += 2U + block->data[at + 1];
    }
    return true;
}

/* No editor of 1991 wrote such an instruction, so the file may be damaged. */
static void note_wrong_counts(const Kit8Block *block, size_t at, const FclCode *code)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        const FclCommand *command = instruction->command;
        int count = instruction->operand_count;
        int most = command ? command_parameter_count(command) : 0;
        if (command && (count > most || count < most - command->optional))
            text_print(block->notes, "Offset %zu: %s has too %s operands, and is listed as OPCODE %d\n",
                       block->origin + at, command->name, count > most ? "many" : "few", instruction->opcode);
        at += 1 + (size_t)count;
    }
}

bool kit8_read_conditions(const Kit8Block *block, size_t at, size_t end, Conditions *conditions,
                          Numbers *numbers)
{
    Entries entries = { 0 };
    bool good = list_entries(block, at, end, &entries);
    for (int i = 0; good && i < entries.count; i++) {
        Entry entry = entries.items[i];
        FclCode code;
        good = kit8_decode(block->data + entry.at, entry.size, &code) ||
               kit8_damaged(block, entry.at, "a list of commands has no end");
        note_wrong_counts(block, entry.at, &code);
        ARRAY_PUSH(conditions, (Condition){ .fcl = fcl_list(&kit8_language, &code) });
        ARRAY_PUSH(numbers, entry.number);
        fcl_free(&code);
    }
    ARRAY_FREE(&entries);
    return good;
}

static bool read_messages(const Kit8Block *block, World *world)
{
    Entries entries = { 0 };
    bool good = list_entries(block, word_at(block, MESSAGES), word_at(block, PROCEDURES), &entries);
    ARRAY_EACH (const Entry, entry, &entries) {
        const uint8_t *text = block->data + entry->at;
        size_t length = entry->size - (entry->size && text[entry->size - 1] == C64_END_OF_TEXT);
        Message message = { .id = entry->number };
        for (size_t i = 0; i < length; i++)
            message.text[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
        ARRAY_PUSH(&world->messages, message);
    }
    ARRAY_FREE(&entries);
    return good;
}

static bool read_procedures(const Kit8Block *block, World *world)
{
    Conditions lists = { 0 };
    Numbers numbers = { 0 };
    bool good = kit8_read_conditions(block, word_at(block, PROCEDURES), word_at(block, GENERAL_CONDITIONS),
                                     &lists, &numbers);
    for (int i = 0; i < lists.count; i++)
        ARRAY_PUSH(&world->procedures, (Procedure){ numbers.items[i], .fcl = lists.items[i].fcl });
    ARRAY_FREE(&lists);
    ARRAY_FREE(&numbers);
    return good;
}

/* Ours are known by their places, so number 1, which runs only at the start, must come first. */
static bool read_general_conditions(const Kit8Block *block, World *world)
{
    Numbers numbers = { 0 };
    size_t at = word_at(block, GENERAL_CONDITIONS);
    bool good = kit8_read_conditions(block, at, next_area(block, at), &world->conditions, &numbers);
    int first = numbers_find(&numbers, 1);
    Condition initial = { 0 };
    if (first >= 0) {
        initial = world->conditions.items[first];
        ARRAY_REMOVE(&world->conditions, first);
    }
    ARRAY_INSERT(&world->conditions, 0, initial);
    ARRAY_FREE(&numbers);
    return good;
}

static Rect cells(const World *world, int column, int row, int width, int height)
{
    Rect screen = world_edition(world)->screen;
    return (Rect){ screen.left + column * KIT8_CELL, screen.top + row * KIT8_CELL, width * KIT8_CELL,
                   height * KIT8_CELL };
}

/* A vertical bar stands on its row. */
static void read_instrument(const Kit8Block *block, const uint8_t *bytes, World *world)
{
    Instrument *instrument = field_add_item(ref_list(RECORD_INSTRUMENT), world);
    Instrument blank = *instrument;
    if (bytes[DIAL_TYPE] == 0)
        return;
    instrument->type =
        bytes[DIAL_TYPE] < COUNT_OF(kit8_instruments) ? kit8_instruments[bytes[DIAL_TYPE]] : INSTRUMENT_TEXT;
    instrument->rect =
        instrument->type == INSTRUMENT_VERTICAL_BAR
            ? cells(world, bytes[DIAL_COLUMN], bytes[DIAL_ROW] + 1 - bytes[DIAL_SIZE], 1, bytes[DIAL_SIZE])
            : cells(world, bytes[DIAL_COLUMN], bytes[DIAL_ROW], bytes[DIAL_SIZE], 1);
    instrument->variable = bytes[DIAL_VARIABLE] % V8_COUNT;
    Inks inks = kit8_inks(world->edition, bytes[DIAL_COLORS], instrument->type != INSTRUMENT_NUMBER);
    instrument->ink = inks.ink;
    instrument->paper = inks.paper;
    if (!edition_check(world, (RecordRef){ RECORD_INSTRUMENT, 0, world->instruments.count - 1 }, NULL)) {
        *instrument = blank;
        text_print(block->notes,
                   "Skipped instrument %d, which is of no known type or does not fit the screen\n",
                   world->instruments.count);
    }
}

static void read_settings(const Kit8Block *block, World *world)
{
    const uint8_t *header = block->data;
    world->climb = header[CLIMB] * GRID;
    world->safe_fall = header[SAFE_FALL] * GRID;
    world->activate_range = header[ACTIVATE_RANGE] * GRID;
    world->walk_speed = header[WALK_SPEED];
    world->turn_speed = header[TURN_SPEED];
    world->start_area = header[START_AREA];
    world->start_entrance = header[START_ENTRANCE];
    world->ticks_per_frame = TICKS_PER_FRAME;
    world->slide = false;
    world->view = cells(world, header[VIEW], header[VIEW + 1], header[VIEW + 2], header[VIEW + 3]);
    for (size_t i = 0; i < KIT8_INSTRUMENTS; i++)
        read_instrument(block, header + INSTRUMENTS + i * INSTRUMENT_BYTES, world);
    while (world->instruments.count &&
           world->instruments.items[world->instruments.count - 1].type == INSTRUMENT_NONE)
        world->instruments.count--;
}

/* The CPC's worlds may bear the C64's signature. */
static EditionId machine_of(const Kit8Block *block, const World *world)
{
    if (block->data[3] != 'C')
        return block->data[3] == 'S' ? EDITION_SPECTRUM : EDITION_CPC;
    ARRAY_EACH (const Area, area, &world->areas)
        for (int i = 0; i < AREA_COLORS; i++)
            if (area->colors[i] > editions[EDITION_C64]->last_colors[i])
                return EDITION_CPC;
    return block->machine == EDITION_CPC ? EDITION_CPC : EDITION_C64;
}

bool kit8_read_world(Kit8Block *block, World *world)
{
    if (!kit8_check_header(block))
        return false;
    for (int i = 0; i < block->data[AREA_COUNT]; i++) {
        size_t at = area_offset(block, i);
        if (!kit8_read_area(block, at, next_area(block, at), field_add_item(ref_list(RECORD_AREA), world)))
            return false;
    }
    world->edition = machine_of(block, world);
    read_settings(block, world);
    return read_messages(block, world) && read_procedures(block, world) &&
           read_general_conditions(block, world);
}

/* A byte holds eight of the Spectrum's pixels, or four double ones of the other machines. */
static uint8_t entry_in_row(EditionId machine, uint8_t row, int x)
{
    if (machine == EDITION_SPECTRUM)
        return (uint8_t)(PEN_ENTRY + (row >> (7 - x) & 1));
    return kit8_pen(row >> (6 - x / 2 * 2));
}

void kit8_read_shades(const uint8_t *table, World *world)
{
    ARRAY_RESIZE(&world->patterns, (int)sizeof(Pattern)); /* shade 0 */
    for (int row = 0; row < SHADE_TABLE_BYTES; row++)
        for (int x = 0; x < PATTERN_WIDTH; x++)
            ARRAY_PUSH(&world->patterns, entry_in_row(world->edition, table[row], x));
}
