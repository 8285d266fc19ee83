/* How long the editor takes from a key to the finished picture in a crowded area, and what it uses when idle.
 */
#include "../../src/editor/shell/screen_size.h"
#include "support/editor_driver.h"
#include "support/stopwatch.h"
#include "vrstudio/game/watch.h"

#include <stdio.h>

enum { ACROSS = 100, ROUNDS = 21, IDLE_SECONDS = 2, WAKES_A_SECOND = 100, SETTLING_MILLISECONDS = 10000 };

static void give_name_and_script(Object *object)
{
    Text fcl = { 0 };
    snprintf(object->name, sizeof object->name, "Crate %d", object->id);
    text_print(&fcl, "IF SHOT? THEN INVIS (crate_%d) LET score = score + 1 ENDIF", object->id);
    object->fcl = fcl.items;
}

static Driver *crowded_editor(bool scripted)
{
    Driver *driver = driver_new(NULL);
    Area *area = &driver->world->areas.items[0];
    Random random = { 1 };
    ARRAY_PUSH(&driver->world->variables, (Variable){ .id = 30, .name = "Score" });
    for (int i = 1; i < ACROSS * ACROSS; i++) {
        Object object = object_blank(OBJECT_CUBOID, i + 1);
        object.pos = vec3(i % ACROSS * 80, 0, i / ACROSS * 80);
        object.size = vec3(64, random_between(&random, 1, 3) * GRID, 64);
        if (scripted)
            give_name_and_script(&object);
        ARRAY_PUSH(&area->objects, object);
    }
    return driver;
}

static void draw(Driver *driver)
{
    Rect screen = driver->editor->shell.ui.screen;
    editor_draw(driver->editor, screen.width, screen.height);
}

static double time_keys(Driver *driver, const int32_t *keys)
{
    double start = milliseconds_now();
    for (; *keys; keys++)
        press_key(driver, *keys);
    draw(driver);
    return milliseconds_now() - start;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times)
{
    qsort(times, ROUNDS, sizeof *times, by_size);
    return times[ROUNDS / 2];
}

typedef enum { ONE, ALL, EVERY_OTHER } Selected;

static void select_for_edit(Driver *driver, Selected selected)
{
    Document *document = &driver->editor->document;
    select_object(document, selected == EVERY_OTHER ? 2 : 6051);
    if (selected == ALL)
        press_key(driver, KEY_CTRL | 'A');
    for (int32_t id = 4; selected == EVERY_OTHER && id <= ACROSS * ACROSS; id += 2)
        ARRAY_PUSH(&document->selection.objects, id);
}

static void time_edit(Driver *driver, const char *name, Selected selected, int32_t panel, const int32_t *keys)
{
    const Document *document = &driver->editor->document;
    double edits[ROUNDS], undos[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        tool_end(&driver->editor->shell);
        select_for_edit(driver, selected);
        press_key(driver, panel);
        edits[round] = time_keys(driver, keys);
        require(document_is_unsaved(document));
        require(selected == ONE || document->history.steps.items[0].edit.changes.count >=
                                       (selected == ALL ? ACROSS * ACROSS - 1 : ACROSS * ACROSS / 2));
        undos[round] = time_keys(driver, (const int32_t[]){ KEY_CTRL | 'Z', 0 });
        require(!document_is_unsaved(document));
    }
    printf("| %s | %.1f | %.1f |\n", name, median(edits), median(undos));
}

static void look_about(Driver *driver, int round)
{
    press_key(driver, round % 2 ? KEY_LEFT : KEY_RIGHT);
}

static void click_in(Driver *driver, Rect rect, int round)
{
    click_at(driver, rect.left + rect.width / 2, rect.top + rect.height * 2 / 3 + round % 7 * LINE_HEIGHT,
             BUTTON_LEFT);
}

static void click_in_view(Driver *driver, int round)
{
    click_in(driver, driver->editor->shell.layout.view, round);
}

static void click_in_outliner(Driver *driver, int round)
{
    click_in(driver, driver->editor->shell.layout.sides[SIDE_OUTLINER], round);
}

static void type_and_rub_out(Driver *driver, int round)
{
    if (round % 2)
        type_text(driver, "7");
    else
        press_key(driver, KEY_BACKSPACE);
}

