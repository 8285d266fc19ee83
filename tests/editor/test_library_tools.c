/* Every piece of the library is moved, turned, copied, repeated, cut, pasted, saved, loaded, shown by an
 * instance and undone in the editor, wearing a picture, and is played after each. */
#include "../../src/editor/document/reshape.h"
#include "../../src/editor/document/tethers.h"
#include "../../src/editor/objects/copy_delete.h"
#include "../../src/editor/viewport/camera.h"
#include "support/editor_driver.h"
#include "support/piece_jobs.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/world/group.h"

#include <string.h>

enum { LEFT = 256, FRONT = 4096, OTHER_AREA = 2, APART = 2624 };

/* The steps. Each starts with the piece selected in area 1, and notes where there should then be one. */

static void note_site(Trial *trial, int32_t area, Box box)
{
    trial->sites[trial->site_count++] = (Site){ area, box, .turn = affine_none };
}

static void note_selection(Trial *trial, Driver *driver)
{
    Box box;
    const Document *document = &driver->editor->document;
    Numbers indices = group_expand(document_area(document), &document->selection.objects);
    Standings *standings = standings_new(driver->world);
    require(standing_bounds(standings, document_area(document), &indices, &box));
    standings_free(standings);
    ARRAY_FREE(&indices);
    assert_int_equal(open_dialogs(driver), 0);
    note_site(trial, driver->editor->document.area, box);
}

static void paste_in_other_area(Driver *driver)
{
    camera_go(&driver->editor->viewport, OTHER_AREA, NULL);
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
}

