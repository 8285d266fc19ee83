/* talk_box.h: the box in which a SAY or an ASK is shown. */
#pragma once

#include "../play/talk_state.h"
#include "easel.h"

/* An answer; or a part of one that is too long for the box. Talk.choice counts these. */
typedef struct {
    const char *words;
    int lines;
    int number; /* of the answer, from 1 */
    Rect rect;
} AnswerRow;

/* How the present page is laid out. It borrows from the Talk. */
typedef struct {
    Rect rect;
    const char *words; /* from the top of the page */
    int lines;
    bool is_last;

    int answer_count;             /* 0 but on the last page of an ASK */
    int first_rows[MOST_ANSWERS]; /* of each answer */
    int row_count;
    int top_row, shown_count; /* the rows in sight, among which is the one in hand */
    AnswerRow shown[MOST_ANSWERS];
    int number_in_hand;
    Rect more; /* a click here brings the next rows; empty if all are in sight */
} TalkBox;

/* Lays out the game's talk. */
TalkBox talk_box_of(const Game *game);
/* Paints it. */
void talk_box_paint(Easel *easel);
