/* `run`: recorded input at full speed. */
#include "call.h"

#include "vrstudio/formats/picture_output.h"
#include "vrstudio/game/compose.h"

#include <stdio.h>

/* A script that runs away in a loop of REDRAWs or DELAYs shows half a million pictures before it is stopped.
 */
enum { MOST_PICTURES_OF_A_FAULT = 250 };

/* How a recording goes, in calls of game_frame. */
typedef struct {
    int64_t calls, calls_of_finished_frames;
} Rehearsal;

typedef struct {
    const Call *call;
    Game *game;
    Gif *gif; /* NULL unless one is wanted */
    int64_t calls_left_to_film;
    Colors colors;
    uint8_t pixels[SCREEN_PIXELS];
} Run;

static IndexedPicture paint_screen(Run *run, bool cross_hair)
{
    game_paint(run->game, MOMENT_LATEST, cross_hair, run->pixels);
    game_colors(run->game, &run->colors);
    return (IndexedPicture){ SCREEN_WIDTH, SCREEN_HEIGHT, run->pixels, run->colors.palette };
}

static void watch(void *context, const FrameResult *result, const char *trace_line)
{
    Run *run = context;
    if (run->call->options[OPTION_TRACE].text)
        fputs(trace_line, stdout);
    if (run->calls_left_to_film-- > 0 && result->ticks > 0)
        gif_add(run->gif, paint_screen(run, true), result->ticks);
}

static void count_call(void *context, const FrameResult *result, const char *trace_line)
{
    (void)trace_line;
    Rehearsal *rehearsal = context;
    rehearsal->calls++;
    if (result->status == FRAME_FINISHED)
        rehearsal->calls_of_finished_frames = rehearsal->calls;
}

/* Only playing tells a long loop from an endless one, and playing costs little beside painting. */
static int64_t calls_worth_filming(const Call *call, const Recording *recording, const Font *font)
{
    GameProblem problem;
    Rehearsal rehearsal = { 0 };
    Game *game = game_new(&call->world, font, NULL, &problem);
    if (game)
        recording_watch(recording, game, count_call, &rehearsal);
    game_free(game);
    return rehearsal.calls_of_finished_frames + MOST_PICTURES_OF_A_FAULT;
}

static bool play_and_save(Run *run, const Recording *recording)
{
    const char *screenshot = run->call->options[OPTION_SCREENSHOT].text;
    const char *film = run->call->options[OPTION_GIF].text;
    run->gif = film ? gif_new() : NULL;
    recording_watch(recording, run->game, watch, run);

    bool done = complain_of_game(run->call, run->game);
    Error err;
    if (screenshot && !png_save(paint_screen(run, false), screenshot, &err))
        done = complain(screenshot, &err);
    if (film && !gif_save(run->gif, film, &err))
        done = complain(film, &err);
    gif_free(run->gif);
    return done;
}

static bool run_game(const Call *call, const Recording *recording, const Font *font)
{
    GameProblem problem;
    Run run = { .call = call, .game = game_new(&call->world, font, NULL, &problem) };
    if (call->options[OPTION_GIF].text)
        run.calls_left_to_film = calls_worth_filming(call, recording, font);
    bool done = run.game ? play_and_save(&run, recording) : complain_of_script(call, &problem);
    game_free(run.game);
    return done;
}

bool job_run(Call *call)
{
    return with_input_and_font(call, run_game);
}
