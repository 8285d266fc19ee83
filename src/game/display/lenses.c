/* A lens is a second view. Like the first it shows through a hole in the screen's mask, so the cross-hair,
 * shots and text lie over it. Its outline keeps to the test screen's pixels, however fine its picture. */
#include "lenses.h"

#include "../play/game_state.h"
#include "presentation.h"
#include "snapshot.h"
#include "vrstudio/game/body.h"
#include "vrstudio/render/paint.h"

/* The test screen at any size, as palette entries or else as colours. */
typedef struct {
    int32_t width, height;
    uint8_t *entries;
    uint32_t *pixels;
} Target;

static bool is_shown(const Game *game, int index)
{
    return game->world->instruments.items[index].type == INSTRUMENT_LENS &&
           game->state.screen.lenses.items[index];
}

/* The mask over the view is left to screen_wipe_view. */
static void set_mask(Game *game, const Instrument *lens, bool covered)
{
    Rect rect = lens_rect(lens);
    for (int32_t y = rect.top; y < rect.top + rect.height; y++)
        for (int32_t x = rect.left; x < rect.left + rect.width; x++)
            if (lens_has_pixel(lens, 0, x, y) && !rect_contains(game->world->view, x, y))
                game->state.screen.mask.items[y * SCREEN_WIDTH + x] = covered;
}

void lens_show(Game *game, int index, bool shown)
{
    const Instrument *instruments = game->world->instruments.items;
    if (instruments[index].type != INSTRUMENT_LENS || is_shown(game, index) == shown)
        return;
    game->state.screen.lenses.items[index] = shown;
    set_mask(game, &instruments[index], !shown);
    for (int other = 0; !shown && other < game->world->instruments.count; other++)
        if (is_shown(game, other) && rects_overlap(instruments[other].rect, instruments[index].rect))
            set_mask(game, &instruments[other], false);
}

static Lens zoomed(Lens view, const Instrument *lens)
{
    Rect rect = lens_rect(lens);
    return (Lens){ .width = rect.width,
                   .height = rect.height,
                   .focal_x = clamp32((int64_t)view.focal_x * lens->zoom / USUAL_ZOOM, 1, INT32_MAX),
                   .focal_y = clamp32((int64_t)view.focal_y * lens->zoom / USUAL_ZOOM, 1, INT32_MAX),
                   .centre_x = rect.width * SUBPIXELS / 2,
                   .centre_y = rect.height * SUBPIXELS / 2 };
}

/* Nothing moves in an area that the player is not in, so there is nothing to interpolate. */
static Scene scene_elsewhere(Game *game, int area_index)
{
    Scene *scene = &game->presentation->elsewhere;
    scene_clear(scene);
    snapshot_set_area(game, scene, area_index);
    ARRAY_EACH (const int32_t, index, &area_index_at(game, area_index)->objects)
        if (object_is_there(game, *index) && object_design(game, *index)->type != OBJECT_SENSOR)
            snapshot_add_object(game, scene, *index, fine_from_units(object_state(game, *index)->offset));
    return *scene;
}

/* A camera that is missing shows a blank. */
static void look_from_camera(Game *game, const Instrument *lens, Scene *scene, Viewpoint *view)
{
    int area_index = find_area_index(&game->index, lens->area);
    const Entrance *entrance =
        area_index == NOBODY ? NULL : area_entrance(area_index_at(game, area_index)->area, lens->entrance);
    if (!entrance) {
        *scene = (Scene){ 0 };
        return;
    }
    int32_t height = entrance_eye_height(game->world, area_index_at(game, area_index)->area);
    *view = viewpoint_at(vec3_add(entrance->pos, vec3(0, height, 0)), entrance->rot, view->lens);
    scene->solidity = FULLY_SOLID;
    if (area_index != game->state.snapshot.stance.area_index)
        *scene = scene_elsewhere(game, area_index);
}

/* Returns a scene that borrows everything. A sight looks from the camera, to agree with the cross-hair. */
static Scene lens_scene(Game *game, const Instrument *lens, int32_t moment, Viewpoint *view)
{
    Scene scene = *game_scene(game, moment, view);
    scene.solidity = 0;
    view->lens = zoomed(view->lens, lens);
    if (lens->looks == LOOKS_FROM_CAMERA) {
        look_from_camera(game, lens, &scene, view);
    } else if (lens->looks == LOOKS_BEHIND) {
        Viewpoint eye = snapshot_eye(game, moment);
        *view = (Viewpoint){ eye.eye, (Angle)-eye.pitch, (Angle)(eye.yaw + ANGLE_HALF), (Angle)-eye.roll,
                             view->lens };
    }
    return scene;
}

