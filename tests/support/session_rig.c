#include "support/session_rig.h"

#include "vrstudio/formats/assets.h"

#include <string.h>

static const char yard[] =
    "vrstudio: 1\n"
    "view: [8, 8, 304, 152]\n"
    "activate_range: 4000\n"
    "variables: [{id: 30, name: frames}]\n"
    "areas:\n"
    "  - id: 1\n"
    "    sky: 9\n"
    "    ground: 2\n"
    "    entrances: [{id: 1, pos: [4000, 0, 3000]}, {id: 2, pos: [1000, 0, 3000]}]\n"
    "    objects:\n"
    "      - id: 2\n"
    "        type: cuboid\n"
    "        pos: [3700, 0, 5500]\n"
    "        size: [600, 600, 64]\n"
    "        shades: [5, 5, 5, 5, 5, 5]\n"
    "        fcl: IF SHOT? THEN ADDVAR (1,V31) ENDIF IF ACTIVATED? THEN ADDVAR (1,V32) ENDIF\n";

Rig rig_new(const char *keys, const char *fcl)
{
    Text text = { 0 };
    text_print(&text, "%skeys: %s\nconditions:\n  - fcl: ADDVAR (1,V30) %s\n", yard, keys, fcl);
    Rig rig = { .world = world_from_text(text.items), .fake = fake_host_new() };
    ARRAY_FREE(&text);
    require(font_load(FONT_INSTRUMENT, &rig.font, NULL));
    return rig;
}

void rig_start(Rig *rig, SessionOptions options)
{
    session_free(rig->session);
    options.world = &rig->world;
    options.font = &rig->font;
    options.host = &rig->fake->host;
    GameProblem problem;
    rig->session = session_new(&options, &problem);
    assert_ok(rig->session, &problem.error);
    session_advance(rig->session, rig->now);
}

void rig_free(Rig *rig)
{
    session_free(rig->session);
    assert_false(rig->fake->mouse_captured);
    fake_host_free(rig->fake);
    world_free(&rig->world);
    font_free(&rig->font);
}

void rig_pass(Rig *rig, int milliseconds)
{
    for (int64_t end = rig->now + milliseconds; rig->now < end;)
        session_advance(rig->session, rig->now += 10);
}

void rig_send(Rig *rig, Event event)
{
    session_event(rig->session, &event);
    session_advance(rig->session, rig->now);
}

void rig_hold(Rig *rig, Key key, bool down)
{
    rig_send(rig, (Event){ .type = down ? EVENT_KEY_DOWN : EVENT_KEY_UP, .key = key, .physical = key });
}

void rig_tap(Rig *rig, Key key)
{
    rig_hold(rig, key, true);
    rig_hold(rig, key, false);
}

void rig_tap_and_play(Rig *rig, Key key)
{
    rig_tap(rig, key);
    rig_pass(rig, FRAME);
}

void rig_click(Rig *rig, Button button, int32_t x, int32_t y)
{
    rig_send(rig, (Event){ .type = EVENT_BUTTON_DOWN, .button = button, .x = x, .y = y });
    rig_send(rig, (Event){ .type = EVENT_BUTTON_UP, .button = button, .x = x, .y = y });
}

void rig_push(Rig *rig, PadControl control, int32_t value)
{
    rig_send(rig, (Event){ .type = EVENT_PAD, .pad = control, .value = value });
}

void rig_choose(Rig *rig, int down)
{
    for (int i = 0; i < abs(down); i++)
        rig_tap(rig, down < 0 ? KEY_UP : KEY_DOWN);
    rig_tap_and_play(rig, KEY_ENTER);
}

int32_t rig_variable(const Rig *rig, int number)
{
    return game_variables(session_game(rig->session))[number];
}

static bool glyph_is_at(Display display, const Glyph *glyph, int left, int top, uint32_t ink)
{
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++)
            if ((display.pixels[(top + y) * display.width + left + x] == ink) !=
                (glyph->rows[y] >> (7 - x) & 1))
                return false;
    return true;
}

bool rig_shows(Rig *rig, const char *words)
{
    Display display = session_draw(rig->session, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    int length = (int)strlen(words);
    const Glyph *first = font_glyph(&rig->font, (uint8_t)words[0]);
    for (int top = 0; top + 8 <= display.height; top += 2)
        for (int left = 0; left + 8 * length <= display.width; left += 4) {
            int i = 0;
            while (i < length && glyph_is_at(display, i ? font_glyph(&rig->font, (uint8_t)words[i]) : first,
                                             left + 8 * i, top, UINT32_MAX))
                i++;
            if (i == length)
                return true;
        }
    return false;
}
