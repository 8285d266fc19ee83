/* The box is as wide as the test screen allows and as tall as its page, and stands at the foot of the view.
 */
#include "talk_box.h"

#include "../play/game_state.h"
#include "vrstudio/base/lettering.h"

#include <string.h>

enum {
    LETTER = 8,
    LINE = 10,
    COLUMNS = 36,
    NUMBER_COLUMNS = 2, /* before each answer */
    PADDING = 6,
    WIDTH = COLUMNS * LETTER + 2 * PADDING,
    FOOT = 5,
    ANSWER_GAP = 2,
    PAGE_LINES = 6,
    MOST_LINES = 16,    /* of words and answers together */
    LINES_IN_TURN = 12, /* of answers that do not all fit; one more line says so */
    PLAIN_YELLOW = 14,
};

/* Fills the box with rows, and again until the one in hand is among them. Returns the lines that they all
 * take. */
static int list_answers(TalkBox *box, const Talk *talk, int room)
{
    *box = (TalkBox){ 0 };
    int filled = 0, total = 0;
    const char *text = string_or_empty(talk->answers);
    for (const char *end; box->answer_count < MOST_ANSWERS && (end = strchr(text, '\n')); text = end + 1) {
        box->first_rows[box->answer_count++] = box->row_count;
        do {
            AnswerRow row = { text, .number = box->answer_count };
            do
                text_break_line(&text, COLUMNS - NUMBER_COLUMNS);
            while (++row.lines < room && text < end);
            if (box->row_count <= talk->choice) {
                box->number_in_hand = row.number;
                if (filled + row.lines > room) {
                    box->top_row = box->row_count;
                    box->shown_count = filled = 0;
                }
            }
            filled += row.lines;
            total += row.lines;
            if (filled <= room)
                box->shown[box->shown_count++] = row;
            box->row_count++;
        } while (text < end);
    }
    return total;
}

static void turn_to_page(TalkBox *box, const char *text, int page, int page_lines)
{
    do {
        box->words = text;
        for (box->lines = 0; *text && box->lines < page_lines; box->lines++)
            text_break_line(&text, COLUMNS);
    } while (*text && page-- > 0);
    box->is_last = !*text;
}

/* Answers that take turns have a box of one size, so that More stays under the pointer. */
TalkBox talk_box_of(const Game *game)
{
    const Talk *talk = &game->state.talk;
    TalkBox box;
    int answer_lines = list_answers(&box, talk, MOST_LINES - 1), gaps = box.answer_count;
    bool in_turn = answer_lines >= MOST_LINES;
    if (in_turn) {
        list_answers(&box, talk, LINES_IN_TURN);
        answer_lines = LINES_IN_TURN + 1;
    }
    turn_to_page(&box, string_or_empty(talk->words), talk->page,
                 min32(PAGE_LINES, MOST_LINES - answer_lines));
    if (!box.is_last)
        box.answer_count = box.shown_count = answer_lines = gaps = 0;

    int32_t height = (box.lines + answer_lines) * LINE + gaps * ANSWER_GAP + 2 * PADDING;
    Rect view = game->world->view;
    box.rect =
        (Rect){ (SCREEN_WIDTH - WIDTH) / 2, max32(view.top + view.height - FOOT - height, 1), WIDTH, height };
    Rect row = rect_inset(box.rect, PADDING / 2);
    row.top = box.rect.top + PADDING + box.lines * LINE + ANSWER_GAP;
    for (int i = 0; i < box.shown_count; i++, row.top += row.height) {
        row.height = box.shown[i].lines * LINE + ANSWER_GAP;
        box.shown[i].rect = row;
    }
    row.height = in_turn ? box.rect.top + height - row.top : 0;
    box.more = row;
    return box;
}

static void write_lines(Easel *easel, ScreenPoint at, const char *text, int lines, int columns, uint8_t ink)
{
    for (; lines > 0; lines--, at.y += LINE) {
        const char *line = text;
        easel_write(easel, at, line, text_break_line(&text, columns), ink);
    }
}

/* An arrow on the lower edge, which says that a press goes on. */
static void paint_prompt(Easel *easel, Rect box, uint8_t ink, uint8_t paper)
{
    enum { ROWS = 4 };
    Rect row = { box.left + box.width - 3 * PADDING, box.top + box.height - ROWS + 1, 2 * ROWS - 1, 1 };
    easel_fill(easel, (Rect){ row.left - 2, row.top, row.width + 4, ROWS + 1 }, paper);
    for (; row.width > 0; row = (Rect){ row.left + 1, row.top + 1, row.width - 2, 1 })
        easel_fill(easel, row, ink);
}

void talk_box_paint(Easel *easel)
{
    static const char more[] = "More...";
    TalkBox box = talk_box_of(easel->game);
    uint8_t paper = colors_like_standard(easel->colors, PLAIN_BLACK);
    uint8_t ink = colors_like_standard(easel->colors, PLAIN_WHITE);
    uint8_t bright = colors_like_standard(easel->colors, PLAIN_YELLOW);
    easel_fill(easel, rect_inset(box.rect, -1), paper);
    easel_fill(easel, box.rect, ink);
    easel_fill(easel, rect_inset(box.rect, 1), paper);
    int32_t left = box.rect.left + PADDING;
    write_lines(easel, (ScreenPoint){ left, box.rect.top + PADDING }, box.words, box.lines, COLUMNS, ink);
    if (box.answer_count && box.more.height)
        easel_write(easel, (ScreenPoint){ left, box.rect.top + box.rect.height - LINE - ANSWER_GAP }, more,
                    sizeof more - 1, ink);
    if (!box.answer_count)
        paint_prompt(easel, box.rect, bright, paper);
    for (int i = 0; i < box.shown_count; i++) {
        const AnswerRow *row = &box.shown[i];
        bool in_hand = box.top_row + i == easel->game->state.talk.choice;
        ScreenPoint at = { left, row->rect.top + ANSWER_GAP };
        easel_fill(easel, row->rect, in_hand ? bright : paper);
        easel_write(easel, at, (char[]){ (char)('0' + row->number), '\0' }, 1, in_hand ? paper : bright);
        at.x += NUMBER_COLUMNS * LETTER;
        write_lines(easel, at, row->words, row->lines, COLUMNS - NUMBER_COLUMNS, in_hand ? paper : bright);
    }
}
