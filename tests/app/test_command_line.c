#include "support/program.h"
#include "vrstudio/formats/picture.h"
#include "vrstudio/world/colors.h"

#include <string.h>
#include <unistd.h>

#define CASES PROJECT_DIR "/tests/conformance/"

static const char yard[] = "vrstudio: 1\n"
                           "conditions:\n"
                           "  - fcl: ADDVAR (1,V30)\n"
                           "areas:\n"
                           "  - id: 1\n"
                           "    sky: 9\n"
                           "    ground: 2\n"
                           "    entrances:\n"
                           "      - {id: 1, pos: [4000, 0, 3000]}\n"
                           "    objects:\n"
                           "      - {id: 2, type: cuboid, pos: [3840, 0, 4608], size: [320, 512, 256], "
                           "shades: [1, 2, 3, 4, 5, 6]}\n";

static Folder folder_with_yard(void)
{
    Folder folder = folder_new();
    folder_write(&folder, "yard.vrw", yard);
    folder_write(&folder, "walk.input", "2 key O\n3 end\n");
    return folder;
}

static void write_scripted_world(Folder *folder, const char *fcl)
{
    Text text = { 0 };
    text_print(&text,
               "vrstudio: 1\nareas:\n  - {id: 1, entrances: [{id: 1, pos: [9, 0, 9]}]}\nconditions:\n  - "
               "fcl: |\n      ADDVAR (1,V30)\n      %s\n",
               fcl);
    folder_write(folder, "script.vrw", text.items);
    ARRAY_FREE(&text);
}

static void assert_says(Outcome outcome, int status, const char *message)
{
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.status, status);
}

