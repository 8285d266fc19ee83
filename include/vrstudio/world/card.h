/* card.h: a title, win or lose screen. */
#pragma once

#include "vrstudio/world/object.h"
#include "vrstudio/world/screen.h"

enum { CARD_TEXT_SIZE = 512 };

typedef enum { CARD_TITLE, CARD_WIN, CARD_LOSE, CARD_KIND_COUNT } CardKind;

typedef struct {
    char heading[NAME_SIZE], text[CARD_TEXT_SIZE];
    uint8_t ink, paper;     /* palette entries */
    Bytes palette, picture; /* laid over the world's palette; and as a border is, or empty */
    Bytes comments;
} Card;

extern const RecordType card_record;

/* Whether it has words or a picture. One with neither is never shown. */
bool card_is_used(const Card *card);
