/* A trace has a line for each frame in which a variable other than the clock changed, or a sound began. */
#include "vrstudio/game/recording.h"

#include <string.h>

typedef struct {
    Game *game;
    Bytes position;
    int32_t frame;
    int32_t before[VARIABLE_COUNT];
    Numbers sounds; /* started so far in this frame */
    Text line;
} Tracer;

/* Ends the frame's line, which stays empty if nothing changed. */
static void write_line(Tracer *tracer)
{
    const int32_t *variables = game_variables(tracer->game);
    for (int i = 0; i < VARIABLE_COUNT; i++)
        if (game_counts_time_in(tracer->game, i))
            tracer->before[i] = variables[i];
    if (tracer->sounds.count == 0 && memcmp(tracer->before, variables, sizeof tracer->before) == 0)
        return;
    text_print(&tracer->line, "%d:", tracer->frame);
    for (int i = 0; i < VARIABLE_COUNT; i++)
        if (variables[i] != tracer->before[i])
            text_print(&tracer->line, " V%d=%d", i, variables[i]);
    ARRAY_EACH (const int32_t, sound, &tracer->sounds)
        text_print(&tracer->line, " sound=%d", *sound);
    text_print(&tracer->line, "\n");
    memcpy(tracer->before, variables, sizeof tracer->before);
    tracer->sounds.count = 0;
}

/* A load with nothing saved is refused, and play goes on. */
static void serve_position(Tracer *tracer, const FrameResult *result)
{
    if (result->wants_save) {
        tracer->position.count = 0;
        game_save(tracer->game, &tracer->position);
    }
    if (result->wants_load && tracer->position.count > 0)
        game_load(tracer->game, tracer->position.items, (size_t)tracer->position.count, NULL);
}

static bool play_frame(Tracer *tracer, const GameInput *input, Watcher *watcher, void *context)
{
    tracer->frame++;
    FrameResult result;
    do {
        result = game_frame(tracer->game, input);
        for (int i = 0; i < result.sound_count; i++)
            ARRAY_PUSH(&tracer->sounds, result.sounds[i]);
        tracer->line.count = 0;
        if (result.status == FRAME_FINISHED)
            write_line(tracer);
        watcher(context, &result, tracer->line.count ? tracer->line.items : "");
    } while (result.status == FRAME_SUSPENDED);
    serve_position(tracer, &result);
    return result.status == FRAME_FINISHED;
}

static bool next_input(Replay *replay, Game *game, GameInput *input)
{
    const Bytes *position = replay_load(replay);
    if (position)
        game_load(game, position->items, (size_t)position->count, NULL);
    return replay_next(replay, input);
}

bool recording_watch(const Recording *recording, Game *game, Watcher *watcher, void *context)
{
    Tracer tracer = { .game = game };
    bytes_append(&tracer.position, recording->position.items, (size_t)recording->position.count);
    Replay *replay = replay_new(recording);
    game_seed(game, recording->seed);
    bool healthy = !game_fault(game);
    for (GameInput input; healthy && next_input(replay, game, &input);)
        healthy = play_frame(&tracer, &input, watcher, context);
    replay_free(replay);
    ARRAY_FREE(&tracer.position);
    ARRAY_FREE(&tracer.sounds);
    ARRAY_FREE(&tracer.line);
    return healthy;
}

static void append_line(void *trace, const FrameResult *result, const char *line)
{
    (void)result;
    text_append(trace, line, strlen(line));
}

bool recording_trace(const Recording *recording, Game *game, Text *trace)
{
    text_append(trace, "", 0);
    return recording_watch(recording, game, append_line, trace);
}