bool lens_view(Game *game, int index, Scene *scene, Viewpoint *view)
{
    if (is_shown(game, index))
        *scene = lens_scene(game, &game->world->instruments.items[index], MOMENT_LATEST, view);
    return is_shown(game, index);
}

bool lenses_pick(Game *game, ScreenPoint pixel, int *object)
{
    for (int index = game->world->instruments.count; index--;) {
        const Instrument *lens = &game->world->instruments.items[index];
        if (!is_shown(game, index) || lens->looks != LOOKS_AHEAD ||
            !lens_has_pixel(lens, 0, pixel.x, pixel.y))
            continue;
        Viewpoint view;
        Scene scene = lens_scene(game, lens, MOMENT_LATEST, &view);
        Hit hit;
        bool found = scene_pick(&scene, &view, pixel.x - lens->rect.left, pixel.y - lens->rect.top, &hit);
        *object = found ? hit.tag : NOBODY;
        return true;
    }
    return false;
}

static Rect on_target(const Target *target, Rect rect)
{
    return rect_resized(rect, SCREEN_WIDTH, SCREEN_HEIGHT, target->width, target->height);
}

/* Copies the part of the lens's picture in one pixel of the test screen. A mirror's is turned over. */
static void copy_pixel(const Target *target, const Instrument *lens, ScreenPoint at, const uint8_t *snapshot,
                       const Colors *colors)
{
    Rect whole = on_target(target, lens_rect(lens)), part = on_target(target, (Rect){ at.x, at.y, 1, 1 });
    bool rim = !lens_has_pixel(lens, 1, at.x, at.y);
    for (int32_t y = part.top; y < part.top + part.height; y++)
        for (int32_t x = part.left; x < part.left + part.width; x++) {
            int32_t column = lens->looks == LOOKS_BEHIND ? whole.left + whole.width - 1 - x : x - whole.left;
            uint8_t entry = rim ? lens->ink : snapshot[(y - whole.top) * whole.width + column];
            if (target->entries)
                target->entries[y * target->width + x] = entry;
            else
                target->pixels[y * target->width + x] = rgb_pixel(colors->palette[entry]);
        }
}

static void paint_lens(Game *game, const Instrument *lens, int32_t moment, const Colors *colors,
                       const Target *target)
{
    Presentation *presentation = game->presentation;
    Rect rect = lens_rect(lens), whole = on_target(target, rect);
    Viewpoint view;
    Scene scene = lens_scene(game, lens, moment, &view);
    view.lens = lens_resized(view.lens, whole.width, whole.height);
    ARRAY_RESIZE(&presentation->lens_picture, whole.width * whole.height);
    spans_draw(presentation->spans, &scene, &view);
    paint_indexed(presentation->spans, colors, presentation->lens_picture.items, whole.width);
    for (int32_t y = rect.top; y < rect.top + rect.height; y++)
        for (int32_t x = rect.left; x < rect.left + rect.width; x++)
            if (lens_has_pixel(lens, 0, x, y))
                copy_pixel(target, lens, (ScreenPoint){ x, y }, presentation->lens_picture.items, colors);
}

static void paint_all(Game *game, int32_t moment, const Colors *colors, const Target *target)
{
    for (int index = 0; index < game->world->instruments.count; index++) {
        const Instrument *lens = &game->world->instruments.items[index];
        if (is_shown(game, index) && rects_overlap(lens->rect, WHOLE_SCREEN))
            paint_lens(game, lens, moment, colors, target);
    }
}

void lenses_paint(Game *game, int32_t moment, const Colors *colors, uint8_t *pixels)
{
    paint_all(game, moment, colors, &(Target){ SCREEN_WIDTH, SCREEN_HEIGHT, .entries = pixels });
}

void game_paint_lenses(Game *game, int32_t moment, const Colors *colors, uint32_t *pixels, int32_t width,
                       int32_t height)
{
    paint_all(game, moment, colors, &(Target){ width, height, .pixels = pixels });
}
