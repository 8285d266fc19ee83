/* Music in made games. */
#include "support/program.h"
#include "support/tunes.h"

#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/file.h"
#include "vrstudio/formats/make.h"

#include <signal.h>
#include <string.h>
#include <time.h>

/* It starts with the tune, if one is given, and S stops that. */
static bool make_with(const char *tune, const char *path, Error *err)
{
    World world =
        world_from_text("vrstudio: 2\nconditions: [{fcl: 'IF VAR=? (V15,83) THEN MUSIC (0) ENDIF'}]\n"
                        "areas: [{id: 1, music: 1, entrances: [{id: 1, pos: [99, 0, 99]}]}]\n");
    if (tune)
        add_tune(&world, 1, "Theme", tune);
    bool made = make_game(&world, make_kind_of(path), path, err);
    world_free(&world);
    return made;
}

static const char *made(Folder *folder, const char *name, const char *tune)
{
    const char *path = folder_path(folder, name);
    Error err;
    assert_ok(make_with(tune, path, &err), &err);
    return path;
}

static bool file_has(const char *path, const char *text)
{
    Bytes file = bytes_of_file(path);
    bool found = false;
    for (int at = 0; !found && at + (int)strlen(text) <= file.count; at++)
        found = file.items[at] == (uint8_t)*text && memcmp(file.items + at, text, strlen(text)) == 0;
    ARRAY_FREE(&file);
    return found;
}

static bool has_heard_something(const char *path)
{
    Bytes heard;
    bool loud = false;
    if (file_read(path, INT32_MAX, &heard, NULL))
        ARRAY_EACH (const uint8_t, byte, &heard)
            loud |= *byte != 0;
    ARRAY_FREE(&heard);
    return loud;
}

static void assert_is_heard(const char *program)
{
    Folder folder = folder_new();
    Process process = program_start(&folder, NULL,
                                    ARGUMENTS("env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=disk",
                                              "SDL_DISKAUDIOFILE=heard", program));
    for (int tries = 0; !has_heard_something(folder_path(&folder, "heard")); tries++) {
        require(tries < 3000 && program_is_running(process));
        nanosleep(&(struct timespec){ .tv_nsec = 20000000 }, NULL);
    }
    kill(process.id, SIGTERM);
    assert_int_equal(program_finish(process).status, 0);
    folder_remove(&folder);
}

TEST(a_program_plays_its_tune_and_has_decoders_only_if_it_has_one)
{
    static const char decoders_words[] = "The module is damaged";
    Folder folder = folder_new();
    assert_false(file_has(made(&folder, "game", NULL), decoders_words));
    assert_true(file_has(made(&folder, "game", save_module(&folder, "a.it")), decoders_words));
    assert_is_heard(folder_path(&folder, "game"));
    assert_is_heard(made(&folder, "game", save_ogg(&folder, "a.ogg", 48000, 2, TUNE_MILLISECONDS)));
    folder_remove(&folder);
}

TEST(no_game_is_made_with_a_tune_that_cannot_be_played)
{
    Folder folder = folder_new();
    Error err;
    assert_false(make_with(folder_write(&folder, "a.xm", "no music"), folder_path(&folder, "game"), &err));
    assert_contains(err.message, "Tune 1 cannot be played. This is not");
    folder_remove(&folder);
}

TEST(a_page_plays_its_tune_and_has_only_the_decoder_for_that)
{
    if (!asset_find("web/module.wasm"))
        skip();
    Folder folder = folder_new();
    const char *plain = made(&folder, "plain.html", NULL);
    const char *ogg = made(&folder, "ogg.html", save_ogg(&folder, "a.ogg", 48000, 2, TUNE_MILLISECONDS));
    const char *mod = made(&folder, "mod.html", save_module(&folder, "a.mod"));
    assert_false(file_has(plain, "Jukebox") || file_has(plain, "decoder"));
    assert_true(file_has(ogg, "libvorbis") && !file_has(ogg, "libxmp"));
    assert_true(file_has(mod, "libxmp") && !file_has(mod, "libvorbis"));
    const char *script = PROJECT_DIR "/tests/web/music.js";
    Outcome outcome = program_run(&folder, ARGUMENTS("node", script, ogg, mod,
                                                     made(&folder, "s3m.html", save_module(&folder, "a.s3m")),
                                                     made(&folder, "xm.html", save_module(&folder, "a.xm")),
                                                     made(&folder, "it.html", save_module(&folder, "a.it"))));
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_plays_its_tune_and_has_decoders_only_if_it_has_one),
        cmocka_unit_test(no_game_is_made_with_a_tune_that_cannot_be_played),
        cmocka_unit_test(a_page_plays_its_tune_and_has_only_the_decoder_for_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
