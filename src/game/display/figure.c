/* The player's figure is a group of the globals area, scaled, turned and stood on the player's
 * feet. It is only ever drawn: nothing bumps into it or hits it. */
#include "figure.h"

#include "../play/game_state.h"
#include "presentation.h"
#include "snapshot.h"

static int32_t pictured_scale(const Game *game)
{
    return area_index_at(game, game->state.snapshot.stance.area_index)->area->scale;
}

/* Returns the parts of the present frame, hidden or not, in the order that settles ties. */
static Numbers figure_parts(const Game *game)
{
    int globals = find_area_index(&game->index, GLOBALS_AREA);
    int pose = globals == NOBODY
                   ? NOBODY
                   : find_object_index(area_index_at(game, globals), game->state.walk_cycle.pose);
    Numbers parts = pose == NOBODY ? (Numbers){ 0 } : shapes_within(&game->index, pose);
    numbers_sort(&parts);
    return parts;
}

/* Takes the middle of the foot of the parts' box to the player's feet. */
static Affine figure_placing(const Game *game, const Numbers *parts, Vec3 eye, Angle yaw)
{
    Box frame = object_box_at_first(game, parts->items[0]);
    ARRAY_EACH (const int32_t, part, parts)
        frame = box_union(frame, object_box_at_first(game, *part));
    Vec3 foot = vec3(frame.min.x + frame.max.x, 2 * frame.min.y, frame.min.z + frame.max.z);
    Affine placing = affine_shifted(&affine_none, vec3_scale(foot, -1), 2);
    Affine scaling =
        affine_scaling(vec3_scale(vec3(FULL_SCALE, FULL_SCALE, FULL_SCALE), pictured_scale(game)));
    Affine turn = affine_turn(vec3(0, (int32_t)round_div((int64_t)yaw * FULL_TURN, ANGLE_TURN), 0));
    placing = affine_then(&placing, &scaling);
    placing = affine_then(&placing, &turn);
    eye.y -= game->state.snapshot.eye_height * FINE;
    return affine_shifted(&placing, eye, FINE);
}

const Scene *figure_scene(Game *game, Vec3 eye, Angle yaw)
{
    Scene *scene = &game->presentation->figure;
    scene_clear(scene);
    snapshot_equip(game, scene);
    Numbers parts = figure_parts(game);
    Affine placing = parts.count ? figure_placing(game, &parts, eye, yaw) : affine_none;
    ARRAY_EACH (const int32_t, index, &parts) {
        const Script *part = script_at(game, *index);
        Affine turn = part->turn ? affine_then(part->turn, &placing) : placing;
        if (!shape_of(part->object->type)->body || !object_is_there(game, *index))
            continue;
        scene_add_turned(scene, part->object, fine_from_units(part->pos), &turn, NOBODY);
        scene->items.items[scene->items.count - 1].costume = object_state(game, *index)->costume;
    }
    ARRAY_FREE(&parts);
    return scene;
}

/* It is solid from half the camera's usual distance, and gone at an eighth. */
int figure_solidity(const Game *game, Vec3 eye, Vec3 camera)
{
    Vec3 way = vec3_sub(camera, eye);
    int64_t distance = square_root((Wide)way.x * way.x + (Wide)way.y * way.y + (Wide)way.z * way.z);
    int64_t usual = (int64_t)game->world->camera_distance * pictured_scale(game) * FINE;
    return clamp32(FULLY_SOLID * (8 * distance - usual) / (3 * usual), 0, FULLY_SOLID);
}