static void filter(Driver *driver, int round)
{
    driver->editor->shell.typing_in = SIDE_OUTLINER;
    type_and_rub_out(driver, round);
}

static void open_finder(Driver *driver, int round)
{
    (void)round;
    dialogs_close(&driver->editor->shell);
    press_key(driver, KEY_CTRL | 'J');
}

static void step_position(Driver *driver, int round)
{
    if (round == 0) {
        select_object(&driver->editor->document, 6051);
        click(driver, "Position Y");
    }
    press_key(driver, KEY_UP);
}

static void type_in_script(Driver *driver, int round)
{
    if (round == 0) {
        select_object(&driver->editor->document, 6051);
        press_key(driver, KEY_F4);
    }
    type_text(driver, ";");
}

static void play(Driver *driver, int round)
{
    if (round == 0) {
        press_key(driver, KEY_F5);
        session_share(driver->editor->test, SHARE_NOTHING);
    }
    let_pass(driver, 20);
    driver->editor->shell.stale = true; /* or it would be skipped, since nothing moves */
}

static void type_name(Driver *driver, int round)
{
    if (round == 0)
        press_key(driver, KEY_F4);
    type_text(driver, round == 0 ? "\nVIS (cr" : round % 2 ? "a" : "");
    if (round > 0 && round % 2 == 0)
        press_key(driver, KEY_BACKSPACE);
}

static void rename_record(Driver *driver, RecordRef ref, int round)
{
    Edit edit = document_edit(&driver->editor->document);
    char *name = field_member(field_find(ref_type(ref.kind), "name"), edit_change(&edit, ref));
    snprintf(name, NAME_SIZE, "Name %d", round);
    require(document_commit(&driver->editor->document, &edit, NULL));
}

static void rename_object(Driver *driver, int round)
{
    rename_record(driver, selected_ref(&driver->editor->document), round);
}

static void rename_variable(Driver *driver, int round)
{
    rename_record(driver, ref_find(driver->world, RECORD_VARIABLE, 0, 30), round);
}

static void time_action(Driver *driver, const char *name, void (*action)(Driver *driver, int round))
{
    double times[ROUNDS];
    tool_end(&driver->editor->shell);
    driver->editor->shell.typing_in = SIDE_COUNT;
    for (int round = 0; round < ROUNDS; round++) {
        double start = milliseconds_now();
        action(driver, round);
        draw(driver);
        times[round] = milliseconds_now() - start;
    }
    printf("| %s | %.1f | |\n", name, median(times));
}

/* Plays a host that wakes far more often than it is asked to. */
static void time_idling(Driver *driver, const char *name)
{
    int pictures = 0;
    clock_t start = clock();
    for (int i = 0; i < IDLE_SECONDS * WAKES_A_SECOND; i++) {
        nanosleep(&(struct timespec){ .tv_nsec = 1000000000 / WAKES_A_SECOND }, NULL);
        let_pass(driver, 1000 / WAKES_A_SECOND);
        pictures += editor_needs_drawing(driver->editor);
        draw(driver);
    }
    double share = (double)(clock() - start) / CLOCKS_PER_SEC / IDLE_SECONDS;
    printf("\n%s, and woken %d times a second: %d pictures and %.2f%% of a core.\n", name, WAKES_A_SECOND,
           pictures, 100 * share);
}

static void time_idling_in_test(void)
{
    Driver *driver = crowded_editor(true);
    resize_window(driver, 1920, 1080);
    press_key(driver, KEY_F5);
    require(editor_is_testing(driver->editor));
    let_pass(driver, SETTLING_MILLISECONDS);
    draw(driver);
    time_idling(driver, "Standing still in TEST");
    driver_free(driver);
}

