#include "welcome.h"

#include "../dialogs/gallery.h"
#include "../workbench.h"
#include "open_world.h"
#include "recent_files.h"
#include "starting_points.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>

/* Whole games are listed before the other samples. */
static bool is_sample_game(const Asset *asset)
{
    return string_same(asset->name, "worlds/mill.vrw") || string_same(asset->name, "worlds/lighthouse.vrw");
}

static void add_new_world(GalleryItems *items, World world, const char *title, const char *caption)
{
    GalleryItem item = { .world = world };
    string_fit(item.title, sizeof item.title, title);
    string_fit(item.caption, sizeof item.caption, caption);
    ARRAY_PUSH(items, item);
}

static void add_starting_point(GalleryItems *items, const StartingPoint *point)
{
    add_new_world(items, starting_point_world(point), point->title, point->caption);
}

static void add_new_worlds(GalleryItems *items)
{
    add_starting_point(items, &starting_points[0]);
    World classic = world_new();
    classic.keys = PRESET_CLASSIC;
    add_new_world(items, classic, "New world, 1991 keys",
                  "An empty world. Its player walks with the arrows or O, K, Q and W, and activates with A.");
    for (int i = 1; i < STARTING_POINT_COUNT; i++)
        add_starting_point(items, &starting_points[i]);
}

static void add_other_editions(GalleryItems *items)
{
    for (EditionId id = EDITION_16_BIT + 1; id < EDITION_COUNT; id++) {
        char title[NAME_SIZE];
        snprintf(title, sizeof title, "New world, %s", editions[id]->title);
        add_new_world(
            items, world_new_in(id), title,
            edition_is_8_bit(id)
                ? "An empty world of the 8-bit edition, with that machine's colors, rules and limits."
                : "An empty world with the rules and limits of the original runner, to be saved for it.");
    }
}

static void add_samples(GalleryItems *items)
{
    int first = items->count;
    gallery_add_assets(items, "worlds/", ".vrw");
    for (int i = first; i < items->count; i++) {
        GalleryItem sample = items->items[i];
        bool is_game = is_sample_game(sample.asset);
        sample.tag = is_game ? "sample game" : "sample";
        string_fit(sample.caption, sizeof sample.caption,
                   "Open it and press F5 to play. It is your own copy, to take apart or to build on.");
        ARRAY_REMOVE(items, i);
        ARRAY_INSERT(items, is_game ? first : i, sample);
    }
}

static void add_recent_files(GalleryItems *items, const Host *host)
{
    Paths paths = recent_files(host);
    for (int i = 0; i < paths.count; i++) {
        GalleryItem item = { .tag = "recent", .path = paths.items[i] };
        string_fit(item.title, sizeof item.title, path_name(item.path));
        string_fit(item.caption, sizeof item.caption, item.path);
        ARRAY_PUSH(items, item);
    }
    ARRAY_FREE(&paths);
}

static bool open_item(Editor *editor, GalleryItem *item, Error *err)
{
    if (item->path)
        return open_world(editor, item->path, 0, err);
    open_new_world(editor, item->world);
    item->world = (World){ 0 };
    if (item->asset) {
        string_fit(editor->document.name, sizeof editor->document.name, path_name(item->asset->name));
        shell_notice(&editor->shell, "F5 plays it, and F1 comes back");
    } else {
        shell_notice(&editor->shell,
                     "CREATE makes a shape, B draws one, Ctrl+I opens the library, and F5 plays");
    }
    return true;
}

static void browse_worlds(Editor *editor)
{
    run_errand(editor, ERRAND_LOAD);
}

void guide_begin(Editor *editor)
{
    enum { MESSAGE_SECONDS = 6 };
    World world = world_new();
    world.instruments.items->lasts = MESSAGE_SECONDS;
    string_fit(world.win_screen.heading, sizeof world.win_screen.heading, "You win!");
    open_new_world(editor, world);
    editor->shell.guide = (Guide){ .begun = true, .showing = true };
}

void guide_command(Editor *editor)
{
    Guide *guide = &editor->shell.guide;
    if (guide->begun && !guide->showing)
        guide->showing = true;
    else
        leave_world_for(editor, ERRAND_GUIDE);
}

void welcome_open(Shell *shell)
{
    Gallery gallery = { "Where to start?", "OPEN", .chosen = open_item, .browse = browse_worlds,
                        .offered = guide_begin };
    gallery.offer = (UiButton){ "GUIDED FIRST GAME",
                                "New here? Make a whole game in ten minutes, with an arrow to show each step",
                                .on = true };
    add_new_worlds(&gallery.items);
    add_samples(&gallery.items);
    add_other_editions(&gallery.items);
    add_recent_files(&gallery.items, shell->host);
    gallery_open(shell, gallery);
    shell->dialogs.items[shell->dialogs.count - 1].topic = (Topic){ .name = "Starting" };
}

void welcome_offer(Editor *editor)
{
    if (!editor->shell.host->preferences_folder)
        shell_notice(&editor->shell, "No autosave, so save often. There is no folder for preferences");
    if (editor->shell.dialogs.count || editor->document.origin.path)
        return;
    welcome_open(&editor->shell);
    editor->shell.welcome = editor->shell.serials;
}

static bool is_for_the_editor(const Ui *ui, const Event *event)
{
    static const Key own_keys[] = { KEY_UP, KEY_DOWN, KEY_ENTER, KEY_ESC, KEY_F1, KEY_MODIFIER };
    for (int i = 0; i < COUNT_OF(own_keys); i++)
        if (event->type == EVENT_KEY_DOWN && event->key == own_keys[i])
            return false;
    return event->type == EVENT_KEY_DOWN || event->type == EVENT_FILE_DROPPED ||
           (event->type == EVENT_BUTTON_DOWN && !rect_contains(ui->frame, event->x, event->y));
}

void welcome_make_way(Shell *shell, const Event *event)
{
    const Panes *dialogs = &shell->dialogs;
    if (dialogs->count == 1 && dialogs->items[0].serial == shell->welcome &&
        is_for_the_editor(&shell->ui, event))
        dialogs_close(shell);
}
