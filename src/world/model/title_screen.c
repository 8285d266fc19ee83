#include "vrstudio/world/title_screen.h"

#include "vrstudio/world/colors.h"

static const Field title_screen_fields[] = {
    { KEY("heading", 1), ROW_NAME(TitleScreen, heading), .label = "Heading",
      .hint = "In large letters, if it has no more than 18" },
    { KEY("text", 1), ROW_NAME(TitleScreen, text), .label = "Text",
      .hint = "It is broken between words, and at each \\N" },
    { KEY("ink", 1), ROW_NUMBER(TitleScreen, ink, 0, UINT8_MAX), .label = "Ink",
      .meaning = MEANS_PALETTE_ENTRY, .initial = { 15 } },
    { KEY("paper", 1), ROW_NUMBER(TitleScreen, paper, 0, UINT8_MAX), .label = "Paper",
      .meaning = MEANS_PALETTE_ENTRY },
    { KEY("palette", 1), ROW_BYTES(TitleScreen, palette, sizeof(Rgb), sizeof(Rgb[PALETTE_SIZE])),
      .label = "Palette" },
    { KEY("picture", 1), ROW_BYTES(TitleScreen, picture, 1, SCREEN_PIXELS), .label = "Picture" },
};

static bool check_screen(const void *record, Error *err)
{
    return screen_picture_check("picture", &((const TitleScreen *)record)->picture, err);
}

const RecordType title_screen_record = { COMMENTED_RECORD_OF(TitleScreen, "screen", title_screen_fields),
                                         .check = check_screen };

bool title_screen_is_used(const TitleScreen *title_screen)
{
    return *title_screen->heading || *title_screen->text || title_screen->picture.count;
}
