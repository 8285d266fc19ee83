#include "typeset.h"

#include "vrstudio/base/fixed.h"

enum { MOST_COLUMNS = 12, GUTTER = 2 };

static int word_length(const Markdown *page, int start, int end)
{
    int length = 0;
    while (start + length < end && page->letters.items[start + length].code != ' ')
        length++;
    return length;
}

/* Sets a block from that spot, in a column of that width, and returns the row after its last. */
static int flow(Galley *galley, const Markdown *page, const Block *block, Spot corner, int width)
{
    Spot at = { corner.row, 0 };
    for (int i = block->start; i < block->end; i++) {
        bool starts_word = i > block->start && page->letters.items[i - 1].code == ' ';
        int length = word_length(page, i, starts_word ? block->end : i + 1);
        if (length && at.column > block->marker && at.column + length > width)
            at = (Spot){ at.row + 1, block->marker };
        galley->spots.items[i] = (Spot){ at.row, corner.column + at.column++ };
    }
    return at.row + 1;
}

static void add_rows(Galley *galley, int end, Band band)
{
    while (galley->rows.count < end)
        ARRAY_PUSH(&galley->rows, band);
}

/* What a column of a table asks for, and gets. */
typedef struct {
    int width, longest_word;
} Column;

/* The widest gives way, but none breaks its words while another can spare the room. */
static void narrow(Column *columns, int count)
{
    Column *loser = columns;
    for (Column *column = columns; column < columns + count; column++) {
        int spares = (column->width > column->longest_word) - (loser->width > loser->longest_word);
        if (spares > 0 || (spares == 0 && column->width > loser->width))
            loser = column;
    }
    loser->width--;
}

static void share_width(const Markdown *page, const Block *first, const Block *end, int room, Column *columns)
{
    int count = 0;
    for (const Block *cell = first; cell < end; cell++) {
        Column *column = &columns[min32(cell->level, MOST_COLUMNS - 1)];
        count = max32(count, (int)(column - columns) + 1);
        column->width = max32(column->width, cell->end - cell->start);
        for (int i = cell->start; i < cell->end; i++)
            column->longest_word = max32(column->longest_word, word_length(page, i, cell->end));
    }
    int wanted = GUTTER * (count - 1);
    for (int i = 0; i < count; i++)
        wanted += columns[i].width;
    for (; wanted > room; wanted--)
        narrow(columns, count);
}

/* Returns the block after the table. */
static const Block *set_table(Galley *galley, const Markdown *page, const Block *first)
{
    const Block *end = first + 1;
    while (end < page->blocks.items + page->blocks.count && end->kind == BLOCK_CELL && end->joined)
        end++;
    Column columns[MOST_COLUMNS] = { 0 };
    share_width(page, first, end, galley->columns, columns);
    Spot corner = { 0 };
    int row = -1;
    for (const Block *cell = first; cell < end; cell++) {
        if (cell->level == 0) {
            corner = (Spot){ galley->rows.count, 0 };
            row++;
        }
        int width = columns[min32(cell->level, MOST_COLUMNS - 1)].width;
        Band band = row == 0 ? BAND_TABLE_HEAD : row % 2 ? BAND_NONE : BAND_STRIPE;
        add_rows(galley, flow(galley, page, cell, corner, width), band);
        corner.column += width + GUTTER;
    }
    return end;
}

static void set_block(Galley *galley, const Markdown *page, const Block *block)
{
    bool heading = block->kind == BLOCK_HEADING;
    Spot corner = { galley->rows.count, heading ? 0 : min32(block->level, galley->columns / 2) };
    add_rows(galley, flow(galley, page, block, corner, galley->columns - corner.column),
             heading                          ? BAND_HEADING
             : block->kind == BLOCK_CODE_LINE ? BAND_CODE
                                              : BAND_NONE);
}

Galley typeset(const Markdown *page, int columns)
{
    Galley galley = { .columns = columns };
    ARRAY_RESIZE(&galley.spots, page->letters.count);
    for (int i = 0; i < page->blocks.count;) {
        const Block *block = &page->blocks.items[i];
        add_rows(&galley, galley.rows.count + (i > 0 && !block->joined), BAND_NONE);
        if (block->kind == BLOCK_CELL)
            i = (int)(set_table(&galley, page, block) - page->blocks.items);
        else
            set_block(&galley, page, &page->blocks.items[i++]);
    }
    return galley;
}

void galley_free(Galley *galley)
{
    ARRAY_FREE(&galley->spots);
    ARRAY_FREE(&galley->rows);
}
