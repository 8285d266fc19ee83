/* Procedures and the conditions of groups, as a designer makes, copies and takes them apart. */
#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/references.h"

#define BLOCK(id, rest) CUBOID(id, "3900,0,5000", "512,512,512", rest)
#define BELL_WORLD                                                                                          \
    "vrstudio: 2\nvariables: [{id: 30, name: Rings}]\nprocedures:\n"                                        \
    "- {id: 1, name: Ring, fcl: CALL (count) CALL (chime)}\n- {id: 2, name: Unused, fcl: NOP}\n"            \
    "- {id: 3, name: Count, fcl: LET rings = rings + 1}\n- {id: 4, name: Chime, fcl: SOUND (4)}\n" ONE_AREA \
        OBJECTS BLOCK(2, FCL("NOP")) BLOCK(3, "") SHAPE(4, group, "members: [3]")                           \
            SHAPE(5, group, "name: Bell, members: [2, 4], " FCL("IF SHOT? THEN CALL (ring) ENDIF"))

enum { BELL = 5 };

static const Object *newest(const World *world)
{
    return &world->areas.items->objects.items[world->areas.items->objects.count - 1];
}

TEST(ungroup_hands_the_condition_to_the_members_and_undo_takes_it_back)
{
    Driver *driver = driver_new(BELL_WORLD);
    char *before = saved_text(driver);
    select_object(&driver->editor->document, BELL);
    choose_menu(driver, "OBJECT", "Edit group");
    click(driver, "UNGROUP");
    assert_contains(open_message(driver), "Each member will get a copy");
    press_key(driver, KEY_ENTER);
    assert_string_equal(object_numbered(driver, 2)->fcl, "NOP\n\nIF SHOT? THEN CALL (ring) ENDIF");
    assert_string_equal(object_numbered(driver, 4)->fcl, "IF SHOT? THEN CALL (ring) ENDIF");
    assert_null(object_numbered(driver, 3)->fcl);
    press_key(driver, KEY_CTRL | 'Z');
    char *after = saved_text(driver);
    assert_string_equal(before, after);
    free(before);
    free(after);
    driver_free(driver);
}

TEST(a_hollowed_object_that_speaks_of_itself_still_means_the_whole)
{
    Driver *driver = driver_new("vrstudio: 2\n" ONE_AREA OBJECTS BLOCK(2, FCL("INVIS (SELF)")));
    select_object(&driver->editor->document, 2);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    assert_string_equal(object_numbered(driver, 2)->fcl, "INVIS (SELF)");
    assert_null(newest(driver->world)->fcl);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ungroup_hands_the_condition_to_the_members_and_undo_takes_it_back),
        cmocka_unit_test(a_hollowed_object_that_speaks_of_itself_still_means_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
