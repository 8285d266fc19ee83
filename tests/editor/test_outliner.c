#include "../../src/editor/outliner/outliner_state.h"
#include "../../src/editor/outliner/row.h"
#include "support/yard_world.h"

#include <string.h>

static Driver *open_wide(void)
{
    Driver *driver = yard_open();
    resize_window(driver, 1280, 720);
    return driver;
}

static Outliner *outliner_of(Driver *driver)
{
    has_widget(driver, "Outline");
    return driver->editor->shell.sides[SIDE_OUTLINER].state;
}

static int row_of(Driver *driver, RecordKind kind, int32_t area, int32_t number)
{
    return outline_find(&outliner_of(driver)->outline, ref_find(driver->world, kind, area, number));
}

static RowParts parts_of(Driver *driver, int row)
{
    require(row >= 0);
    const Outliner *outliner = outliner_of(driver);
    Rect rect = ui_list_row(widget_rect(driver, "Outline"), &(ListState){ .top = outliner->top }, row);
    return row_parts(rect, outliner->outline.rows.items[row].depth);
}

static void click_part(Driver *driver, Rect part, Button button)
{
    click_at(driver, part.left + part.width / 2, part.top + part.height / 2, button);
}

static RowParts object_row(Driver *driver, int32_t id)
{
    return parts_of(driver, row_of(driver, RECORD_OBJECT, 1, id));
}

static void drag_onto(Driver *driver, int32_t id, Rect target)
{
    Rect from = object_row(driver, id).text;
    point_at(driver, from.left + 8, from.top + 8);
    drag_to(driver, target.left + 8, target.top + 8, BUTTON_LEFT);
}

static void assert_ids(const Numbers *ids, const char *expected)
{
    Text text = { 0 };
    ARRAY_EACH (const int32_t, id, ids)
        text_print(&text, "%s%d", text.count ? " " : "", *id);
    assert_string_equal(string_or_empty(text.items), expected);
    ARRAY_FREE(&text);
}

TEST(click_selects_with_shift_for_a_range_and_ctrl_for_one_more)
{
    Driver *driver = open_wide();
    const Numbers *selected = &driver->editor->document.selection.objects;
    click_part(driver, object_row(driver, YARD_CRATE).text, BUTTON_LEFT);
    assert_ids(selected, "2");
    driver->modifiers = KEY_SHIFT;
    click_part(driver, object_row(driver, YARD_HIDDEN).text, BUTTON_LEFT);
    assert_ids(selected, "2 5 6 7");
    driver->modifiers = KEY_CTRL;
    click_part(driver, object_row(driver, YARD_HUT).text, BUTTON_LEFT);
    assert_ids(selected, "2 6 7");
    driver->modifiers = 0;
    press_key(driver, KEY_DELETE);
    assert_null(area_object(driver->world->areas.items, YARD_HIDDEN));
    assert_non_null(object_numbered(driver, YARD_HUT));
    driver_free(driver);
}

TEST(it_opens_the_groups_of_what_is_selected_in_the_view)
{
    Driver *driver = open_wide();
    assert_int_equal(row_of(driver, RECORD_OBJECT, 1, YARD_WALLS), -1);
    point_at_place(driver, vec3(4700, 200, 5120));
    double_click(driver);
    assert_int_equal(outliner_of(driver)->cursor, row_of(driver, RECORD_OBJECT, 1, YARD_HUT) + 1);
    look_at_screen(driver, "outliner");
    click_part(driver, object_row(driver, YARD_HUT).arrow, BUTTON_LEFT);
    assert_int_equal(row_of(driver, RECORD_OBJECT, 1, YARD_WALLS), -1);
    driver_free(driver);
}

TEST(typing_filters_every_area_and_runs_no_command_and_enter_goes_there)
{
    Driver *driver = open_wide();
    Pose pose = driver->editor->viewport.camera.pose;
    click(driver, "Filter");
    press_key(driver, 'W');
    press_key(driver, 'B');
    assert_memory_equal(&pose, &driver->editor->viewport.camera.pose, sizeof pose);
    assert_null(driver->editor->shell.tool.view);
    type_text(driver, "PYRAM");
    assert_int_equal(outliner_of(driver)->outline.rows.count, 4);
    type_text(driver, " 001\n");
    assert_int_equal(driver->editor->document.area, GLOBALS_AREA);
    assert_ids(&driver->editor->document.selection.objects, "1");
    assert_int_equal(driver->editor->shell.typing_in, SIDE_COUNT);
    driver_free(driver);
}

TEST(the_keys_go_back_to_the_view_with_the_pointer_or_to_a_tool_that_starts)
{
    Driver *driver = open_wide();
    click_part(driver, object_row(driver, YARD_CRATE).text, BUTTON_LEFT);
    press_key(driver, KEY_CTRL | 'C');
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
    assert_vec3(object_numbered(driver, YARD_LINE + 1)->pos, 3840, 0, 4096);
    click_part(driver, object_row(driver, YARD_HUT).text, BUTTON_LEFT);
    point_at_widget(driver, "View");
    press_key(driver, '7');
    assert_int_not_equal(driver->editor->viewport.camera.ortho.across, 0);
    driver_free(driver);
}

TEST(del_deletes_the_script_of_a_row)
{
    Driver *driver = open_wide();
    click_part(driver, parts_of(driver, row_of(driver, RECORD_AREA_CONDITION, 1, 1)).text, BUTTON_LEFT);
    press_key(driver, KEY_DELETE);
    assert_int_equal(driver->world->areas.items[0].conditions.count, 0);
    driver_free(driver);
}