static void time_edits(Driver *driver)
{
    Rect screen = driver->editor->shell.ui.screen;
    printf("\n| Key to picture at %dx%d, median ms | Edit | Undo |\n|---|---|---|\n", screen.width,
           screen.height);
    time_edit(driver, "Move", ONE, KEY_ENTER, (const int32_t[]){ KEY_UP, 0 });
    time_edit(driver, "Paint", ONE, KEY_F3, (const int32_t[]){ KEY_SPACE, 0 });
    time_edit(driver, "Create", ONE, KEY_INSERT, (const int32_t[]){ '1', 0 });
    time_edit(driver, "Copy", ONE, KEY_MODIFIER, (const int32_t[]){ KEY_CTRL | 'D', 0 });
    time_edit(driver, "Delete", ONE, KEY_MODIFIER, (const int32_t[]){ KEY_DELETE, 0 });
    time_edit(driver, "Move all", ALL, KEY_ENTER, (const int32_t[]){ KEY_UP, 0 });
    time_edit(driver, "Paint all", ALL, KEY_F3, (const int32_t[]){ KEY_SHIFT | KEY_SPACE, 0 });
    time_edit(driver, "Delete all", ALL, KEY_MODIFIER, (const int32_t[]){ KEY_DELETE, 0 });
    time_edit(driver, "Delete every other", EVERY_OTHER, KEY_MODIFIER, (const int32_t[]){ KEY_DELETE, 0 });
}

/* Returns the editor, in its larger window. */
static Driver *time_edits_in_world(bool scripted)
{
    Driver *driver = crowded_editor(scripted);
    printf("## The editor, with %d %s in the area\n", document_area(&driver->editor->document)->objects.count,
           scripted ? "named and scripted objects" : "plain objects");
    time_edits(driver);
    resize_window(driver, 1920, 1080);
    time_edits(driver);
    return driver;
}

/* The last objects become instances of the first few, and all are unlinked at once. */
static void time_unlinking(int count, int sources, bool scripted)
{
    Driver *driver = crowded_editor(scripted);
    Area *area = &driver->world->areas.items[0];
    select_none(&driver->editor->document);
    for (int i = 0; i < count; i++) {
        Object *object = &area->objects.items[area->objects.count - 1 - i];
        const Object *source = &area->objects.items[1 + i % sources];
        Object instance = object_blank(OBJECT_INSTANCE, object->id);
        instance.of = source->id;
        instance.move = vec3_sub(object->pos, source->pos);
        instance.rot.y = 90;
        record_free(&object_record, object);
        *object = instance;
        ARRAY_PUSH(&driver->editor->document.selection.objects, instance.id);
    }
    double time = time_keys(driver, (const int32_t[]){ KEY_CTRL | KEY_SHIFT | 'U', 0 });
    require(document_is_unsaved(&driver->editor->document));
    printf("| %d of %d %s | %.1f |\n", count, sources, scripted ? "scripted" : "plain", time);
    driver_free(driver);
}

int main(void)
{
    printf("## Unlinking instances among %d objects\n\n| Instances and sources | ms |\n|---|---|\n",
           ACROSS * ACROSS);
    for (int count = 1000; count <= 4000; count *= 2) {
        time_unlinking(count, 1, false);
        time_unlinking(count, count, false);
        time_unlinking(count, 10, true);
    }
    printf("\n");
    driver_free(time_edits_in_world(false));
    printf("\n");
    Driver *driver = time_edits_in_world(true);
    time_action(driver, "Turn", look_about);
    time_action(driver, "Click in the view", click_in_view);
    time_action(driver, "Click in the outliner", click_in_outliner);
    time_action(driver, "Type in its filter", filter);
    time_action(driver, "Open Find anything", open_finder);
    time_action(driver, "Type in it", type_and_rub_out);
    dialogs_close(&driver->editor->shell);
    time_action(driver, "Step a number in the inspector", step_position);
    time_action(driver, "Type in the script pane", type_in_script);
    time_action(driver, "A picture of TEST among the panes", play);
    click(driver, "INSPECT");
    time_action(driver, "Step a number during TEST", step_position);
    press_key(driver, KEY_F1);
    require(!editor_is_testing(driver->editor));
    time_action(driver, "Type a name in a script", type_name);
    time_action(driver, "Rename an object", rename_object);
    time_action(driver, "Rename a variable that every script uses", rename_variable);
    shell_toggle_plan(&driver->editor->shell);
    time_action(driver, "Turn, with the plan beside", look_about);
    time_action(driver, "Step a number, with the plan beside", step_position);
    time_idling(driver, "Idle");
    driver_free(driver);
    time_idling_in_test();
    return 0;
}