static const char *output_of(Outcome outcome)
{
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

/* Checks a picture's size, and that a pixel has the colour of that entry of the standard palette. */
static void assert_picture(Folder *folder, const char *name, Rect size_and_pixel, int entry)
{
    Picture picture;
    Error err;
    assert_ok(picture_load(folder_path(folder, name), &picture, &err), &err);
    assert_int_equal(picture.width, size_and_pixel.width);
    assert_int_equal(picture.height, size_and_pixel.height);
    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    assert_int_equal(rgb_pixel(picture.pixels[size_and_pixel.top * picture.width + size_and_pixel.left]),
                     rgb_pixel(colors.palette[entry]));
    picture_free(&picture);
}

TEST(help_and_version_go_to_standard_output)
{
    Folder folder = folder_new();
    const char *help = output_of(VRSTUDIO(&folder, "--help"));
    assert_contains(help, "vrstudio run WORLD --input FILE [--trace] [--screenshot P.png] [--gif P.gif]\n");
    assert_string_equal(output_of(VRSTUDIO(&folder, "render", "-h")), help);
    assert_string_equal(output_of(VRSTUDIO(&folder, "--version")), "vrstudio " VRSTUDIO_VERSION "\n");
    folder_remove(&folder);
}

TEST(a_wrong_call_is_status_2_and_says_what_is_wrong)
{
    Folder folder = folder_with_yard();
    assert_says(VRSTUDIO(&folder, "--nonsense"), 2, "no option --nonsense");
    assert_says(VRSTUDIO(&folder, "rendre", "yard.vrw"), 2, "no command \"rendre\"");
    assert_says(VRSTUDIO(&folder, "help"), 2, "no command or file \"help\"");
    assert_says(VRSTUDIO(&folder, "check"), 2, "check needs WORLD");
    assert_says(VRSTUDIO(&folder, "check", "yard.vrw", "more"), 2, "\"more\" is one argument too many");
    assert_says(VRSTUDIO(&folder, "check", "yard.vrw", "--trace"), 2, "no option --trace");
    assert_says(VRSTUDIO(&folder, "run", "yard.vrw"), 2, "run needs --input");
    assert_says(VRSTUDIO(&folder, "run", "yard.vrw", "--input", "--trace"), 2, "--input needs FILE");
    assert_says(VRSTUDIO(&folder, "render", "yard.vrw"), 2, "render needs P.png");
    assert_says(VRSTUDIO(&folder, "render", "yard.vrw", "p.png", "--pos", "1,2"), 2, "--pos takes X,Y,Z");
    assert_says(VRSTUDIO(&folder, "render", "yard.vrw", "p.png", "--size", "9000x10"), 2, "1 to 3840");
    assert_says(VRSTUDIO(&folder, "render", "yard.vrw", "p.png", "--fov=180"), 2, "1 to 179");
    assert_int_equal(folder_count(&folder), 2);
    folder_remove(&folder);
}

TEST(a_bad_file_is_status_1_with_its_name_and_line)
{
    Folder folder = folder_with_yard();
    folder_write(&folder, "bad.vrw", "vrstudio: 1\nareas:\n  - {id: 1, colour: 3}\n");
    folder_write(&folder, "bad.input", "1 key O\n2 jump\n");
    folder_write(&folder, "empty.input", "");
    assert_says(VRSTUDIO(&folder, "run", "yard.vrw", "--input", "empty.input"), 1, "names no frame");
    assert_says(VRSTUDIO(&folder, "check", "missing.vrw"), 1, "missing.vrw: ");
    assert_says(VRSTUDIO(&folder, "check", "bad.vrw"), 1, "bad.vrw:3: ");
    assert_says(VRSTUDIO(&folder, "run", "yard.vrw", "--input", "bad.input"), 1, "bad.input:2: ");
    assert_says(VRSTUDIO(&folder, "render", "yard.vrw", "p.png", "--area", "7"), 1,
                "yard.vrw: There is no area 7");
    assert_says(VRSTUDIO(&folder, "render", "yard.vrw", "nowhere/p.png"), 1, "nowhere/p.png: ");
    folder_remove(&folder);
}

TEST(check_fails_for_errors_and_passes_with_warnings)
{
    Folder folder = folder_with_yard();
    output_of(VRSTUDIO(&folder, "check", "yard.vrw"));
    write_scripted_world(&folder, "INVIS (41)");
    assert_says(VRSTUDIO(&folder, "check", "script.vrw"), 0, "script.vrw:7: warning: ");
    write_scripted_world(&folder, "INVSI (41)");
    assert_says(VRSTUDIO(&folder, "check", "script.vrw"), 1, "script.vrw:7: error: ");
    assert_says(VRSTUDIO(&folder, "run", "script.vrw", "--input", "walk.input"), 1, "script.vrw:7: ");
    folder_remove(&folder);
}

TEST(run_prints_a_trace_only_when_asked_and_saves_pictures)
{
    Folder folder = folder_with_yard();
    assert_contains(output_of(VRSTUDIO(&folder, "run", "yard.vrw", "--trace", "--input", "walk.input")),
                    "\n2: V2=3040 V15=79 V30=2\n3: V30=3\n");
    assert_string_equal(output_of(VRSTUDIO(&folder, "run", "yard.vrw", "--input=walk.input", "--screenshot",
                                           "last.png", "--gif", "all.gif")),
                        "");
    assert_picture(&folder, "last.png", (Rect){ 160, 82, SCREEN_WIDTH, SCREEN_HEIGHT }, 5);
    assert_picture(&folder, "all.gif", (Rect){ 100, 40, SCREEN_WIDTH, SCREEN_HEIGHT }, 9);
    folder_remove(&folder);
}

TEST(a_runaway_script_fails_the_run_and_is_named)
{
    Folder folder = folder_with_yard();
    write_scripted_world(&folder, "LOOP (16000) LOOP (16000) ADDVAR (1,V31) AGAIN AGAIN");
    assert_says(VRSTUDIO(&folder, "run", "script.vrw", "--input", "walk.input"), 1, "condition 1");
    folder_remove(&folder);
}

TEST(render_looks_from_the_entrance_or_from_where_it_is_told)
{
    Folder folder = folder_with_yard();
    output_of(VRSTUDIO(&folder, "render", "yard.vrw", "p.png"));
    assert_picture(&folder, "p.png", (Rect){ 320, 240, 640, 480 }, 5);
    output_of(VRSTUDIO(&folder, "render", "yard.vrw", "p.png", "--pos", "-500,100,4700", "--rot", "0,-270,0",
                       "--size", "90x50", "--fov", "2"));
    assert_picture(&folder, "p.png", (Rect){ 0, 0, 90, 50 }, 1);
    folder_remove(&folder);
}

TEST(bench_prints_one_figure)
{
    Folder folder = folder_with_yard();
    const char *out = output_of(VRSTUDIO(&folder, "bench", "yard.vrw", "--size", "32x20"));
    const char *point = strchr(out, '.');
    require(point && strncmp(out, "median_ms=", 10) == 0);
    assert_int_equal(strspn(point + 1, "0123456789"), 4);
    assert_string_equal(point + 5, "\n");
    folder_remove(&folder);
}

TEST(a_converted_world_plays_as_it_did)
{
    Folder folder = folder_with_yard();
    const char *original = CASES "container.run";
    Bytes game;
    require(file_read(original, MOST_PICTURE_BYTES, &game, NULL));
    require(file_save(folder_path(&folder, "cut.run"), game.items, (size_t)game.count / 2, SAVE_PLAIN, NULL));
    ARRAY_FREE(&game);
    assert_says(VRSTUDIO(&folder, "convert", "cut.run", "cut.vrw"), 0, "cut.run: warning: Skipped");
    assert_string_equal(output_of(VRSTUDIO(&folder, "convert", original, "new.vrw")), "");
    assert_string_equal(output_of(VRSTUDIO(&folder, "run", "new.vrw", "--input", "walk.input", "--trace")),
                        VRSTUDIO(&folder, "run", original, "--input", "walk.input", "--trace").out);
    folder_remove(&folder);
}

TEST(convert_can_add_a_border_in_place)
{
    Folder folder = folder_with_yard();
    const char *border = CASES "container.png";
    output_of(VRSTUDIO(&folder, "convert", "yard.vrw", "yard.vrw", "--border", border));
    World world = world_from_file(folder_path(&folder, "yard.vrw"));
    assert_int_equal(world.border.count, SCREEN_WIDTH * SCREEN_HEIGHT);
    assert_string_equal(folder_read(&folder, "yard.vrw.bak"), yard);
    world_free(&world);
    folder_remove(&folder);
}

TEST(no_output_destroys_an_input_or_a_world)
{
    Folder folder = folder_with_yard();
    const char *original = CASES "container.run";
    output_of(program_run(&folder, ARGUMENTS("cp", original, "old.run")));
    require(symlink("yard.vrw", folder_path(&folder, "link.png")) == 0);
    folder_write(&folder, "notes.vrw", "vrstudio: 1 # mine\nareas: [{id: 1}]\n");

    assert_says(VRSTUDIO(&folder, "convert", "old.run", "./old.run"), 1, "never overwritten");
    assert_says(VRSTUDIO(&folder, "convert", "yard.vrw", "old.run"), 1, "never overwritten");
    folder_write(&folder, "old.wld", "BEGIN_DESIGN: BEGIN_MODULE: main END_MODULE: END_DESIGN:");
    assert_says(VRSTUDIO(&folder, "convert", "old.wld", "old.wld"), 1, "never overwritten");
    output_of(VRSTUDIO(&folder, "convert", "notes.vrw", "notes.vrw"));
    assert_contains(folder_read(&folder, "notes.vrw"), "# mine");
    assert_says(VRSTUDIO(&folder, "render", "yard.vrw", "link.png"), 1, "This is a world");
    folder_write(&folder, "typo.vrw", "areas: [\n");
    assert_says(VRSTUDIO(&folder, "make", "yard.vrw", "typo.vrw"), 1, "This is a world");
    folder_write(&folder, "newer", "vrstudio: 3\n");
    assert_says(VRSTUDIO(&folder, "make", "yard.vrw", "newer"), 1, "This is a world");
    folder_write(&folder, "cut.run", "A 3D");
    assert_says(VRSTUDIO(&folder, "convert", "yard.vrw", "cut.run"), 1, "never overwritten");
    assert_says(VRSTUDIO(&folder, "play", "old.run", "--record", "yard.vrw"), 1, "This is a world");
    assert_says(VRSTUDIO(&folder, "run", "yard.vrw", "--input", "walk.input", "--gif", "./walk.input"), 1,
                "named twice");
    assert_says(
        VRSTUDIO(&folder, "run", "yard.vrw", "--input", "walk.input", "--gif", "p", "--screenshot", "p"), 1,
        "named twice");

    assert_string_equal(folder_read(&folder, "yard.vrw"), yard);
    assert_string_equal(folder_read(&folder, "walk.input"), "2 key O\n3 end\n");
    output_of(program_run(&folder, ARGUMENTS("cmp", original, "old.run")));
    folder_remove(&folder);
}

TEST(a_trace_that_cannot_be_written_is_a_failure)
{
    Folder folder = folder_with_yard();
    assert_says(
        program_run(&folder, ARGUMENTS("sh", "-c",
                                       "\"$0\" run yard.vrw --input walk.input --trace >/dev/full", PROGRAM)),
        1, "Cannot write to standard output");
    folder_remove(&folder);
}

TEST(with_no_display_the_window_commands_say_so)
{
    Folder folder = folder_with_yard();
    assert_says(VRSTUDIO(&folder, "yard.vrw"), 1, "no display");
    assert_says(VRSTUDIO(&folder, "play", "yard.vrw"), 1, "no display");
    folder_remove(&folder);
}

TEST(two_outputs_cannot_be_one_file_by_any_name)
{
    Folder folder = folder_with_yard();
    require(symlink(".", folder_path(&folder, "here")) == 0 &&
            symlink("s.png", folder_path(&folder, "link")) == 0);
    const char *names[] = { "./s.png", "here/s.png", "link", folder_path(&folder, "s.png") };
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_says(VRSTUDIO(&folder, "run", "yard.vrw", "--input", "walk.input", "--screenshot", "s.png",
                             "--gif", names[i]),
                    1, "named twice");
    assert_false(file_exists(folder_path(&folder, "s.png")));
    assert_says(
        VRSTUDIO(&folder, "run", "yard.vrw", "--input", "walk.input", "--trace", "--gif", "/dev/stdout"), 1,
        "The trace goes");
    output_of(VRSTUDIO(&folder, "make", "yard.vrw", "game"));
    assert_says(program_run(&folder, ARGUMENTS("./game", "--input", "walk.input", "--gif", "game")), 1,
                "the game itself");
    folder_remove(&folder);
}

/* Each picture of these scripts differs from the last, so the file's size tells how many were filmed. */
static int size_of_film(Folder *folder, const char *fcl, int status)
{
    Text world = { 0 };
    text_print(&world, "%s    conditions:\n      - fcl: %s\n", yard, fcl);
    folder_write(folder, "film.vrw", world.items);
    folder_write(folder, "one.input", "1 end\n");
    assert_int_equal(VRSTUDIO(folder, "run", "film.vrw", "--input", "one.input", "--gif", "f.gif").status,
                     status);
    Bytes film;
    require(file_read(folder_path(folder, "f.gif"), MOST_PICTURE_BYTES, &film, NULL));
    int size = film.count;
    ARRAY_FREE(&film);
    ARRAY_FREE(&world);
    return size;
}

TEST(a_film_has_all_of_a_long_loop_and_only_the_start_of_an_endless_one)
{
    Folder folder = folder_with_yard();
    int endless = size_of_film(&folder, "LOOP (16000) LOOP (16000) TOGVIS (2) REDRAW AGAIN AGAIN", 1);
    assert_int_equal(endless, size_of_film(&folder, "LOOP (250) TOGVIS (2) REDRAW AGAIN", 0));
    assert_true(size_of_film(&folder, "LOOP (600) TOGVIS (2) REDRAW AGAIN", 0) > 2 * endless);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(a_wrong_call_is_status_2_and_says_what_is_wrong),
        cmocka_unit_test(a_bad_file_is_status_1_with_its_name_and_line),
        cmocka_unit_test(check_fails_for_errors_and_passes_with_warnings),
        cmocka_unit_test(run_prints_a_trace_only_when_asked_and_saves_pictures),
        cmocka_unit_test(a_runaway_script_fails_the_run_and_is_named),
        cmocka_unit_test(render_looks_from_the_entrance_or_from_where_it_is_told),
        cmocka_unit_test(bench_prints_one_figure),
        cmocka_unit_test(a_converted_world_plays_as_it_did),
        cmocka_unit_test(convert_can_add_a_border_in_place),
        cmocka_unit_test(no_output_destroys_an_input_or_a_world),
        cmocka_unit_test(a_trace_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(with_no_display_the_window_commands_say_so),
        cmocka_unit_test(two_outputs_cannot_be_one_file_by_any_name),
        cmocka_unit_test(a_film_has_all_of_a_long_loop_and_only_the_start_of_an_endless_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
