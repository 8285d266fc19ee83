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
    MOST_LINES = 16, /* of words and answers together */
    PLAIN_YELLOW = 14,
};

static int count_lines(const char *text, const char *end, int columns)
{
    int lines = 0;
    for (; text < end; lines++)
        text_break_line(&text, columns);
    return lines;
}

/* Returns how many lines they take. If that would leave none for the question, the longest are cut. */
static int list_answers(TalkBox *box, const char *text)
{
    int total = 0;
    for (const char *end; box->answer_count < MOST_ANSWERS && (end = strchr(text, '\n')); text = end + 1) {
        int lines = clamp32(count_lines(text, end, COLUMNS - NUMBER_COLUMNS), 1, MOST_LINES);
        box->answers[box->answer_count].words = text;
        box->answers[box->answer_count++].lines = lines;
        total += lines;
    }
    for (; total >= MOST_LINES; total--) {
        int longest = 0;
        for (int i = 1; i < box->answer_count; i++)
            longest = box->answers[i].lines > box->answers[longest].lines ? i : longest;
        box->answers[longest].lines--;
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

TalkBox talk_box_of(const Game *game)
{
    const Talk *talk = &game->state.talk;
    TalkBox box = { 0 };
    int answer_lines = list_answers(&box, string_or_empty(talk->answers));
    turn_to_page(&box, string_or_empty(talk->words), talk->page,
                 min32(PAGE_LINES, MOST_LINES - answer_lines));
    if (!box.is_last)
        box.answer_count = answer_lines = 0;

    int32_t height = (box.lines + answer_lines) * LINE + box.answer_count * ANSWER_GAP + 2 * PADDING;
    Rect view = game->world->view;
    box.rect =
        (Rect){ (SCREEN_WIDTH - WIDTH) / 2, max32(view.top + view.height - FOOT - height, 1), WIDTH, height };
    int32_t top = box.rect.top + PADDING + box.lines * LINE + ANSWER_GAP;
    for (int i = 0; i < box.answer_count; i++) {
        box.answers[i].rect = rect_inset(box.rect, PADDING / 2);
        box.answers[i].rect.top = top;
        box.answers[i].rect.height = box.answers[i].lines * LINE + ANSWER_GAP;
        top += box.answers[i].rect.height;
    }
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
    TalkBox box = talk_box_of(easel->game);
    uint8_t paper = colors_like_standard(easel->colors, PLAIN_BLACK);
    uint8_t ink = colors_like_standard(easel->colors, PLAIN_WHITE);
    uint8_t bright = colors_like_standard(easel->colors, PLAIN_YELLOW);
    easel_fill(easel, rect_inset(box.rect, -1), paper);
    easel_fill(easel, box.rect, ink);
    easel_fill(easel, rect_inset(box.rect, 1), paper);
    int32_t left = box.rect.left + PADDING;
    write_lines(easel, (ScreenPoint){ left, box.rect.top + PADDING }, box.words, box.lines, COLUMNS, ink);
    if (!box.answer_count)
        paint_prompt(easel, box.rect, bright, paper);
    for (int i = 0; i < box.answer_count; i++) {
        bool in_hand = i == easel->game->state.talk.choice;
        ScreenPoint at = { left, box.answers[i].rect.top + ANSWER_GAP };
        easel_fill(easel, box.answers[i].rect, in_hand ? bright : paper);
        easel_write(easel, at, (char[]){ (char)('1' + i), '\0' }, 1, in_hand ? paper : bright);
        at.x += NUMBER_COLUMNS * LETTER;
        write_lines(easel, at, box.answers[i].words, box.answers[i].lines, COLUMNS - NUMBER_COLUMNS,
                    in_hand ? paper : bright);
    }
}
