/* Memory runs out at each allocation of some play in turn, in a child process, which stores in a folder. */
#include "../../src/app/jobs/safekeeping.h"
#include "support/scarcity.h"
#include "support/session_rig.h"
#include "vrstudio/formats/file.h"
#include "vrstudio/platform/reserve.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ENDED = EXIT_FAILURE, FINISHED = 10, PAUSED };
enum { FRAMES_FINISHED = 40, OLD_FRAMES = 3, NEW_FRAMES = 6 };

static Rig rig;
static Folder folder;

static bool store_in_folder(void *context, const char *name, const Bytes *position, Error *err)
{
    (void)context;
    return file_save(folder_path(&folder, strstr(name, "-continue") ? "continue" : "other"), position->items,
                     (size_t)position->count, SAVE_PLAIN, err);
}

static void pass_a_frame(void)
{
    safekeeping_watch();
    rig_pass(&rig, FRAME);
}

/* The script asks for memory between its two counts, so a game that was saved there would show it. */
static int set_up(void **state)
{
    (void)state;
    folder = folder_new();
    rig = rig_new("classic", "PRINT (\"Walking\",1) ADDVAR (1,V40)");
    ARRAY_PUSH(&rig.world.instruments, (Instrument){ .type = INSTRUMENT_TEXT, .rect = { 0, 170, 80, 8 } });
    rig.fake->host.store_position = store_in_folder;
    rig_start(&rig, (SessionOptions){ 0 });
    rig_hold(&rig, 'O', true);
    rig_pass(&rig, (OLD_FRAMES - 1) * FRAME);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    rig_free(&rig);
    folder_remove(&folder);
    return 0;
}

_Noreturn static void play_on(int64_t granted, bool cushioned, bool drawing)
{
    setenv("CMOCKA_TEST_ABORT", "1", true);
    require(freopen(folder_path(&folder, "said"), "w", stderr));
    require(session_put_by(rig.session, NULL));
    safekeeping_begin(rig.session, &rig.world);
    for (int frame = OLD_FRAMES; frame < NEW_FRAMES; frame++)
        pass_a_frame();
    if (!cushioned)
        memory_set_cushion(1);
    memory_grant(granted);
    if (drawing)
        session_draw(rig.session, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    else
        pass_a_frame();
    if (memory_has_cushion())
        _exit(FINISHED);
    pass_a_frame();
    _exit(session_is_idle(rig.session) && rig_shows(&rig, "Your game is saved") ? PAUSED : 0);
}

static int try_with(int64_t granted, bool cushioned, bool drawing)
{
    fflush(NULL);
    pid_t child = fork();
    require(child >= 0);
    if (child == 0)
        play_on(granted, cushioned, drawing);
    int status;
    require(waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

static int32_t frames_in_continue(void)
{
    Bytes position;
    GameProblem problem;
    require(file_read(folder_path(&folder, "continue"), MOST_INPUT_BYTES, &position, NULL));
    Game *game = game_new(&rig.world, &rig.font, NULL, &problem);
    require(game_load(game, position.items, (size_t)position.count, NULL));
    int32_t frames = game_variables(game)[FRAMES];
    assert_int_equal(game_variables(game)[FRAMES_FINISHED], frames);
    game_free(game);
    ARRAY_FREE(&position);
    return frames;
}

static void the_frame_is_finished_and_the_game_is_saved_and_paused(void **state)
{
    (void)state;
    for (int drawing = 0; drawing < 2; drawing++) {
        int granted = 0;
        for (int status; (status = try_with(granted, true, drawing)) != FINISHED; granted++) {
            assert_int_equal(status, PAUSED);
            assert_int_equal(frames_in_continue(), NEW_FRAMES + !drawing);
        }
        assert_true(granted > 0);
    }
}

static void if_the_cushion_is_too_little_a_game_between_frames_is_saved_from_the_reserve(void **state)
{
    (void)state;
    assert_int_equal(try_with(0, false, true), ENDED);
    assert_contains(folder_read(&folder, "said"), "Memory has run out. Your game is saved.");
    assert_int_equal(frames_in_continue(), NEW_FRAMES);
}

static void a_frame_that_cannot_be_finished_leaves_the_last_continue_alone(void **state)
{
    (void)state;
    assert_int_equal(try_with(0, false, false), ENDED);
    assert_contains(folder_read(&folder, "said"), "could not be saved");
    assert_int_equal(frames_in_continue(), OLD_FRAMES);
}

#define IN_PLAY(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_PLAY(the_frame_is_finished_and_the_game_is_saved_and_paused),
        IN_PLAY(if_the_cushion_is_too_little_a_game_between_frames_is_saved_from_the_reserve),
        IN_PLAY(a_frame_that_cannot_be_finished_leaves_the_last_continue_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
