/* A session is drawn only when it says so, and what was drawn last must always be what it would draw now. */
#include "support/session_rig.h"

#include "vrstudio/formats/assets.h"

#include <string.h>

enum { STEP = 10, SECOND = 1000, REMINDER_GONE = 4000 };

/* Lets time go by, and returns how many pictures were asked for. Drawing in between changes no answer. */
static int pictures_in(Rig *rig, Bytes *shown, int milliseconds)
{
    int pictures = 0;
    for (int passed = 0; passed < milliseconds; passed += STEP) {
        rig_pass(rig, STEP);
        bool needed = session_needs_drawing(rig->session);
        Display display = session_draw(rig->session, DISPLAY_WIDTH, DISPLAY_HEIGHT);
        size_t size = (size_t)display.width * (size_t)display.height * sizeof *display.pixels;
        if (!needed) {
            assert_true(shown->items && memcmp(shown->items, display.pixels, size) == 0);
            continue;
        }
        shown->count = 0;
        bytes_append(shown, display.pixels, size);
        pictures++;
    }
    return pictures;
}

TEST(a_game_in_which_only_variables_change_needs_no_picture)
{
    Rig rig = rig_new("classic", "");
    rig_start(&rig, (SessionOptions){ 0 });
    Bytes shown = { 0 };
    assert_in_range(pictures_in(&rig, &shown, REMINDER_GONE), 2, 20);
    int32_t frames = rig_variable(&rig, FRAMES);
    assert_int_equal(pictures_in(&rig, &shown, SECOND), 0);
    assert_int_equal(rig_variable(&rig, FRAMES), frames + SECOND / FRAME);

    rig_hold(&rig, KEY_UP, true);
    assert_in_range(pictures_in(&rig, &shown, SECOND), SECOND / STEP - 4, SECOND / STEP);
    rig_hold(&rig, KEY_UP, false);
    pictures_in(&rig, &shown, SECOND / 2);
    assert_int_equal(pictures_in(&rig, &shown, SECOND / 2), 0);
    ARRAY_FREE(&shown);
    rig_free(&rig);
}

TEST(whatever_a_script_changes_is_drawn)
{
    static const char *const changes[] = { "TOGVIS (2)", "GOTO (2,1)", "SETVAR (45,V4)", "LIGHT (40)",
                                           "SAY (\"Hello\")" };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Text fcl = { 0 };
        text_print(&fcl, "IF VAR=? (V30,10) THEN %s ENDIF", changes[i]);
        Rig rig = rig_new("classic", fcl.items);
        rig_start(&rig, (SessionOptions){ .fine_view = i % 2 });
        Bytes shown = { 0 };
        pictures_in(&rig, &shown, 6 * FRAME);
        assert_in_range(pictures_in(&rig, &shown, 10 * FRAME), 1, 12);
        ARRAY_FREE(&shown);
        ARRAY_FREE(&fcl);
        rig_free(&rig);
    }
}

static void play_at_random(Rig *rig, Random *random)
{
    static const Key keys[] = { KEY_UP, KEY_LEFT, KEY_ENTER, KEY_ESC, ' ', 'T', 'E' };
    Bytes shown = { 0 };
    for (int turn = 0; turn < 6; turn++) {
        Key key = keys[random_between(random, 0, COUNT_OF(keys) - 1)];
        if (turn % 3 == 0)
            rig_click(rig, BUTTON_LEFT, DISPLAY_WIDTH / 2, DISPLAY_HEIGHT / 3);
        rig_hold(rig, key, true);
        pictures_in(rig, &shown, random_between(random, 1, 8) * STEP);
        rig_hold(rig, key, false);
        pictures_in(rig, &shown, random_between(random, 10, 40) * STEP);
    }
    ARRAY_FREE(&shown);
}

TEST(no_change_goes_undrawn_in_any_example)
{
    Random random = { 1991 };
    int examples = 0;
    for (const Asset *asset = assets; asset->name; asset++) {
        if (!strstr(asset->name, ".vrw"))
            continue;
        Rig rig = rig_new("classic", "");
        world_free(&rig.world);
        assert_true(world_read(asset->data, asset_size(asset), &rig.world, NULL, NULL));
        rig_start(&rig, (SessionOptions){ 0 });
        play_at_random(&rig, &random);
        rig_free(&rig);
        examples++;
    }
    assert_true(examples >= 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_in_which_only_variables_change_needs_no_picture),
        cmocka_unit_test(whatever_a_script_changes_is_drawn),
        cmocka_unit_test(no_change_goes_undrawn_in_any_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
