#include "support/x_desktop.h"

#include "vrstudio/formats/make.h"

#include <string.h>

#define LAMPS (PROJECT_DIR "/tests/web/lamps.vrw")

static const char moves[] = "2-5 key O\n6 left 160 100\n9 end\n";

/* Makes the lamps world into a program called `game`. */
static const char *make_lamps(Folder *folder)
{
    Outcome made = VRSTUDIO(folder, "make", LAMPS, "game");
    assert_string_equal(made.err, "");
    assert_int_equal(made.status, 0);
    return folder_path(folder, "game");
}

TEST(a_made_program_gives_the_worlds_trace_from_another_folder)
{
    Folder home = folder_new(), away = folder_new();
    const char *game = make_lamps(&home);
    folder_write(&away, "moves", moves);
    Outcome played = program_run(&away, ARGUMENTS(game, "--input", "moves", "--trace"));
    assert_int_equal(played.status, 0);
    assert_contains(played.out, "V31=1");
    assert_string_equal(played.out, VRSTUDIO(&away, "run", LAMPS, "--input", "moves", "--trace").out);
    assert_int_equal(program_run(&away, ARGUMENTS(game, "--screenshot=a.png", "--input=moves")).status, 0);
    assert_contains(folder_read(&away, "a.png"), "PNG");
    folder_remove(&home);
    folder_remove(&away);
}

TEST(so_does_one_made_from_an_8_bit_world)
{
    static const char world[] = PROJECT_DIR "/assets/worlds/sun-temple.vrw";
    static const char input[] = PROJECT_DIR "/assets/worlds/sun-temple.input";
    Folder folder = folder_new();
    assert_int_equal(VRSTUDIO(&folder, "make", world, "game").status, 0);
    Outcome played =
        program_run(&folder, ARGUMENTS(folder_path(&folder, "game"), "--input", input, "--trace"));
    assert_contains(played.out, "sound=");
    assert_string_equal(played.out, VRSTUDIO(&folder, "run", world, "--input", input, "--trace").out);
    folder_remove(&folder);
}

TEST(a_made_program_has_no_editor_and_no_other_commands)
{
    Folder folder = folder_new();
    const char *game = make_lamps(&folder);
    assert_int_equal(program_run(&folder, ARGUMENTS(game, LAMPS)).status, 2);
    assert_int_equal(program_run(&folder, ARGUMENTS(game, "check", LAMPS)).status, 2);
    assert_contains(program_run(&folder, ARGUMENTS(game, "--trace")).err, "needs --input");
    Outcome help = program_run(&folder, ARGUMENTS(game, "--help"));
    assert_contains(help.out, "game [--input FILE] [--record FILE]");
    assert_null(strstr(help.out, "--border"));
    assert_int_equal(program_run(&folder, ARGUMENTS("grep", "-q", "Load data", PROGRAM)).status, 0);
    assert_int_equal(program_run(&folder, ARGUMENTS("grep", "-q", "Load data", game)).status, 1);
    folder_remove(&folder);
}

TEST(a_made_program_plays_in_a_window)
{
    Desktop desktop;
    desktop_start(&desktop);
    desktop_open(&desktop, 640, 480, ARGUMENTS(make_lamps(&desktop.folder)));
    WAIT_UNTIL(&desktop, desktop_pixel(&desktop, 8, 40) == 0x60A4EC);
    desktop_click(&desktop, 320, 240);
    WAIT_UNTIL(&desktop, desktop_pixel(&desktop, 56, 8) == 0xFFFFFF);
    XDOTOOL(&desktop, "key", "Escape", "Up", "Return");
    desktop_finish(&desktop);
    desktop_stop(&desktop);
}

TEST(a_world_with_an_error_is_not_made_but_one_with_a_warning_is)
{
    Folder folder = folder_new();
    folder_write(&folder, "bad.vrw", "vrstudio: 1\nareas: [{id: 1}]\nconditions: [{fcl: SUOND (1)}]\n");
    Outcome outcome = VRSTUDIO(&folder, "make", "bad.vrw", "game");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bad.vrw:3: error");
    assert_false(file_exists(folder_path(&folder, "game")));

    folder_write(&folder, "odd.vrw", "vrstudio: 1\nareas: [{id: 1, conditions: [{fcl: VIS (9)}]}]\n");
    outcome = VRSTUDIO(&folder, "make", "odd.vrw", "game");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "warning");
    folder_remove(&folder);
}

TEST(a_game_replaces_neither_a_world_nor_vrstudio)
{
    Folder folder = folder_new();
    const char *text = "vrstudio: 1\nareas: [{id: 1}]\n";
    folder_write(&folder, "castle", text);
    assert_contains(VRSTUDIO(&folder, "make", "castle", "castle").err, "would be lost");
    assert_string_equal(folder_read(&folder, "castle"), text);

    assert_int_equal(program_run(&folder, ARGUMENTS("cp", PROGRAM, "copy")).status, 0);
    assert_contains(program_run(&folder, ARGUMENTS("./copy", "make", "castle", "copy")).err,
                    "vrstudio itself");
    folder_remove(&folder);
}

TEST(a_name_ending_in_html_is_a_page_or_else_the_reason_why_not)
{
    Folder folder = folder_new();
    Outcome outcome = VRSTUDIO(&folder, "make", LAMPS, "GAME.HTML");
    if (make_available(MAKE_PAGE, NULL))
        assert_contains(folder_read(&folder, "GAME.HTML"), "<title>&#60;/title&#62;");
    else
        assert_contains(outcome.err, "VRSTUDIO_WEB=OFF");
    folder_remove(&folder);
}

TEST(a_plain_build_says_how_to_make_windows_programs)
{
    Folder folder = folder_new();
    Outcome outcome = VRSTUDIO(&folder, "make", LAMPS, "GAME.EXE");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot make Windows programs. Use the released vrstudio");
    assert_false(file_exists(folder_path(&folder, "GAME.EXE")));
    folder_remove(&folder);
}

TEST(a_made_game_is_a_world_to_every_call_and_none_destroys_it)
{
    Folder folder = folder_new();
    make_lamps(&folder);
    assert_int_equal(VRSTUDIO(&folder, "render", "game", "a.png").status, 0);
    assert_contains(VRSTUDIO(&folder, "render", "game", "game").err, "named twice");
    assert_int_equal(VRSTUDIO(&folder, "make", "game", "again").status, 0);
    assert_int_equal(VRSTUDIO(&folder, "convert", "again", "back.vrw").status, 0);
    assert_contains(folder_read(&folder, "back.vrw"), "IF ACTIVATED? THEN SETVAR (1,V32) ENDIF");
    assert_contains(VRSTUDIO(&folder, "check", PROGRAM).err, "This program holds no game");
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_made_program_gives_the_worlds_trace_from_another_folder),
        cmocka_unit_test(so_does_one_made_from_an_8_bit_world),
        cmocka_unit_test(a_made_program_has_no_editor_and_no_other_commands),
        cmocka_unit_test(a_made_program_plays_in_a_window),
        cmocka_unit_test(a_world_with_an_error_is_not_made_but_one_with_a_warning_is),
        cmocka_unit_test(a_game_replaces_neither_a_world_nor_vrstudio),
        cmocka_unit_test(a_name_ending_in_html_is_a_page_or_else_the_reason_why_not),
        cmocka_unit_test(a_plain_build_says_how_to_make_windows_programs),
        cmocka_unit_test(a_made_game_is_a_world_to_every_call_and_none_destroys_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
