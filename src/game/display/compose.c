/* The test screen is made when it is asked for: the view, then cross-hair and shots, then the overlay. */
#include "../play/game_state.h"
#include "hint.h"
#include "intermission.h"
#include "inventory.h"
#include "lenses.h"
#include "picture_instruments.h"
#include "presentation.h"
#include "snapshot.h"
#include "talk_box.h"
#include "vrstudio/game/title_screen.h"
#include "vrstudio/render/paint.h"

Overlay game_overlay(const Game *game)
{
    int area_index = game->state.snapshot.stance.area_index;
    return (Overlay){ .area =
                          area_index == NOBODY ? current_area(game) : area_index_at(game, area_index)->area,
                      .window = snapshot_window(game->world),
                      .cross_hair = game->state.player.cross_hair && !game->state.snapshot.scripted,
                      .title_screen = intermission_screen(game) != NULL,
                      .talking = game->state.talk.open,
                      .marks = game->presentation->marks.items,
                      .mark_count = game->presentation->marks.count,
                      .pixels = game->state.screen.pixels.items,
                      .mask = game->state.screen.mask.items };
}

void game_colors(const Game *game, Colors *colors)
{
    if (intermission_screen(game))
        title_screen_colors(colors, game->world, intermission_screen(game));
    else
        game->rules->colors(game, game_overlay(game).area, colors);
}

ScreenPoint cross_hair_centre(Rect view)
{
    return (ScreenPoint){ view.left + view.width / 2, view.top + view.height / 2 - 2 };
}

ScreenPoint cross_hair_pixel(Rect view, int index)
{
    static const ScreenPoint arms[CROSS_HAIR_PIXELS] = { { -2, 0 }, { -1, 0 }, { 1, 0 }, { 2, 0 },
                                                         { 0, -2 }, { 0, -1 }, { 0, 1 }, { 0, 2 } };
    ScreenPoint centre = cross_hair_centre(view);
    return (ScreenPoint){ centre.x + arms[index].x, centre.y + arms[index].y };
}

uint8_t cross_hair_entry(const World *world, const Colors *colors, uint8_t beneath)
{
    static const Rgb black = { 0, 0, 0 }, white = { UINT8_MAX, UINT8_MAX, UINT8_MAX };
    if (world->invert_cross_hair)
        return UINT8_MAX - beneath;
    return colors_nearest(colors, rgb_is_light(colors->palette[beneath]) ? black : white, 0);
}

static void paint_view(Game *game, int32_t moment, const Overlay *overlay, const Colors *colors,
                       uint8_t *pixels)
{
    Viewpoint view;
    const Scene *scene = game_scene(game, moment, &view);
    spans_draw(game->presentation->spans, scene, &view);
    paint_indexed(game->presentation->spans, colors,
                  pixels + overlay->window.top * SCREEN_WIDTH + overlay->window.left, SCREEN_WIDTH);
    lenses_paint(game, moment, colors, pixels);
}

static void paint_cross_hair(const World *world, const Colors *colors, uint8_t *pixels)
{
    for (int i = 0; i < CROSS_HAIR_PIXELS; i++) {
        ScreenPoint at = cross_hair_pixel(world->view, i);
        int index = at.y * SCREEN_WIDTH + at.x;
        if (rect_contains(world->view, at.x, at.y))
            pixels[index] = cross_hair_entry(world, colors, pixels[index]);
    }
}

static void paint_mark(const Mark *mark, Rect view, uint8_t *pixels)
{
    int32_t across = mark->to.x - mark->from.x, down = mark->to.y - mark->from.y;
    int32_t length = max32(max32(abs(across), abs(down)), 1);
    for (int32_t i = 0; i <= length; i++) {
        int32_t x = mark->from.x + (int32_t)round_div(across * i, length);
        int32_t y = mark->from.y + (int32_t)round_div(down * i, length);
        if (rect_contains(view, x, y))
            pixels[y * SCREEN_WIDTH + x] = mark->entry;
    }
}

TopLayer game_top_layer(Game *game, const Colors *colors)
{
    Easel easel = { game, colors, .layer = { 0 } };
    if (intermission_screen(game))
        return easel.layer;
    picture_instruments_paint(&easel);
    inventories_paint(&easel);
    (game->state.talk.open ? talk_box_paint : hint_paint)(&easel);
    return easel.layer;
}

static void lay_over(uint8_t *pixels, const uint8_t *layer, const uint8_t *mask)
{
    for (int i = 0; layer && i < SCREEN_PIXELS; i++)
        if (mask[i])
            pixels[i] = layer[i];
}

void game_paint(Game *game, int32_t moment, bool cross_hair, uint8_t *pixels)
{
    Overlay overlay = game_overlay(game);
    Colors colors;
    colors_resolve(&colors, game->world, overlay.area);
    paint_view(game, moment, &overlay, &colors, pixels);
    if (cross_hair && overlay.cross_hair)
        paint_cross_hair(game->world, &colors, pixels);
    for (int i = 0; i < overlay.mark_count; i++)
        paint_mark(&overlay.marks[i], game->world->view, pixels);
    lay_over(pixels, overlay.pixels, overlay.mask);
    TopLayer top = game_top_layer(game, &colors);
    lay_over(pixels, top.pixels, top.mask);
}
