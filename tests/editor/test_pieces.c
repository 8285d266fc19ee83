/* What a saved object brings to another world, and what it cannot. */
#include "support/editor_driver.h"

#define BOX "type: cuboid, pos: [4096, 0, 4096], size: [64, 64, 64]"

static Folder folder;

static void add_sound(World *world, int32_t slot, uint8_t sample)
{
    Sound sound = { .id = slot };
    bytes_append(&sound.samples, (uint8_t[]){ sample, 0 }, 2);
    ARRAY_PUSH(&world->sounds, sound);
}

/* Saves object 2, with that condition, from a world whose sounds 4, 9 and 10 have those numbers as samples.
 */
static void save_bell(const char *fcl)
{
    Text text = { 0 };
    text_print(&text,
               "vrstudio: 1\nareas: [{id: 1, objects: [{id: 2, " BOX ", fcl: \"%s\"}, {id: 3, " BOX "}]}]",
               fcl);
    Driver *driver = driver_new(text.items);
    add_sound(driver->world, 4, 4);
    add_sound(driver->world, 9, 9);
    add_sound(driver->world, 10, 10);
    press_key(driver, KEY_TAB);
    choose_menu(driver, "FILE", "Save object");
    folder = folder_new();
    fill_field(driver, "File name", folder_path(&folder, "bell.vro"));
    press_key(driver, KEY_ENTER);
    driver_free(driver);
    ARRAY_FREE(&text);
}

static Driver *open_other_world(void)
{
    return driver_new("vrstudio: 1\nconditions: [{fcl: SOUND (8)}]\n"
                      "areas: [{id: 5, objects: [{id: 3, name: Tree, " BOX "}]}]");
}

static const Object *load_bell(Driver *driver)
{
    choose_menu(driver, "FILE", "Load object");
    click(driver, "MY FILES");
    fill_field(driver, "File name", folder_path(&folder, "bell.vro"));
    press_key(driver, KEY_ENTER);
    const Object *bell = selected_object(&driver->editor->document);
    require(bell);
    return bell;
}

TEST(a_piece_brings_its_sounds_once_to_slots_that_nothing_uses)
{
    save_bell("SOUND (4) SYNCSND (9) SOUND (10) SOUND (11) TOGVIS (2,1)");
    Driver *driver = open_other_world();
    add_sound(driver->world, 9, 99);
    add_sound(driver->world, 20, 10);
    assert_string_equal(load_bell(driver)->fcl, "SOUND (10) SYNCSND (12) SOUND (20) SOUND (11) TOGVIS (1,5)");
    assert_contains(load_bell(driver)->fcl, "SOUND (10) SYNCSND (12) SOUND (20) SOUND (11)");
    assert_int_equal(open_dialogs(driver), 0);
    require(driver->world->sounds.count == 4);
    const Sound *brought = &driver->world->sounds.items[3];
    assert_true(brought->id == 12 && brought->samples.items[0] == 9);
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_CTRL | 'Z');
    assert_int_equal(driver->world->sounds.count, 2);
    driver_free(driver);
    folder_remove(&folder);
}

TEST(what_a_piece_did_not_bring_is_listed_and_leads_to_its_line)
{
    static const char *const lines[] = {
        "Area 5, cuboid 1, line 1: Object 3 is outside the piece; here it is area 5, cuboid 3 (Tree)",
        "Area 5, cuboid 1, line 2: Entrance 1 is outside the piece",
        "Area 5, cuboid 1, line 3: Area 5 is outside the piece; here it is area 5",
        "Area 5, cuboid 1, line 4: Sound 9 was left behind, since no slot is free",
        "Area 5, cuboid 1, line 4: Sound 22 was a standard one; here it is this world's own",
    };
    save_bell("VIS (2) VIS (3)\\nGOTO (1,2)\\nGOTO (V30,5)\\nSOUND (9) SOUND (22) SOUND (2)");
    Driver *driver = open_other_world();
    for (int32_t slot = FIRST_FREE_SOUND; slot < SOUND_SLOTS; slot++)
        add_sound(driver->world, slot, 99);
    load_bell(driver);
    look_at_screen(driver, "loose-ends");
    for (int i = 0; i <= COUNT_OF(lines); i++) {
        assert_string_equal(open_message(driver), lines[min32(i, COUNT_OF(lines) - 1)]);
        press_key(driver, KEY_DOWN);
    }
    press_key(driver, KEY_ENTER);
    assert_true(has_widget(driver, "Status"));
    driver_free(driver);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_brings_its_sounds_once_to_slots_that_nothing_uses),
        cmocka_unit_test(what_a_piece_did_not_bring_is_listed_and_leads_to_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
