/* talk_box.h: the box in which a SAY or an ASK is shown. */
#pragma once

#include "../play/talk_state.h"
#include "easel.h"

/* How the present page is laid out. It borrows from the Talk. */
typedef struct {
    Rect rect;
    const char *words; /* from the top of the page */
    int lines;
    bool is_last;
    int answer_count; /* 0 but on the last page of an ASK */
    struct {
        const char *words;
        int lines;
        Rect rect;
    } answers[MOST_ANSWERS];
} TalkBox;

/* Lays out the game's talk. */
TalkBox talk_box_of(const Game *game);
/* Paints it. */
void talk_box_paint(Easel *easel);
