#include "guide_follower.h"

#include "../../src/editor/menus/commands.h"

#include <string.h>

enum { MOST_CUES = 120, MARK_MARGIN = 8 };

Driver *guide_open(const Folder *folder)
{
    Driver *driver = driver_new(NULL);
    string_replace(&driver->editor->shell.folder, folder->path);
    editor_welcome(driver->editor);
    click(driver, "GUIDED FIRST GAME");
    return driver;
}

static Display drawn(Driver *driver)
{
    Rect screen = driver->editor->shell.ui.screen;
    driver->editor->shell.stale = true;
    editor_draw(driver->editor, screen.width, screen.height); /* which may ask for another picture */
    return editor_draw(driver->editor, screen.width, screen.height);
}

char *guide_words(Driver *driver)
{
    Text words = { 0 };
    drawn(driver);
    Progress progress = progress_of(driver->editor);
    cue_describe(driver->editor, &progress, &words);
    return words.items;
}

bool guide_says(Driver *driver, const char *words)
{
    char *said = guide_words(driver);
    bool found = strstr(said, words);
    free(said);
    return found;
}

static void point_at_mark(Driver *driver, Display screen, Rect mark)
{
    int32_t x = mark.left + mark.width / 2, y = mark.top + mark.height / 2;
    Rect rim = rect_inset(mark, mark.width == 1 ? -MARK_MARGIN : -1);
    require(mark.width > 0 && rect_contains(driver->editor->shell.ui.screen, x, y));
    const uint32_t *row = &screen.pixels[y * screen.width];
    assert_true(row[max32(rim.left, 0)] == COLOR_ORANGE || row[rim.left + rim.width - 1] == COLOR_ORANGE);
    point_at(driver, x, y);
}

static void press_keys(Driver *driver, const GuideCue *cue, const char *words)
{
    for (int i = 0; i < MOST_STEP_KEYS && cue->keys[i]; i++) {
        Text name = { 0 };
        shortcut_describe(cue->keys[i], &name);
        assert_contains(words, name.items);
        ARRAY_FREE(&name);
        press_key(driver, cue->keys[i]);
    }
}

void guide_obey(Driver *driver)
{
    char *words = guide_words(driver);
    Display screen = drawn(driver);
    assert_false(ui_find(&driver->editor->shell.ui, "Guide")->cut);
    Progress progress = progress_of(driver->editor);
    GuideCue cue = cue_locate(driver->editor, &progress);
    if (cue.gesture == GESTURE_PRESS) {
        press_keys(driver, &cue, words);
    } else if (cue.gesture == GESTURE_TYPE) {
        assert_contains(words, cue.text);
        type_text(driver, cue.text);
    } else if (cue.gesture == GESTURE_DRAG) {
        point_at_mark(driver, screen, cue.to);
        point_at_mark(driver, screen, cue.from);
        drag_to(driver, cue.to.left, cue.to.top, BUTTON_LEFT);
    } else {
        point_at_mark(driver, screen, cue.from);
        driver->modifiers = (Modifiers)cue.keys[0];
        click_at(driver, driver->x, driver->y, BUTTON_LEFT);
        driver->modifiers = 0;
    }
    let_pass(driver, 20);
    free(words);
}

int guide_obey_until(Driver *driver, const char *words)
{
    int count = 0;
    for (; driver->editor->shell.guide.showing && !(words && guide_says(driver, words)); count++) {
        if (count == MOST_CUES - 1)
            look_at_screen(driver, "stuck");
        if (count == MOST_CUES)
            fail_msg("The guide is stuck at: %s", guide_words(driver));
        guide_obey(driver);
    }
    assert_int_equal(driver->editor->shell.guide.showing, words != NULL);
    return count;
}
