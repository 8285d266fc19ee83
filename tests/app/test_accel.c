/* `vrstudio motion` and `vrstudio merge`. */
#include "support/program.h"
#include "vrstudio/formats/file.h"

#include <stdio.h>
#include <string.h>

#define BALL                                    \
    "ACCELERATION      9.8   0.0   -1.0  0.0\n" \
    "FRAMESPERSECOND   2.0\n"                   \
    "TOTALFRAMES       15\n"                    \
    "STARTPOSITION     0.0   50.0    0.0\n"     \
    "STARTVELOCITY     0.0   0.0     5.0\n"     \
    "BOUNCEY  0.0   0.9\n"
#define TIMING "FRAMESPERSECOND 1\nTOTALFRAMES 4\n"

static const char manuals_table[] = "0.000000 50.000000 0.000000\n0.000000 48.775000 2.500000\n"
                                    "0.000000 45.100000 5.000000\n0.000000 38.975000 7.500000\n"
                                    "0.000000 30.400000 10.000000\n0.000000 19.375000 12.500000\n"
                                    "0.000000 5.900000 15.000000\n0.000000 0.000000 17.500000\n"
                                    "0.000000 14.210000 20.000000\n0.000000 25.970000 22.500000\n"
                                    "0.000000 35.280000 25.000000\n0.000000 42.140000 27.500000\n"
                                    "0.000000 46.550000 30.000000\n0.000000 48.510000 32.500000\n"
                                    "0.000000 48.020000 35.000000\n";

static Outcome run_script(Folder *folder, const char *script, const char *skip)
{
    folder_write(folder, "a.scr", script);
    return VRSTUDIO(folder, "motion", "a.scr", skip);
}

TEST(the_manuals_script_gives_its_table_however_it_is_typed)
{
    static const char *const scripts[] = {
        BALL,
        "\xEF\xBB\xBF; A ball\r\n\r\n  acceleration 9.8 <0, -3, 0>\r\nFramesPerSecond\t2;two\r\nbouncey 0 .9 "
        "; floor\r"
        "totalframes 15.0\r\nstartposition 0 5e1 -0\r\nstartvelocity 0 0 +5\x1A\x1Ajunk",
    };
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        Outcome outcome = run_script(&folder, scripts[i], NULL);
        assert_string_equal(outcome.err, "");
        assert_string_equal(outcome.out, manuals_table);
    }
    folder_remove(&folder);
}

TEST(skip_keeps_the_frames_and_finds_the_bounce_more_exactly)
{
    Folder folder = folder_new();
    const char *table = run_script(&folder, BALL, "100").out;
    assert_memory_equal(table, manuals_table,
                        strlen("0.000000 50.000000 0.000000\n0.000000 48.775000 2.500000"));
    char *last = (char *)table + strlen(table) - strlen("36.256000 35.000000\n");
    assert_float_equal(strtod(last, &last), 36.256, 0.2); /* what the equations of motion give */
    assert_string_equal(last, " 35.000000\n");
    assert_int_equal(run_script(&folder, BALL, "0").status, 2);
    assert_int_equal(run_script(&folder, BALL, "two").status, 2);
    folder_remove(&folder);
}

TEST(planes_on_all_three_axes_work_at_once_and_from_either_side)
{
    Folder folder = folder_new();
    Outcome outcome =
        run_script(&folder, TIMING "STARTVELOCITY 2 -2 4\nBOUNCEX 3 1\nBOUNCEY -1 0.25\nBOUNCEZ 0 1\n", NULL);
    assert_string_equal(outcome.out, "0.000000 0.000000 0.000000\n2.000000 -1.000000 4.000000\n"
                                     "3.000000 -0.500000 8.000000\n1.000000 0.000000 12.000000\n");
    folder_remove(&folder);
}

TEST(a_circular_orbit_keeps_its_radius_to_one_percent_for_ten_turns)
{
    Folder folder = folder_new();
    /* At twice the radius the pull is 2.5, so the speed is 10 and a turn takes 25.2 s. */
    char *at = (char *)run_script(&folder,
                                  "ACCELP 10 20 5 7 0\nSTARTPOSITION 45 7 0\nSTARTVELOCITY 0 0 10\n"
                                  "FRAMESPERSECOND 2\nTOTALFRAMES 510\n",
                                  NULL)
                   .out;
    int turns = 0;
    for (double last_z = 0; *at; at++) {
        double x = strtod(at, &at) - 5, y = strtod(at, &at) - 7, z = strtod(at, &at);
        assert_in_range((int)(x * x + y * y + z * z), 1569, 1631); /* 39.6 and 40.4, squared */
        turns += last_z < 0 && z >= 0;
        last_z = z;
    }
    assert_int_equal(turns, 10);
    folder_remove(&folder);
}

