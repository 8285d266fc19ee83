/* title_screen.h: a title, win or lose screen. */
#pragma once

#include "vrstudio/world/object.h"
#include "vrstudio/world/screen.h"

enum { TITLE_TEXT_SIZE = 512 };

typedef enum { SCREEN_TITLE, SCREEN_WIN, SCREEN_LOSE, TITLE_SCREEN_KINDS } TitleScreenKind;

typedef struct {
    char heading[NAME_SIZE], text[TITLE_TEXT_SIZE];
    uint8_t ink, paper;     /* palette entries */
    Bytes palette, picture; /* laid over the world's palette; and as a border is, or empty */
    Bytes comments;
} TitleScreen;

extern const RecordType title_screen_record;

/* Whether it has words or a picture. One with neither is never shown. */
bool title_screen_is_used(const TitleScreen *title_screen);
