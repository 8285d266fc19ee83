#include "support/paste_rig.h"

#include "../../src/editor/search/find_problems.h"
#include "../../src/editor/viewport/camera.h"
#include "vrstudio/world/scripts.h"

void cut_object(Driver *driver, int32_t id)
{
    select_object(&driver->editor->document, id);
    press_key(driver, KEY_CTRL | 'X');
    assert_int_equal(open_dialogs(driver), 0);
}

void paste_in(Driver *driver, int32_t area)
{
    camera_go(&driver->editor->viewport, area, NULL);
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
}

void duplicate_object(Driver *driver, int32_t id)
{
    select_object(&driver->editor->document, id);
    press_key(driver, KEY_CTRL | 'D');
}

const char *script_in(const Driver *driver, RecordKind kind, int32_t area, int32_t number)
{
    return script_text(driver->world, ref_find(driver->world, kind, area, number));
}

Playing *playing_copy(const Driver *driver)
{
    World world;
    record_copy(&world_record, &world, driver->world);
    return playing_of(world);
}

void assert_no_problems(const Driver *driver)
{
    Problems problems = { 0 };
    check_design(driver->world, &problems);
    if (problems.count)
        fail_msg("%s", problems.items->text);
}

Driver *loaded_from(Driver *source, int32_t id, const char *world)
{
    select_object(&source->editor->document, id);
    press_key(source, KEY_CTRL | 'C');
    Driver *driver = driver_new(world);
    string_replace(&driver->fake->clipboard, source->fake->clipboard);
    paste_in(driver, 1);
    driver_free(source);
    return driver;
}
