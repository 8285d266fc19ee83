/* A look is all that goes into a picture, as bytes. Comparing two costs far less than drawing one, and unlike
 * a flag that each command would have to set, it cannot be forgotten. */
#include "../play/game_state.h"
#include "lenses.h"

#include <stddef.h>

#define NOTE(look, value) bytes_append(look, &(value), sizeof(value))

static bool is_animation(const Scene *scene, int32_t picture)
{
    const Bitmap *bitmap = picture && scene->pictures ? bitmap_find(scene->pictures, picture) : NULL;
    return bitmap && bitmap_frames(bitmap) > 1;
}

static bool is_animated(const Scene *scene, const SceneItem *item)
{
    ARRAY_EACH (const Skin, skin, &item->object->skins)
        if (is_animation(scene, skin->picture))
            return true;
    return is_animation(scene, item->costume.picture);
}

static void note_items(Bytes *look, const Scene *scene)
{
    _Static_assert(sizeof(SceneItem) == offsetof(SceneItem, costume) + sizeof(Costume), "It has no padding");
    bytes_append(look, scene->items.items, (size_t)scene->items.count * sizeof(SceneItem));
    bool animated = false;
    ARRAY_EACH (const SceneItem, item, &scene->items) {
        if (item->turn)
            NOTE(look, scene->turns.items[item->turn - 1]);
        animated = animated || (scene->pictures && scene->pictures->count && is_animated(scene, item));
    }
    if (animated)
        NOTE(look, scene->time);
}

static void note_view(Bytes *look, const Scene *scene, const Viewpoint *view)
{
    const int32_t facts[] = { view->pitch, view->yaw, view->roll, scene->light, scene->solidity };
    NOTE(look, facts);
    NOTE(look, view->eye);
    note_items(look, scene);
    if (scene->figure)
        note_items(look, scene->figure);
}

static void note_layer(Bytes *look, const uint8_t *pixels, const uint8_t *mask)
{
    bytes_append(look, pixels, pixels ? SCREEN_PIXELS : 0);
    bytes_append(look, mask, pixels ? SCREEN_PIXELS : 0);
}

static void note_overlay(Bytes *look, Game *game)
{
    Overlay overlay = game_overlay(game);
    const int32_t facts[] = { overlay.area->id, overlay.cross_hair, overlay.title_screen, overlay.talking };
    NOTE(look, facts);
    for (int i = 0; i < overlay.mark_count; i++)
        bytes_append(look, &overlay.marks[i], offsetof(Mark, entry) + sizeof overlay.marks->entry);
    note_layer(look, overlay.pixels, overlay.mask);

    Colors colors = { 0 };
    game_colors(game, &colors);
    NOTE(look, colors);
    TopLayer top = game_top_layer(game, &colors);
    note_layer(look, top.pixels, top.mask);
}

void game_note_look(Game *game, Bytes *look)
{
    Viewpoint view;
    Scene scene = *game_scene(game, MOMENT_LATEST, &view);
    note_view(look, &scene, &view);
    for (int index = 0; index < game->world->instruments.count; index++)
        if (lens_view(game, index, &scene, &view))
            note_view(look, &scene, &view);
    note_overlay(look, game);
}
