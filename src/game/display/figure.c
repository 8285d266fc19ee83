/* The player's figure is a copy of a group of the globals area, scaled, turned and stood on the player's
 * feet. It is only ever drawn: nothing bumps into it or hits it. */
#include "figure.h"

#include "../play/game_state.h"
#include "presentation.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/transform.h"

static int32_t pictured_scale(const Game *game)
{
    return area_index_at(game, game->state.snapshot.stance.area_index)->area->scale;
}

/* Copies the members that scripts have not hidden, and returns the box around all, which starts at 0. */
static Box copy_parts(Game *game, int32_t scale)
{
    Figure *figure = &game->presentation->figure;
    figure->parts.count = 0;
    int area_index = find_area_index(&game->index, GLOBALS_AREA);
    if (area_index == NOBODY)
        return (Box){ 0 };
    const Area *area = area_index_at(game, area_index)->area;
    Numbers indices = group_expand(area, &(Numbers){ &game->state.walk_cycle.pose, 1, 1 });
    Box frame = { 0 };
    group_bounds(area, &indices, &frame);
    Box scaled = box_at(vec3(0, 0, 0), vec3_scale(box_size(frame), scale));
    ARRAY_EACH (const int32_t, index, &indices) {
        Object part = area->objects.items[*index];
        object_stretch(&part, frame, scaled);
        if (shape_of(part.type)->body &&
            object_is_there(game, find_object_index(area_index_at(game, area_index), part.id)))
            ARRAY_PUSH(&figure->parts, part);
    }
    ARRAY_FREE(&indices);
    return scaled;
}

static Box turn_right(Figure *figure, Box frame)
{
    Box turned = { frame.min, vec3(frame.max.z, frame.max.y, frame.max.x) };
    ARRAY_EACH (Object, part, &figure->parts)
        shape_reorient(part, orientation_turn(PLUS_Z, PLUS_X), frame, turned);
    return turned;
}

const Scene *figure_scene(Game *game, Vec3 eye)
{
    const Stance *stance = &game->state.snapshot.stance;
    Figure *figure = &game->presentation->figure;
    Box frame = copy_parts(game, pictured_scale(game));
    for (int turns = (stance->rot.y + QUARTER_TURN / 2) / QUARTER_TURN % 4; turns > 0; turns--)
        frame = turn_right(figure, frame);
    int32_t above_feet = game->state.snapshot.eye_height;
    Vec3 corner = vec3_sub(eye, fine_from_units(vec3(frame.max.x / 2, above_feet, frame.max.z / 2)));
    scene_clear(&figure->scene);
    figure->scene.font = game->font;
    ARRAY_EACH (const Object, part, &figure->parts)
        scene_add(&figure->scene, part, vec3_add(corner, fine_from_units(part->pos)), NOBODY);
    return &figure->scene;
}

/* It is solid from half the camera's usual distance, and gone at an eighth. */
int figure_solidity(const Game *game, Vec3 eye, Vec3 camera)
{
    Vec3 way = vec3_sub(camera, eye);
    int64_t distance = square_root((Wide)way.x * way.x + (Wide)way.y * way.y + (Wide)way.z * way.z);
    int64_t usual = (int64_t)game->world->camera_distance * pictured_scale(game) * FINE;
    return clamp32(FULLY_SOLID * (8 * distance - usual) / (3 * usual), 0, FULLY_SOLID);
}
