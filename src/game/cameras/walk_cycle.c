/* The player's walk, measured by distance: it times the footsteps, the head bob and the figure's frames. */
#include "walk_cycle.h"

#include "../play/game_state.h"
#include "chase.h"

static int32_t stride_of(const Game *game)
{
    return game->world->stride * current_area(game)->scale;
}

/* A foot comes down in the middle of each stride, where the head is lowest. */
void walk_cycle_step(Game *game, Vec3 way)
{
    WalkCycle *walk_cycle = &game->state.walk_cycle;
    int32_t length = (int32_t)square_root((Wide)way.x * way.x + (Wide)way.z * way.z);
    int32_t stride = stride_of(game);
    if (game->world->footstep && (walk_cycle->walked + stride / 2) % stride + length >= stride)
        ARRAY_PUSH(&game->sounds, game->world->footstep);
    walk_cycle->walked = (walk_cycle->walked + length) % (2 * stride);
    walk_cycle->stepped |= length > 0;
}

static int32_t dip_of(const Game *game)
{
    int32_t stride = stride_of(game), deepest = game->world->head_bob * current_area(game)->scale;
    Angle phase = (Angle)((int64_t)game->state.walk_cycle.walked * ANGLE_TURN / stride);
    return (int32_t)round_div(deepest * ((int64_t)TRIG_ONE - angle_cos(phase)), 2 * (int64_t)TRIG_ONE);
}

static int count_frames(const int32_t frames[FIGURE_FRAMES], int32_t given[FIGURE_FRAMES])
{
    int count = 0;
    for (int i = 0; i < FIGURE_FRAMES; i++)
        if (frames[i])
            given[count++] = frames[i];
    return count;
}

static int32_t pose_of(const Game *game)
{
    const WalkCycle *walk_cycle = &game->state.walk_cycle;
    int32_t frames[FIGURE_FRAMES];
    int count = walk_cycle->stepped ? count_frames(game->world->walking, frames) : 0;
    if (count)
        return frames[(int64_t)walk_cycle->walked * count / stride_of(game) / 2 % count];
    count = count_frames(game->world->standing, frames);
    return count ? frames[walk_cycle->stood / STANDING_TICKS % count] : game->world->figure;
}

void walk_cycle_advance(Game *game)
{
    const World *world = game->world;
    WalkCycle *walk_cycle = &game->state.walk_cycle;
    if (!world->figure && !world->head_bob)
        return;
    walk_cycle->stood =
        walk_cycle->stepped ? 0 : (walk_cycle->stood + world->ticks_per_frame) % LONGEST_STAND;
    walk_cycle->dip = walk_cycle->stepped ? dip_of(game) : walk_cycle->dip / 2;
    walk_cycle->pose = pose_of(game);
    walk_cycle->stepped = false;
    chase_ease(game);
    game->state.snapshot.moved = true;
}