TEST(a_double_click_flies_to_an_object)
{
    Driver *driver = open_wide();
    click_part(driver, object_row(driver, YARD_GLASS).text, BUTTON_LEFT);
    double_click(driver);
    ViewPixel pixel;
    Rect view = view_rect(&driver->editor->viewport);
    require(view_project(&driver->editor->viewport, vec3(3296, 64, 4192), &pixel));
    assert_in_range(pixel.x, view.left + view.width / 2 - 8, view.left + view.width / 2 + 8);
    driver_free(driver);
}

TEST(a_row_is_renamed_in_place_as_one_step)
{
    Driver *driver = open_wide();
    click_part(driver, object_row(driver, YARD_CRATE).text, BUTTON_RIGHT);
    type_text(driver, "Tea chest\n");
    assert_string_equal(object_numbered(driver, YARD_CRATE)->name, "Tea chest");
    press_key(driver, KEY_F2);
    type_text(driver, "Oops");
    press_key(driver, KEY_ESC);
    click_part(driver, parts_of(driver, row_of(driver, RECORD_ANIMATOR, 1, 1)).text, BUTTON_RIGHT);
    type_text(driver, "Lift");
    click(driver, "View");
    assert_string_equal(driver->world->areas.items[0].animators.items[0].name, "Lift");
    press_key(driver, KEY_CTRL | 'Z');
    press_key(driver, KEY_CTRL | 'Z');
    assert_string_equal(object_numbered(driver, YARD_CRATE)->name, "Crate");
    assert_false(document_can_undo(&driver->editor->document));
    driver_free(driver);
}

TEST(dragging_regroups_in_the_way_that_the_world_lists_groups)
{
    for (int nested = false; nested <= true; nested++) {
        Driver *driver = open_wide();
        driver->world->nested_groups = nested;
        select_objects(&driver->editor->document, &(Numbers){ (int32_t[]){ YARD_GLASS, YARD_LINE }, 2, 2 });
        click(driver, "CREATE");
        click(driver, "GROUP");
        int32_t outer = YARD_LINE + 1;
        drag_onto(driver, YARD_HUT, object_row(driver, outer).text);
        drag_onto(driver, YARD_CRATE, object_row(driver, YARD_HUT).text);
        assert_ids(&object_numbered(driver, YARD_HUT)->members, "3 4 2");
        assert_ids(&object_numbered(driver, outer)->members, nested ? "8 9 5" : "8 9 5 3 4 2");

        drag_onto(driver, outer, object_row(driver, YARD_HUT).text);
        assert_non_null(strstr(driver->editor->shell.notice, "cannot hold itself"));
        drag_onto(driver, YARD_ROOF, parts_of(driver, 0).text);
        assert_ids(&object_numbered(driver, YARD_HUT)->members, "3 2");
        assert_ids(&object_numbered(driver, outer)->members, nested ? "8 9 5" : "8 9 5 3 2");
        press_key(driver, KEY_CTRL | 'Z');
        assert_ids(&object_numbered(driver, YARD_HUT)->members, "3 4 2");
        driver_free(driver);
    }
}

TEST(a_row_hides_and_locks_all_that_is_within_it)
{
    Driver *driver = open_wide();
    const Document *document = &driver->editor->document;
    point_at_place(driver, vec3(4700, 200, 5120));
    int32_t x = driver->x, y = driver->y;
    uint32_t wall = screen_pixel(driver, x, y);
    click_part(driver, object_row(driver, YARD_HUT).hide, BUTTON_LEFT);
    assert_int_not_equal(screen_pixel(driver, x, y), wall);
    click_part(driver, object_row(driver, YARD_HUT).lock, BUTTON_LEFT);
    assert_int_equal(screen_pixel(driver, x, y), wall);
    click_at(driver, x, y, BUTTON_LEFT);
    assert_false(selection_has_any(document));

    point_at_place(driver, vec3(4608, 100, 4160));
    x = driver->x, y = driver->y;
    click_at(driver, x, y, BUTTON_LEFT);
    assert_true(document->selection.on_entrance);
    click_part(driver, parts_of(driver, row_of(driver, RECORD_ENTRANCE, 1, 2)).hide, BUTTON_LEFT);
    select_none(&driver->editor->document);
    click_at(driver, x, y, BUTTON_LEFT);
    assert_false(document->selection.on_entrance);
    driver_free(driver);
}

TEST(a_row_marks_a_script_and_what_is_wrong_with_it)
{
    Driver *driver = driver_new("vrstudio: 1\nareas: [{id: 1, entrances: [{id: 1, pos: [1, 0, 1]}], "
                                "conditions: [{fcl: ''}, {fcl: END}, {fcl: VIS (9)}, {fcl: VIS (}]}]\n");
    resize_window(driver, 1280, 720);
    for (int i = 0; i < 4; i++) {
        OutlineRow *row =
            &outliner_of(driver)->outline.rows.items[row_of(driver, RECORD_AREA_CONDITION, 1, i + 1)];
        assert_int_equal(row->mark, MARK_NONE + i);
    }
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(click_selects_with_shift_for_a_range_and_ctrl_for_one_more),
        cmocka_unit_test(it_opens_the_groups_of_what_is_selected_in_the_view),
        cmocka_unit_test(typing_filters_every_area_and_runs_no_command_and_enter_goes_there),
        cmocka_unit_test(the_keys_go_back_to_the_view_with_the_pointer_or_to_a_tool_that_starts),
        cmocka_unit_test(del_deletes_the_script_of_a_row),
        cmocka_unit_test(a_double_click_flies_to_an_object),
        cmocka_unit_test(a_row_is_renamed_in_place_as_one_step),
        cmocka_unit_test(dragging_regroups_in_the_way_that_the_world_lists_groups),
        cmocka_unit_test(a_row_hides_and_locks_all_that_is_within_it),
        cmocka_unit_test(a_row_marks_a_script_and_what_is_wrong_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
