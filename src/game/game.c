/* A game's making and freeing, and its outside. What happens in a frame is up to the edition's Rules. */
#include "views/views.h"

#include "vrstudio/world/edition.h"

const Rules *world_rules(const World *world)
{
    return world_has(world, KIT_16) ? &kit16_rules : &kit8_rules;
}

void game_size_lists(Game *game)
{
    State *state = &game->state;
    ARRAY_RESIZE(&state->objects, game->roster.object_count);
    ARRAY_RESIZE(&state->animators, game->roster.animator_count);
    ARRAY_RESIZE(&state->loops, game->roster.loop_count);
    ARRAY_RESIZE(&state->lights, game->roster.rooms.count);
    ARRAY_EACH (int32_t, counter, &state->loops)
        *counter = LOOP_NEVER_RUN;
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
    if (!roster_make(&game->roster, world, problem)) {
        game_free(game);
        return NULL;
    }
    game->has_start = start && world_area(world, start->area);
    if (game->has_start)
        game->start = *start;
    ARRAY_RESIZE(&game->members, game->roster.animator_count);
    ARRAY_RESIZE(&game->showing.earlier_offsets, game->roster.object_count);
    game->showing.spans = spans_new();
    keys_bind(game);
    make_state(game);
    interval_begin(game);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    roster_free(&game->roster);
    record_free(&state_record, &game->state);
    solids_free(&game->stage.solids);
    ARRAY_FREE(&game->stage.places);
    ARRAY_EACH (Numbers, members, &game->members)
        ARRAY_FREE(members);
    ARRAY_FREE(&game->members);
    ARRAY_FREE(&game->is_waiting);
    ARRAY_FREE(&game->showing.earlier_offsets);
    ARRAY_FREE(&game->showing.marks);
    scene_free(&game->showing.scene);
    scene_free(&game->showing.elsewhere);
    scene_free(&game->showing.figure.scene);
    ARRAY_FREE(&game->showing.figure.parts);
    ARRAY_FREE(&game->showing.lens_picture);
    spans_free(game->showing.spans);
    ARRAY_EACH (Route, route, &game->routes)
        ARRAY_FREE(&route->milestones);
    ARRAY_FREE(&game->routes);
    ARRAY_FREE(&game->sounds);
    ARRAY_FREE(&game->reports);
    free(game);
}

void game_reindex(Game *game)
{
    game->stage.room = NOBODY;
    ARRAY_EACH (Numbers, members, &game->members)
        members->count = 0;
    for (int object = 0; object < game->roster.object_count; object++)
        if (object_state(game, object)->animator != NOBODY)
            ARRAY_PUSH(animator_members(game, object_state(game, object)->animator), object);
    game->is_waiting.count = 0;
    ARRAY_RESIZE(&game->is_waiting, game->roster.scripts.count);
    ARRAY_EACH (const Thread, thread, &game->state.waiting)
        if (thread->origin != NOBODY)
            game->is_waiting.items[thread->origin] = true;
}

FrameResult game_frame(Game *game, const GameInput *input)
{
    if (game_fault(game))
        return (FrameResult){ .status = FRAME_FAULTED };
    game->result = (FrameResult){ .status = FRAME_FINISHED };
    game->sounds.count = 0;
    game->showing.changed = false;
    if (!interval_play(game, input))
        game->rules->play(game, input);
    if (!interval_card(game))
        game->state.ticks_played += game->result.ticks;
    interval_follow(game);
    game->result.sounds = game->sounds.items;
    game->result.sound_count = game->sounds.count;
    return game->result;
}

void game_suspend(Game *game, int32_t ticks)
{
    game->result.status = FRAME_SUSPENDED;
    game->result.ticks = ticks;
}

void game_stop(Game *game, Place place, const Error *error)
{
    game->fault = problem_in(game->world, place, error);
    game->result.status = FRAME_FAULTED;
}

const GameProblem *game_fault(const Game *game)
{
    return game->result.status == FRAME_FAULTED ? &game->fault : NULL;
}

static bool is_about(const GameProblem *report, Place place, const Error *error)
{
    return report->place.kind == place.kind && report->place.area == place.area &&
           report->place.index == place.index && report->error.line == error->line &&
           report->error.column == error->column;
}

void game_add_report(Game *game, Place place, const Error *error)
{
    ARRAY_EACH (const GameProblem, report, &game->reports)
        if (is_about(report, place, error))
            return;
    if (game->reports.count < MOST_REPORTS)
        ARRAY_PUSH(&game->reports, problem_in(game->world, place, error));
}

const GameProblem *game_report(const Game *game, int index)
{
    return index >= 0 && index < game->reports.count ? &game->reports.items[index] : NULL;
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
