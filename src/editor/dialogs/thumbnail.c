#include "thumbnail.h"

#include "vrstudio/game/compose.h"
#include "vrstudio/render/paint.h"
#include "vrstudio/world/pieces.h"

enum { PITCH = 10, FIELD_OF_VIEW = 40 };

static Viewpoint viewpoint_round(Box box, int32_t turn)
{
    Vec3 size = box_size(box);
    int64_t diagonal = square_root((Wide)size.x * size.x + (Wide)size.y * size.y + (Wide)size.z * size.z);
    Viewpoint view =
        viewpoint_at(box_centre(box), vec3(PITCH, turn, 0),
                     lens_natural(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, FIELD_OF_VIEW, SQUARE_PIXELS));
    view.eye = vec3_add(view.eye, viewpoint_step(&view, vec3(0, 0, (int32_t)(-diagonal * FINE * 7 / 4))));
    return view;
}

void thumbnail_of_piece(const World *piece, const Font *font, int32_t turn, uint32_t *pixels)
{
    Scene scene = { .horizon = true,
                    .sky = RAMP_SHADE(RAMP_SKY, 4),
                    .ground = RAMP_SHADE(RAMP_GRASS, 6),
                    .font = font,
                    .pictures = &piece->pictures };
    Contents contents = area_contents(piece, piece->areas.items);
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (!occupant->invisible)
            scene_add_occupant(&scene, occupant, 0);
    contents_free(&contents);
    Viewpoint view = viewpoint_round(piece_bounds(piece), turn);
    Colors colors;
    colors_resolve(&colors, piece, piece->areas.items);
    Spans *spans = spans_new();
    spans_draw(spans, &scene, &view);
    paint_rgb(spans, &colors, pixels, THUMBNAIL_WIDTH);
    spans_free(spans);
    scene_free(&scene);
}

void thumbnail_of_game(const World *world, const Font *font, uint32_t *pixels)
{
    GameProblem problem;
    Game *game = game_new(world, font, NULL, &problem);
    if (!game)
        return;
    game_frame(game, &(GameInput){ 0 });
    uint8_t *screen = memory_new(SCREEN_PIXELS);
    game_paint(game, MOMENT_LATEST, false, screen);
    Colors colors;
    game_colors(game, &colors);
    for (int y = 0; y < THUMBNAIL_HEIGHT; y++)
        for (int x = 0; x < THUMBNAIL_WIDTH; x++)
            *pixels++ =
                rgb_pixel(colors.palette[screen[y * SCREEN_HEIGHT / THUMBNAIL_HEIGHT * SCREEN_WIDTH + x]]);
    free(screen);
    game_free(game);
}
