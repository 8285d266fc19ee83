/* How long the editor takes from a key to the finished picture in a crowded area, and what it uses when idle.
 */
#include "support/editor_driver.h"
#include "support/stopwatch.h"

#include <stdio.h>

enum { ACROSS = 100, ROUNDS = 51, IDLE_SECONDS = 2, WAKES_A_SECOND = 100 };

static Driver *crowded_editor(void)
{
    Driver *driver = driver_new(NULL);
    Area *area = &driver->world->areas.items[0];
    Random random = { 1 };
    for (int i = 1; i < ACROSS * ACROSS; i++) {
        Object object = object_blank(OBJECT_CUBOID, i + 1);
        object.pos = vec3(i % ACROSS * 80, 0, i / ACROSS * 80);
        object.size = vec3(64, random_between(&random, 1, 3) * GRID, 64);
        object.fcl = i % 10 ? NULL : string_copy("IF SHOT? THEN SOUND (4) ADDVAR (1,V30) ENDIF");
        ARRAY_PUSH(&area->objects, object);
    }
    return driver;
}

static double time_keys(Driver *driver, const int32_t *keys)
{
    double start = milliseconds_now();
    for (; *keys; keys++)
        press_key(driver, *keys);
    editor_draw(driver->editor, DISPLAY_WIDTH, DISPLAY_HEIGHT);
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

static void time_edit(Driver *driver, const char *name, int32_t panel, const int32_t *keys)
{
    double edits[ROUNDS], undos[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        tool_end(&driver->editor->shell);
        select_object(&driver->editor->document, 6051);
        press_key(driver, panel);
        edits[round] = time_keys(driver, keys);
        require(document_is_unsaved(&driver->editor->document));
        undos[round] = time_keys(driver, (const int32_t[]){ KEY_CTRL | 'Z', 0 });
        require(!document_is_unsaved(&driver->editor->document));
    }
    printf("| %s | %.1f | %.1f |\n", name, median(edits), median(undos));
}

/* Plays a host that wakes far more often than it is asked to. */
static void time_idling(Driver *driver)
{
    int pictures = 0;
    clock_t start = clock();
    for (int i = 0; i < IDLE_SECONDS * WAKES_A_SECOND; i++) {
        nanosleep(&(struct timespec){ .tv_nsec = 1000000000 / WAKES_A_SECOND }, NULL);
        let_pass(driver, 1000 / WAKES_A_SECOND);
        pictures += editor_needs_drawing(driver->editor);
        editor_draw(driver->editor, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    }
    double share = (double)(clock() - start) / CLOCKS_PER_SEC / IDLE_SECONDS;
    printf("\nIdle, and woken %d times a second: %d pictures and %.2f%% of a core.\n", WAKES_A_SECOND,
           pictures, 100 * share);
}

int main(void)
{
    Driver *driver = crowded_editor();
    printf("## The editor, with %d objects in the area\n\n",
           document_area(&driver->editor->document)->objects.count);
    printf("| Key to picture, median ms | Edit | Undo |\n|---|---|---|\n");
    time_edit(driver, "Move", KEY_ENTER, (const int32_t[]){ KEY_UP, 0 });
    time_edit(driver, "Paint", KEY_F3, (const int32_t[]){ KEY_SPACE, 0 });
    time_edit(driver, "Create", KEY_INSERT, (const int32_t[]){ '1', 0 });
    time_edit(driver, "Copy", KEY_MODIFIER, (const int32_t[]){ KEY_CTRL | 'D', 0 });
    time_edit(driver, "Delete", KEY_MODIFIER, (const int32_t[]){ KEY_DELETE, 0 });
    time_idling(driver);
    driver_free(driver);
    return 0;
}
