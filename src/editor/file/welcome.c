#include "welcome.h"

#include "../screen/screen.h"
#include "../state.h"
#include "gallery.h"
#include "recent.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>
#include <string.h>

/* The sample that is listed before the others. */
static const char sample_game[] = "worlds/lighthouse.vrw";

static void add_new_world(Exhibits *exhibits, World world, const char *title, const char *caption)
{
    Exhibit exhibit = { .world = world };
    string_fit(exhibit.title, sizeof exhibit.title, title);
    string_fit(exhibit.caption, sizeof exhibit.caption, caption);
    ARRAY_PUSH(exhibits, exhibit);
}

static void add_new_worlds(Exhibits *exhibits)
{
    add_new_world(exhibits, world_new(), "New world, 1991 keys",
                  "An empty world. Its player walks with the arrows or O, K, Q and W, and activates with A.");
    World modern = world_new();
    modern.keys = PRESET_WASD;
    add_new_world(exhibits, modern, "New world, WASD",
                  "An empty world. Its player walks with W, A, S and D, looks with the mouse and activates "
                  "with E.");
}

static void add_8_bit_worlds(Exhibits *exhibits)
{
    for (EditionId id = EDITION_16_BIT + 1; id < EDITION_COUNT; id++) {
        char title[NAME_SIZE];
        snprintf(title, sizeof title, "New world, %s", editions[id]->title);
        add_new_world(exhibits, world_new_in(id), title,
                      "An empty world of the 8-bit edition, with that machine's colors, rules and limits.");
    }
}

static void add_samples(Exhibits *exhibits)
{
    int first = exhibits->count;
    exhibits_add_assets(exhibits, "worlds/", ".vrw");
    for (int i = first; i < exhibits->count; i++) {
        Exhibit sample = exhibits->items[i];
        bool is_game = strcmp(sample.asset->name, sample_game) == 0;
        sample.tag = is_game ? "sample game" : "sample";
        string_fit(sample.caption, sizeof sample.caption,
                   "Open it and press F5 to play. It is your own copy, to take apart or to build on.");
        ARRAY_REMOVE(exhibits, i);
        ARRAY_INSERT(exhibits, is_game ? first : i, sample);
    }
}

static void add_recent_files(Exhibits *exhibits, const Host *host)
{
    Paths paths = recent_files(host);
    for (int i = 0; i < paths.count; i++) {
        Exhibit exhibit = { .tag = "recent", .path = paths.items[i] };
        string_fit(exhibit.title, sizeof exhibit.title, path_name(exhibit.path));
        string_fit(exhibit.caption, sizeof exhibit.caption, exhibit.path);
        ARRAY_PUSH(exhibits, exhibit);
    }
    ARRAY_FREE(&paths);
}

static bool open_exhibit(Editor *editor, Exhibit *exhibit, Error *err)
{
    if (exhibit->path)
        return document_open(editor, exhibit->path, 0, err);
    document_begin(editor, exhibit->world);
    exhibit->world = (World){ 0 };
    if (exhibit->asset) {
        string_fit(editor->name, sizeof editor->name, path_name(exhibit->asset->name));
        editor_notice(editor, "F5 plays it, and F1 comes back");
    } else {
        editor_notice(editor, "CREATE makes a shape, B draws one, Ctrl+I opens the library, and F5 plays");
    }
    return true;
}

static void browse_worlds(Editor *editor)
{
    document_run_errand(editor, ERRAND_LOAD);
}

void welcome_open(Editor *editor)
{
    Gallery gallery = { "Where to start?", "OPEN", .chosen = open_exhibit, .browse = browse_worlds };
    add_new_worlds(&gallery.exhibits);
    add_samples(&gallery.exhibits);
    add_8_bit_worlds(&gallery.exhibits);
    add_recent_files(&gallery.exhibits, editor->host);
    gallery_open(editor, gallery);
}

void welcome_offer(Editor *editor)
{
    if (!editor->host->preferences_folder)
        editor_notice(editor, "No autosave, so save often. There is no folder for preferences");
    if (editor->dialogs.count || editor->document.origin.path)
        return;
    welcome_open(editor);
    editor->document.welcome = editor->serials;
}

static bool is_for_the_editor(const Ui *ui, const Event *event)
{
    static const Key own_keys[] = { KEY_UP, KEY_DOWN, KEY_ENTER, KEY_ESC, KEY_MODIFIER };
    for (int i = 0; i < COUNT_OF(own_keys); i++)
        if (event->type == EVENT_KEY_DOWN && event->key == own_keys[i])
            return false;
    return event->type == EVENT_KEY_DOWN || event->type == EVENT_FILE_DROPPED ||
           (event->type == EVENT_BUTTON_DOWN && !rect_contains(ui->frame, event->x, event->y));
}

void welcome_make_way(Editor *editor, const Event *event)
{
    const Panes *dialogs = &editor->dialogs;
    if (dialogs->count == 1 && dialogs->items[0].serial == editor->document.welcome &&
        is_for_the_editor(&editor->ui, event))
        dialogs_close(editor);
}
