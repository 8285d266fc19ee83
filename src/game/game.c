/* A game's making and freeing, and its outside. What happens in a frame is up to the edition's Rules. */
#include "collision/area_solids.h"
#include "display/instruments.h"
#include "display/intermission.h"
#include "display/presentation.h"
#include "display/reset.h"
#include "input/keys.h"
#include "play/game_state.h"
#include "play/lists.h"
#include "vrstudio/world/edition.h"

const Rules *world_rules(const World *world)
{
    return edition_is_8_bit(world->edition) ? &kit8_rules : &kit16_rules;
}

static void make_state(Game *game)
{
    record_init(&state_record, &game->state);
    game_size_lists(game);
    screen_begin(game);
    views_reset(game);
    game->rules->prepare(game);
}

Game *game_new(const World *world, const Font *font, const GameStart *start, GameProblem *problem)
{
    Game *game = memory_new(sizeof *game);
    game->world = world;
    game->rules = world_rules(world);
    game->font = font;
    game->area_solids = area_solids_new();
    game->presentation = presentation_new();
    if (!world_index_make(&game->index, world, problem)) {
        game_free(game);
        return NULL;
    }
    game->has_start = start && world_area(world, start->area);
    if (game->has_start)
        game->start = *start;
    ARRAY_RESIZE(&game->members, game->index.animator_count);
    ARRAY_RESIZE(&game->presentation->earlier_offsets, game->index.object_count);
    keys_bind(game);
    make_state(game);
    intermission_begin(game);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    world_index_free(&game->index);
    record_free(&state_record, &game->state);
    ARRAY_EACH (Numbers, members, &game->members)
        ARRAY_FREE(members);
    ARRAY_FREE(&game->members);
    hinges_free(&game->hinges);
    ARRAY_FREE(&game->is_waiting);
    area_solids_free(game->area_solids);
    presentation_free(game->presentation);
    ARRAY_EACH (Route, route, &game->routes)
        ARRAY_FREE(&route->milestones);
    ARRAY_FREE(&game->routes);
    ARRAY_FREE(&game->sounds);
    ARRAY_FREE(&game->reports);
    free(game);
}

void game_seed(Game *game, uint32_t seed)
{
    game->state.chance = seed;
}

FrameResult game_frame(Game *game, const GameInput *input)
{
    if (game_fault(game))
        return (FrameResult){ .status = FRAME_FAULTED };
    game->result = (FrameResult){ .status = FRAME_FINISHED };
    game->sounds.count = 0;
    game->presentation->changed = false;
    if (!intermission_play(game, input))
        game->rules->play(game, input);
    if (!intermission_screen(game))
        game->state.ticks_played += game->result.ticks;
    intermission_follow(game);
    game->result.sounds = game->sounds.items;
    game->result.sound_count = game->sounds.count;
    return game->result;
}

bool game_counts_time_in(const Game *game, int32_t variable)
{
    const Edition *edition = world_edition(game->world);
    return variable >= edition->first_clock && variable <= edition->last_clock;
}

const int32_t *game_variables(const Game *game)
{
    return game->state.variables;
}
