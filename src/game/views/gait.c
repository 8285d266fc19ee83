/* The player's walk, measured by distance: it times the footsteps, the head bob and the figure's frames. */
#include "views.h"

static int32_t stride_of(const Game *game)
{
    return game->world->stride * current_area(game)->scale;
}

/* A foot comes down in the middle of each stride, where the head is lowest. */
void gait_step(Game *game, Vec3 way)
{
    Gait *gait = &game->state.gait;
    int32_t length = (int32_t)square_root((Wide)way.x * way.x + (Wide)way.z * way.z);
    int32_t stride = stride_of(game);
    if (game->world->footstep && (gait->walked + stride / 2) % stride + length >= stride)
        ARRAY_PUSH(&game->sounds, game->world->footstep);
    gait->walked = (gait->walked + length) % (2 * stride);
    gait->stepped |= length > 0;
}

static int32_t dip_of(const Game *game)
{
    int32_t stride = stride_of(game), deepest = game->world->head_bob * current_area(game)->scale;
    Angle phase = (Angle)((int64_t)game->state.gait.walked * ANGLE_TURN / stride);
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
    const Gait *gait = &game->state.gait;
    int32_t frames[FIGURE_FRAMES];
    int count = gait->stepped ? count_frames(game->world->walking, frames) : 0;
    if (count)
        return frames[(int64_t)gait->walked * count / stride_of(game) / 2 % count];
    count = count_frames(game->world->standing, frames);
    return count ? frames[gait->stood / STANDING_TICKS % count] : game->world->figure;
}

void gait_advance(Game *game)
{
    const World *world = game->world;
    Gait *gait = &game->state.gait;
    if (!world->figure && !world->head_bob)
        return;
    gait->stood = gait->stepped ? 0 : (gait->stood + world->ticks_per_frame) % LONGEST_STAND;
    gait->dip = gait->stepped ? dip_of(game) : gait->dip / 2;
    gait->pose = pose_of(game);
    gait->stepped = false;
    boom_ease(game);
    game->state.picture.moved = true;
}
