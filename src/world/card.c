#include "vrstudio/world/card.h"

#include "vrstudio/world/colors.h"

static const Field card_fields[] = {
    { KEY("heading", 1), ROW_NAME(Card, heading), .label = "Heading",
      .hint = "In large letters, if it has no more than 18" },
    { KEY("text", 1), ROW_NAME(Card, text), .label = "Text",
      .hint = "It is broken between words, and at each \\N" },
    { KEY("ink", 1), ROW_NUMBER(Card, ink, 0, UINT8_MAX), .label = "Ink", .meaning = MEANS_PALETTE_ENTRY,
      .initial = { 15 } },
    { KEY("paper", 1), ROW_NUMBER(Card, paper, 0, UINT8_MAX), .label = "Paper",
      .meaning = MEANS_PALETTE_ENTRY },
    { KEY("palette", 1), ROW_BYTES(Card, palette, sizeof(Rgb), sizeof(Rgb[PALETTE_SIZE])),
      .label = "Palette" },
    { KEY("picture", 1), ROW_BYTES(Card, picture, 1, SCREEN_PIXELS), .label = "Picture" },
};

static bool check_card(const void *record, Error *err)
{
    return screen_picture_check("picture", &((const Card *)record)->picture, err);
}

const RecordType card_record = { COMMENTED_RECORD_OF(Card, "screen", card_fields), .check = check_card };

bool card_is_used(const Card *card)
{
    return *card->heading || *card->text || card->picture.count;
}
