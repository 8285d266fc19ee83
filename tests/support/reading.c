#include "support/reading.h"

enum { LETTER = 8 };

static bool reads_at(const uint8_t *corner, const char *words)
{
    int entries[2] = { -1, -1 }; /* paper and ink */
    for (; *words; corner += LETTER) {
        const Glyph *glyph = font_glyph(playing_font(), utf8_next(&words));
        for (int i = 0; i < LETTER * LETTER; i++) {
            int inked = glyph->rows[i / LETTER] >> (LETTER - 1 - i % LETTER) & 1;
            int pixel = corner[i / LETTER * SCREEN_WIDTH + i % LETTER];
            entries[inked] = entries[inked] < 0 ? pixel : entries[inked];
            if (pixel != entries[inked] || pixel == entries[!inked])
                return false;
        }
    }
    return true;
}

bool playing_shows(Playing *playing, const char *words, ScreenPoint *at)
{
    game_paint(playing->game, MOMENT_LATEST, false, playing->screen);
    for (int32_t y = 0; y + LETTER <= SCREEN_HEIGHT; y++)
        for (int32_t x = 0; x + utf8_length(words) * LETTER <= SCREEN_WIDTH; x++)
            if (reads_at(&playing->screen[y * SCREEN_WIDTH + x], words)) {
                if (at)
                    *at = (ScreenPoint){ x, y };
                return true;
            }
    return false;
}
