#include "reports.h"

#include "game_state.h"

void game_suspend(Game *game, int32_t ticks)
{
    game->result.status = FRAME_SUSPENDED;
    game->result.ticks = ticks;
}

void game_stop(Game *game, RecordRef ref, const Error *error)
{
    game->fault = problem_in(game->world, ref, error);
    game->result.status = FRAME_FAULTED;
}

const GameProblem *game_fault(const Game *game)
{
    return game->result.status == FRAME_FAULTED ? &game->fault : NULL;
}

static bool is_about(const GameProblem *report, RecordRef ref, const Error *error)
{
    return report->ref.kind == ref.kind && report->ref.area == ref.area && report->ref.index == ref.index &&
           report->error.line == error->line && report->error.column == error->column;
}

void game_add_report(Game *game, RecordRef ref, const Error *error)
{
    ARRAY_EACH (const GameProblem, report, &game->reports)
        if (is_about(report, ref, error))
            return;
    if (game->reports.count < MOST_REPORTS)
        ARRAY_PUSH(&game->reports, problem_in(game->world, ref, error));
}

const GameProblem *game_report(const Game *game, int index)
{
    return index >= 0 && index < game->reports.count ? &game->reports.items[index] : NULL;
}
