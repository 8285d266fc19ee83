/* The player as a Body in the present area, and the sounds, events and variables that its moves bring. */
#include "player.h"

#include "../cameras/walk_cycle.h"
#include "../collision/area_solids.h"
#include "../collision/sweep.h"
#include "../display/presentation.h"
#include "../play/game_state.h"
#include "variables.h"
#include "view.h"

enum { CROUCHED_HEIGHT = 64 };

Body player_body(const Game *game)
{
    const Player *player = &game->state.player;
    Body body = body_new(game->world, current_area(game), player->mode, player->stance.eye);
    body.height = player->height;
    return body;
}

static int32_t allowed_height(const World *world, int32_t base_height)
{
    return clamp32(base_height, CROUCHED_HEIGHT, max32(world->tallest, world->height));
}

static void face(Stance *stance, Vec3 degrees)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        stance->rot.axis[axis] = rotation_from_degrees(degrees.axis[axis]);
}

static void enter_area(Game *game, int area_index)
{
    Player *player = &game->state.player;
    player->stance.area_index = area_index;
    player->base_height = allowed_height(game->world, player->base_height);
    player->height = player->base_height * current_area(game)->scale;
    game->presentation->cut_due = true;
    scene_changed(game);
}

void player_enter_at(Game *game, int area_index, const Entrance *entrance)
{
    Player *player = &game->state.player;
    enter_area(game, area_index);
    if (!entrance)
        return;
    player->stance.eye = entrance->pos;
    player->stance.eye.y += body_eye_height(player->mode, player->height);
    face(&player->stance, entrance->rot);
}

void player_enter(Game *game, int area_index, int32_t entrance)
{
    player_enter_at(game, area_index, area_entrance(area_index_at(game, area_index)->area, entrance));
}

void player_start_at(Game *game, const GameStart *start)
{
    Player *player = &game->state.player;
    enter_area(game, find_area_index(&game->index, start->area));
    player->stance.eye = within_area(start->eye);
    face(&player->stance, start->rot);
    if (player->mode == MODE_WALK)
        player->stance.eye.y =
            support_under(solids_here(game), player->stance.eye).top + player->height + BODY_MARGIN;
}

/* Returns whether it was further than is safe. */
static bool count_fall(Game *game, int32_t drop)
{
    int32_t excess = drop / current_area(game)->scale - min32(game->world->safe_fall, AREA_SIZE);
    system_add(game, V_EXCESS_FALL, max32(excess, 0));
    return excess > 0;
}

static void feel(Game *game, const Move *move)
{
    static const int32_t sounds[] = {
        [MOVE_BUMPED] = SOUND_BUMP, [MOVE_CLIMBED] = SOUND_CLIMB, [MOVE_FELL] = SOUND_FALL
    };
    for (int i = 0; i < move->touched_count; i++)
        solid_touch(game, move->touched[i]);
    if (move->outcome != MOVE_FREE)
        game->state.snapshot.pending_sound =
            count_fall(game, move->drop) ? SOUND_HARD_FALL : sounds[move->outcome];
}

/* Standing up is tried as a flyer's move of the eye. Returns whether there was room. */
static bool change_height(Game *game, int32_t change)
{
    Player *player = &game->state.player;
    int32_t base_height = allowed_height(game->world, player->base_height + change);
    int32_t height = base_height * current_area(game)->scale;
    Vec3 lift = vec3(0, height - player->height, 0);
    Vec3 eye = vec3_add(player->stance.eye, lift);
    if (change > 0 || lift.y > 0) {
        Body head = { .eye = player->stance.eye, .mode = MODE_FLY1 };
        Move move = body_move(&head, solids_here(game), lift);
        feel(game, &move);
        if (move.outcome != MOVE_FREE || !vec3_equal(head.eye, eye))
            return false;
    }
    player->base_height = base_height;
    player->height = height;
    player->stance.eye = eye;
    return true;
}

/* Touches what is passable in the body, and on its way from where the eye was. */
static void brush_past(Game *game, const Body *body, Vec3 eye_before)
{
    Box way = box_union(box_between(body_point(body), body->eye), box_of_point(eye_before));
    for (SolidSearch near = solids_passed(solids_here(game), way); solids_next(&near);)
        solid_touch(game, near.index);
}

void player_step(Game *game, Action action, int32_t length)
{
    Player *player = &game->state.player;
    Vec3 displacement = body_step(player->mode, player->stance.rot, action, length);
    if (player->mode == MODE_WALK && action >= ACTION_RISE) {
        game->state.snapshot.rebuild_due |= change_height(game, displacement.y);
        return;
    }
    Body body = player_body(game);
    Move move = body_move(&body, solids_here(game), displacement);
    if (player->mode == MODE_WALK)
        walk_cycle_step(game, vec3_sub(body.eye, player->stance.eye));
    brush_past(game, &body, player->stance.eye);
    player->stance.eye = body.eye;
    feel(game, &move);
    game->state.snapshot.rebuild_due = true;
}

static Move drop(Game *game)
{
    Body body = player_body(game);
    Move move = body_settle(&body, solids_here(game));
    game->state.player.stance.eye = body.eye;
    return move;
}

void player_set_height(Game *game, int32_t height)
{
    if (height == 0)
        return;
    game->state.player.height = height;
    game->state.player.base_height = clamp32(height / current_area(game)->scale, INT16_MIN, INT16_MAX);
}

void player_select_mode(Game *game)
{
    Player *player = &game->state.player;
    Body body = player_body(game);
    body_change_mode(&body, solids_here(game), player->chosen_mode);
    player->mode = body.mode;
    player->stance.eye = body.eye;
    player_set_height(game, body.height);
    game->state.snapshot.rebuild_due = true;
    if (player->mode == MODE_WALK) {
        Move move = drop(game);
        feel(game, &move);
    }
}

static void feel_surroundings(Game *game)
{
    Body body = player_body(game);
    brush_past(game, &body, body.eye);
    int solid = solid_around(solids_here(game), body_point(&body), body.eye.y);
    if (solid != NO_SOLID) {
        solid_touch(game, solid);
        system_add(game, V_FRAMES_CRUSHED, 1);
    }
}

void player_settle(Game *game)
{
    Player *player = &game->state.player;
    if (player->settling_due && player->mode == MODE_WALK)
        count_fall(game, drop(game).drop);
    player->settling_due = false;
    if (player->mode != MODE_FLY2)
        feel_surroundings(game);
}