TEST(an_error_names_its_line_and_prints_no_table)
{
    static const char *const cases[][2] = {
        { TIMING "\r\n; so\r\nGRAVITY 3", "a.scr:5: \"GRAVITY\" is not one of ACCEL's commands" },
        { TIMING "BOUNCEY 0", "a.scr:3: BOUNCEY takes 2 numbers (y efficiency), not 1" },
        { TIMING "BOUNCEY 0 0,9", "a.scr:3: BOUNCEY takes 2 numbers (y efficiency), not 3" },
        { TIMING "BOUNCEY 0 nan", "a.scr:3: \"nan\" is not a number" },
        { TIMING "BOUNCEY 1e99 1", "a.scr:3: 1e99 is out of range" },
        { TIMING "BOUNCEY 0 -1", "a.scr:3: An efficiency cannot be below 0" },
        { TIMING "totalframes 9", "a.scr:3: TOTALFRAMES is given twice, first on line 2" },
        { TIMING "ACCELERATION 1 0 0 0", "a.scr:3: ACCELERATION needs a direction" },
        { TIMING "ACCELP 1 0 0 0 0", "a.scr:3: ACCELP needs a radius" },
        { TIMING "STARTVELOCITY 1e8 0 0", "a.scr:2: In frame 4 the position or the speed goes beyond" },
        { "FRAMESPERSECOND 0\nTOTALFRAMES 4", "a.scr:1: FRAMESPERSECOND must be above 0" },
        { "FRAMESPERSECOND 1\nTOTALFRAMES 4.5", "a.scr:2: TOTALFRAMES must be a whole number" },
        { "FRAMESPERSECOND 1", "a.scr: The script needs a line with TOTALFRAMES" },
        { "; nothing\n", "a.scr: This file is empty" },
    };
    Folder folder = folder_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = run_script(&folder, cases[i][0], NULL);
        assert_contains(outcome.err, cases[i][1]);
        assert_string_equal(outcome.out, "");
        assert_int_equal(outcome.status, 1);
    }
    folder_remove(&folder);
}

TEST(merge_makes_a_numbered_copy_for_each_row)
{
    Folder folder = folder_new();
    folder_write(&folder, "AT2.DAT", "SPHERE <Sphere Loc>\r\nsphere loc Sphere Loc\r\n\x1A");
    folder_write(&folder, "table", "\xEF\xBB\xBF; rows\r\n1 2 3 ; first\r\n\r\n  x=%s; Sphere Loc\r\n\x1A");
    assert_int_equal(VRSTUDIO(&folder, "merge", "AT2", "Sphere Loc", "table").status, 0);
    assert_string_equal(folder_read(&folder, "AT2001.DAT"), "SPHERE <1 2 3>\r\nsphere loc 1 2 3\r\n\x1A");
    assert_contains(folder_read(&folder, "AT2002.DAT"), "<x=%s; Sphere Loc>");
    assert_false(file_exists(folder_path(&folder, "AT2003.DAT")));
    folder_remove(&folder);
}

TEST(merge_writes_nothing_if_a_copy_exists_or_the_text_is_missing)
{
    Folder folder = folder_new();
    folder_write(&folder, "AT2.DAT", "SphereLoc");
    folder_write(&folder, "table", manuals_table);
    folder_write(&folder, "AT2015.DAT", "mine");
    Outcome outcome = VRSTUDIO(&folder, "merge", "AT2.DAT", "SphereLoc", "table");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "AT2015.DAT: This file exists already");
    assert_string_equal(folder_read(&folder, "AT2015.DAT"), "mine");
    assert_int_equal(remove(folder_path(&folder, "AT2015.DAT")), 0);
    assert_contains(VRSTUDIO(&folder, "merge", "AT2.DAT", "sphereloc", "table").err,
                    "is nowhere in this file");
    assert_contains(VRSTUDIO(&folder, "merge", "AT2.DAT", "SphereLoc", "none").err, "none: ");
    assert_int_equal(VRSTUDIO(&folder, "merge", "AT2.DAT", "SphereLoc").status, 2);
    assert_false(file_exists(folder_path(&folder, "AT2001.DAT")));
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_script_gives_its_table_however_it_is_typed),
        cmocka_unit_test(skip_keeps_the_frames_and_finds_the_bounce_more_exactly),
        cmocka_unit_test(planes_on_all_three_axes_work_at_once_and_from_either_side),
        cmocka_unit_test(a_circular_orbit_keeps_its_radius_to_one_percent_for_ten_turns),
        cmocka_unit_test(an_error_names_its_line_and_prints_no_table),
        cmocka_unit_test(merge_makes_a_numbered_copy_for_each_row),
        cmocka_unit_test(merge_writes_nothing_if_a_copy_exists_or_the_text_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
