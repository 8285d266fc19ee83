/* Where a new instrument lands, and what it starts as. */
#include "support/editor_driver.h"

static const Instrument *create(Driver *driver, InstrumentType type)
{
    choose_menu(driver, "GENERAL", "Create instrument");
    for (int turns = INSTRUMENT_NUMBER; turns != (int)type; turns += type > INSTRUMENT_NUMBER ? 1 : -1)
        press_key(driver, type > INSTRUMENT_NUMBER ? KEY_RIGHT : KEY_LEFT);
    look_at_screen(driver, "new-instrument");
    click(driver, "OKAY");
    const Instrument *made = &driver->world->instruments.items[driver->world->instruments.count - 1];
    assert_int_equal(made->type, type);
    for (const Instrument *other = driver->world->instruments.items; other < made; other++)
        assert_false(rects_overlap(other->rect, made->rect));
    return made;
}

TEST(on_an_8_bit_machine_new_instruments_keep_off_the_view_and_each_other)
{
    for (EditionId edition = EDITION_SPECTRUM; edition <= EDITION_C64; edition++) {
        Driver *driver = driver_new(NULL);
        document_take(&driver->editor->document, world_new_in(edition));
        for (int i = 0; i < 6; i++)
            assert_false(rects_overlap(create(driver, INSTRUMENT_NUMBER)->rect, driver->world->view));
        driver_free(driver);
    }
}

TEST(a_new_inventory_is_high_enough_for_its_pictures)
{
    Driver *driver = driver_new(NULL);
    create(driver, INSTRUMENT_NUMBER);
    for (int i = 0; i < 3; i++)
        assert_int_equal(create(driver, INSTRUMENT_INVENTORY)->rect.height, 24);
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_an_8_bit_machine_new_instruments_keep_off_the_view_and_each_other),
        cmocka_unit_test(a_new_inventory_is_high_enough_for_its_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