static void paste_at_a_click(Driver *driver)
{
    press_key(driver, KEY_CTRL | 'V');
    point_at_place(driver, vec3(5120, 0, 5120));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static void move(Trial *trial, Driver *driver)
{
    Box from = trial->sites[--trial->site_count].box;
    press_key(driver, KEY_ENTER);
    for (int i = 0; i < 12; i++)
        press_key(driver, KEY_RIGHT);
    click(driver, "OKAY");
    note_site(trial, 1, box_offset(from, vec3(12 * GRID, 0, 0)));
}

/* In the middle of the area, so that there is room all round it. */
static Vec3 witness_of(const Document *document)
{
    const Area *area = document_area(document);
    Numbers indices = selected_indices(document);
    int32_t *first = indices.items;
    while (area->objects.items[*first].type == OBJECT_GROUP)
        first++;
    Bearings bearings = bearings_at(&document->world, area, &(Numbers){ first, 1, 1 });
    Vec3 witness = bearings.items->witness;
    ARRAY_FREE(&bearings);
    ARRAY_FREE(&indices);
    return witness;
}

static void turn_in_the_edit_panel(Trial *trial, Driver *driver, int32_t yaw)
{
    Document *document = &driver->editor->document;
    Site *site = trial->sites;
    OwnFrame frame = { affine_none, site->box, .owner = -1 };
    Edit edit = document_edit(document);
    reshape_stretch(document, &edit, &frame, box_offset(frame.box, vec3(APART, 0, 0)));
    Error err;
    assert_ok(document_commit(document, &edit, &err), &err);
    site->box = box_offset(site->box, vec3(APART, 0, 0));
    Vec3 was = witness_of(document);
    press_key(driver, KEY_ENTER);
    if (yaw < 90)
        press_key(driver, KEY_SHIFT | KEY_SPACE);
    for (int done = 0; done < yaw; done += yaw < 90 ? 5 : 90)
        click(driver, "Turn left");
    click(driver, "OKAY");
    site->yaw = yaw;
    site->turn = rot_as_turn(vec3(0, yaw, 0));
    Vec3 is = witness_of(document);
    site->turn = affine_shifted(&site->turn, vec3_sub(is, affine_apply(&site->turn, was, FINE)), FINE);
}

static void turn_by_30(Trial *trial, Driver *driver)
{
    turn_in_the_edit_panel(trial, driver, 30);
}

static void turn_a_quarter(Trial *trial, Driver *driver)
{
    turn_in_the_edit_panel(trial, driver, 90);
}

static void copy(Trial *trial, Driver *driver)
{
    press_key(driver, KEY_CTRL | 'D');
    note_selection(trial, driver);
}

static void repeat(Trial *trial, Driver *driver)
{
    press_key(driver, KEY_SHIFT | 'R');
    fill_field(driver, "Offset X", "2624");
    fill_field(driver, "Copies", "2\n");
    for (int i = 1; i <= 2; i++)
        note_site(trial, 1, box_offset(trial->sites[0].box, vec3(i * APART, 0, 0)));
}

static void copy_and_paste(Trial *trial, Driver *driver)
{
    press_key(driver, KEY_CTRL | 'C');
    paste_at_a_click(driver);
    note_selection(trial, driver);
    paste_in_other_area(driver);
    note_site(trial, OTHER_AREA, trial->sites[0].box);
}

static void cut_and_paste(Trial *trial, Driver *driver)
{
    trial->site_count--;
    press_key(driver, KEY_CTRL | 'X');
    paste_at_a_click(driver);
    note_selection(trial, driver);
}

/* The second paste is a copy. */
static void cut_to_other_area(Trial *trial, Driver *driver)
{
    trial->sites[0].area = OTHER_AREA;
    press_key(driver, KEY_CTRL | 'X');
    paste_in_other_area(driver);
    const Area *left = world_area(driver->world, 1);
    assert_true(left->objects.count == 1 && left->entrances.count == 1 && !left->animators.count &&
                !left->tracks.count);
    driver->editor->viewport.camera.pose = (Pose){ vec3(5120, 1500, 3000), vec3(30, 0, 0) };
    paste_at_a_click(driver);
    note_selection(trial, driver);
}

static void load_from(Driver *driver, const char *path)
{
    choose_menu(driver, "FILE", "Load object");
    click(driver, "MY FILES");
    fill_field(driver, "File name", path);
    press_key(driver, KEY_ENTER);
}

static void save_and_load(Trial *trial, Driver *driver)
{
    Folder folder = folder_new();
    driver->editor->viewport.camera.pose = (Pose){ vec3(5120, 400, 3000), vec3(15, 0, 0) };
    choose_menu(driver, "FILE", "Save object");
    fill_field(driver, "File name", folder_path(&folder, "piece.vro"));
    press_key(driver, KEY_ENTER);

    Trial elsewhere = { trial->job, .piece = trial->piece };
    Driver *other = driver_new(NULL);
    other->editor->viewport.camera.pose = driver->editor->viewport.camera.pose;
    load_from(other, folder_path(&folder, "piece.vro"));
    note_selection(&elsewhere, other);
    trial_play_sites(&elsewhere, other->world, "loaded into a new world");
    driver_free(other);

    load_from(driver, folder_path(&folder, "piece.vro"));
    note_selection(trial, driver);
    folder_remove(&folder);
}

enum { WHOLE = 1000, INSTANCE };

/* Groups the piece as WHOLE and gives it an instance, which is then selected and is the last site. */
static void add_instance(Trial *trial, Driver *driver)
{
    Document *document = &driver->editor->document;
    Edit edit = document_edit(document);
    Object whole = object_blank(OBJECT_GROUP, WHOLE), instance = object_blank(OBJECT_INSTANCE, INSTANCE);
    whole.members = document->selection.objects;
    edit_add(&edit, RECORD_OBJECT, 1, &whole);
    instance.of = WHOLE;
    instance.move = vec3(APART, 0, 0);
    edit_add(&edit, RECORD_OBJECT, 1, &instance);
    Error err;
    assert_ok(document_commit(document, &edit, &err), &err);
    select_object(document, INSTANCE);
    note_selection(trial, driver);
    trial->sites[trial->site_count - 1].shares = trial->site_count > 1;
}

static void outlast_the_source(Trial *trial, Driver *driver)
{
    trial->site_count--;
    add_instance(trial, driver);
    select_object(&driver->editor->document, WHOLE);
    press_key(driver, KEY_DELETE);
    while (open_dialogs(driver))
        press_key(driver, KEY_ENTER);
    assert_null(area_object(world_area(driver->world, 1), WHOLE));
}

static void save_and_load_an_instance(Trial *trial, Driver *driver)
{
    add_instance(trial, driver);
    trial->site_count--;
    save_and_load(trial, driver);
}

/* Two groups turn it one way and back again, and it is taken out of both. */
static void copy_out_of_turned_groups(Trial *trial, Driver *driver)
{
    Document *document = &driver->editor->document;
    Edit edit = document_edit(document);
    for (int32_t i = 0, inner = WHOLE; i < 2; i++) {
        Object group = object_blank(OBJECT_GROUP, WHOLE + i);
        group.members = i ? (Numbers){ &inner, 1, 1 } : document->selection.objects;
        group.rot.y = i ? 270 : 90;
        group.pivot = vec3(4096, 0, 4096);
        edit_add(&edit, RECORD_OBJECT, 1, &group);
    }
    Error err;
    assert_ok(document_commit(document, &edit, &err), &err);
    copy_and_paste(trial, driver);
}

static void duplicate_the_area(Trial *trial, Driver *driver)
{
    choose_menu(driver, "AREA", "Duplicate area");
    note_site(trial, driver->editor->document.area, trial->sites[0].box);
}

static const struct {
    const char *name;
    void (*take)(Trial *trial, Driver *driver);
} steps[] = {
    { "moved", move },
    { "turned by 30 degrees", turn_by_30 },
    { "turned a quarter", turn_a_quarter },
    { "copied", copy },
    { "repeated", repeat },
    { "copied and pasted", copy_and_paste },
    { "cut and pasted", cut_and_paste },
    { "cut into another area", cut_to_other_area },
    { "saved and loaded", save_and_load },
    { "in a duplicated area", duplicate_the_area },
    { "copied out of turned groups", copy_out_of_turned_groups },
    { "with an instance", add_instance },
    { "an instance without its source", outlast_the_source },
    { "an instance saved and loaded", save_and_load_an_instance },
};

static void take_through_the_steps(Trial *trial)
{
    Driver *driver = driver_new(NULL);
    Document *document = &driver->editor->document;
    choose_menu(driver, "AREA", "Create area");
    camera_go(&driver->editor->viewport, 1, NULL);
    Box box = piece_shapes_box(&trial->piece);
    Placing placing = { 1, vec3(LEFT - box.min.x, 0, FRONT - box.min.z), .foreign = true };
    Error err;
    assert_ok(objects_put(document, &trial->piece, placing, &err), &err);
    Numbers ids = { 0 };
    ARRAY_EACH (const int32_t, id, &document->selection.objects)
        ARRAY_PUSH(&ids, *id);
    char *loaded = saved_text(driver);
    int64_t version = document_version(document);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        trial->site_count = 0;
        note_site(trial, 1, box_offset(box, placing.offset));
        camera_go(&driver->editor->viewport, 1, NULL);
        driver->editor->viewport.camera.pose = (Pose){ vec3(5120, 1500, 3000), vec3(30, 0, 0) };
        select_objects(document, &ids);
        steps[i].take(trial, driver);
        trial_check(trial, document_version(document) != version, steps[i].name);
        trial_play_sites(trial, driver->world, steps[i].name);

        while (document_version(document) != version && document_can_undo(document))
            press_key(driver, KEY_CTRL | 'Z');
        char *undone = saved_text(driver);
        assert_string_equal(undone, loaded);
        free(undone);
    }
    trial->site_count = 0; /* every undo has left the same text, so one game speaks for them all */
    note_site(trial, 1, box_offset(box, placing.offset));
    trial_play_sites(trial, driver->world, "undone");
    free(loaded);
    ARRAY_FREE(&ids);
    driver_free(driver);
}

TEST(every_piece_does_its_job_by_itself_after_every_tool_and_after_undo)
{
    int count = 0;
    for (const Asset *asset = assets; asset->name; asset++) {
        if (strncmp(asset->name, "library/", strlen("library/")) != 0)
            continue;
        Trial trial = { job_of(asset->name), .piece = world_from_text((const char *)asset->data) };
        piece_dress(&trial.piece);
        if (!trial.job)
            fail_msg("%s has no row to say what its job is", asset->name);
        else
            take_through_the_steps(&trial);
        world_free(&trial.piece);
        count++;
    }
    assert_int_equal(count, piece_job_count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_does_its_job_by_itself_after_every_tool_and_after_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
