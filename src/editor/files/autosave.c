/* Each editor with unsaved work has a folder of its own, holding the world and a note of its origin. It keeps
 * the folder locked. The system drops a lock when its program ends, however that happens, so a folder that
 * can be locked is one that was left behind. */
#include "autosave.h"

#include "../dialogs/folder_listing.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "last_view.h"
#include "open_world.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define FOLDER_PREFIX "autosave-"
static const char world_name[] = "world.vrw";
static const char origin_name[] = "origin";

/* A copy that was left behind. */
typedef struct {
    char folder[PATH_SIZE];
    int64_t time;
    bool of_open_file;
} Orphan;

static void remove_folder(const char *folder)
{
    Paths names = { 0 };
    folder_list(folder, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        file_delete(path, NULL);
        free(path);
        free(names.items[i]);
    }
    ARRAY_FREE(&names);
    file_delete(folder, NULL);
}

static void let_go(Autosave *autosave, bool keep)
{
    if (autosave->folder) {
        if (!keep)
            remove_folder(autosave->folder);
        lock_release(autosave->lock);
        free(autosave->folder);
    }
    *autosave = (Autosave){ 0 };
}

static bool make_folder(Autosave *autosave, const char *parent, Error *err)
{
    if (!parent)
        return error_set(err, "There is no folder for preferences");
    if (autosave->folder && file_exists(autosave->folder))
        return true;
    bool failed = autosave->failed;
    let_go(autosave, true);
    autosave->failed = failed;
    char name[64];
    snprintf(name, sizeof name, FOLDER_PREFIX "%016" PRIx64, random_bits());
    char *folder = path_join(parent, name);
    if (!folder_create(folder, err)) {
        free(folder);
        return false;
    }
    autosave->lock = folder_lock(folder, true);
    autosave->folder = folder;
    return true;
}

static bool save_in(const char *folder, const char *name, Text *text, Error *err)
{
    char *path = path_join(folder, name);
    bool good = file_save(path, text->items, (size_t)text->count, SAVE_PLAIN, err);
    free(path);
    ARRAY_FREE(text);
    return good;
}

static bool write_copy(Editor *editor, Error *err)
{
    if (!make_folder(editor->autosave, editor->shell.host->preferences_folder, err))
        return false;
    const char *folder = editor->autosave->folder;
    const Origin *origin = &editor->document.origin;
    Text text = { 0 };
    text_print(&text, "%d 0 %" PRIu64 "\n%s", origin->format, origin->hash, string_or_empty(origin->path));
    if (!save_in(folder, origin_name, &text, err))
        return false;
    world_write(&editor->document.world, FORMAT_WORLD, &text);
    return save_in(folder, world_name, &text, err);
}

/* Returns an origin whose path is for the caller to free. */
static Origin read_origin(const char *folder)
{
    Origin origin = { 0 };
    Bytes note;
    char *path = path_join(folder, origin_name);
    if (file_read(path, 2 * (size_t)PATH_SIZE, &note, NULL)) {
        char *at = (char *)note.items;
        long format = strtol(at, &at, 10);
        strtol(at, &at, 10); /* the second number is spare */
        origin.hash = strtoull(at, &at, 10);
        origin.path = *at == '\n' ? string_copy(at + 1) : NULL;
        origin.format = origin.path ? (WorldFormat)format : FORMAT_WORLD;
        ARRAY_FREE(&note);
    }
    free(path);
    return origin;
}

static bool has_work(const Document *document)
{
    return document_is_unsaved(document) || transactions_are_open(document);
}

static bool is_behind(const Editor *editor)
{
    const Autosave *autosave = editor->autosave;
    return has_work(&editor->document) &&
           !(autosave->folder && autosave->revision == editor->document.revision);
}

void autosave_now(Editor *editor)
{
    Autosave *autosave = editor->autosave;
    autosave->due = 0;
    if (autosave->folder && !file_exists(autosave->folder))
        let_go(autosave, true);
    if (!has_work(&editor->document))
        let_go(autosave, false);
    /* In the middle of a change the world may be one that would not load; the copy before is then better. */
    if (!is_behind(editor) || !record_check(&world_record, &editor->document.world, NULL))
        return;
    Error err;
    transactions_lay(&editor->document);
    bool good = write_copy(editor, &err);
    last_view_store(editor);
    if (good) {
        autosave->revision = editor->document.revision;
    } else if (!autosave->failed) {
        shell_notice(&editor->shell, "No autosave, so save often. %s", err.message);
    }
    autosave->failed = !good;
}

void autosave_advance(Editor *editor)
{
    Autosave *autosave = editor->autosave;
    if (!is_behind(editor) || (autosave->due && editor->shell.ui.now >= autosave->due))
        autosave_now(editor);
    if (!is_behind(editor))
        return;
    if (!autosave->due)
        autosave->due = editor->shell.ui.now + AUTOSAVE_MS;
    shell_wake_at(&editor->shell, autosave->due);
}

void autosave_end(Editor *editor, bool keep)
{
    if (keep)
        autosave_now(editor);
    let_go(editor->autosave, keep);
}

/* The last resort is a file beside the world's own, or at home. */
static void save_elsewhere(Document *document, Text *outcome)
{
    const char *own = document->origin.path;
    char *folder = own ? path_folder(own) : folder_of_user();
    char *name = path_with_extension(document->name, "-rescued.vrw");
    char *path = path_join(folder, name);
    Text text = { 0 };
    Error err;
    world_write(&document->world, FORMAT_WORLD, &text);
    if (file_save(path, text.items, (size_t)text.count, SAVE_WITH_BACKUP, &err))
        text_print(outcome, "Your work is in %s.", path);
    else
        text_print(outcome, "Your latest work could not be kept. %s.", err.message);
    ARRAY_FREE(&text);
    free(path);
    free(name);
    free(folder);
}

void autosave_rescue(Editor *editor, Text *outcome)
{
    Autosave *autosave = editor->autosave;
    edit_take_back_open(&editor->document.world);
    view_let_go(&editor->viewport);
    bool unsaved = has_work(&editor->document);
    /* A pane may be what was half changed, so the world is made safe before any is asked for its work. */
    transactions_lift(&editor->document);
    if (transactions_are_open(&editor->document) && document_is_unsaved(&editor->document) &&
        is_behind(editor))
        write_copy(editor, NULL);
    transactions_lay(&editor->document);
    if (!unsaved)
        text_print(outcome, "Nothing was unsaved.");
    else if (write_copy(editor, NULL))
        text_print(outcome, "Your work is kept, and will be offered when you next start it.");
    else
        save_elsewhere(&editor->document, outcome);
    let_go(autosave, unsaved);
    last_view_store(editor);
}

static bool recover(Editor *editor, const char *folder)
{
    World world;
    Error err;
    char *path = path_join(folder, world_name);
    bool good = world_load(path, &world, NULL, &err);
    if (good) {
        Origin origin = read_origin(folder);
        replace_world(editor, world);
        set_origin(editor, origin);
        document_mark_saved(&editor->document, false);
        last_view_recall(editor);
        free(origin.path);
    } else {
        error_name_file(&err, path);
        alert(&editor->shell, "%s", err.message);
    }
    free(path);
    return good;
}

static void offer_answered(Editor *editor, int answer, const void *folder)
{
    Lock *lock = folder_lock(folder, false);
    if (!lock) {
        alert(&editor->shell, "Another editor has dealt with that work in the meantime.");
    } else if (answer == 1) {
        remove_folder(folder);
        lock_release(lock);
        autosave_offer(editor);
    } else if (recover(editor, folder)) {
        let_go(editor->autosave, true);
        *editor->autosave = (Autosave){ string_copy(folder), lock, .revision = editor->document.revision };
    } else {
        lock_release(lock);
    }
}

/* False if the folder is in use or holds no world. */
static bool inspect(const Document *document, const char *folder, Orphan *orphan)
{
    Lock *lock = folder_lock(folder, false);
    if (!lock)
        return false;
    char *copy = path_join(folder, world_name);
    FileInfo info = file_info(copy);
    free(copy);
    lock_release(lock);
    if (info.kind == FILE_MISSING)
        return false;
    const char *open_file = document->origin.path;
    char *its_file = read_origin(folder).path;
    *orphan = (Orphan){ .time = info.changed,
                        .of_open_file = open_file && its_file && file_same(open_file, its_file) };
    string_fit(orphan->folder, sizeof orphan->folder, folder);
    free(its_file);
    return true;
}

static bool find_orphan(const Editor *editor, Orphan *best)
{
    Listing listing;
    *best = (Orphan){ 0 };
    listing_read(editor->shell.host->preferences_folder, "", &listing, NULL);
    ARRAY_EACH (const Entry, entry, &listing) {
        char *folder = path_join(editor->shell.host->preferences_folder, entry->name);
        Orphan orphan;
        if (strncmp(entry->name, FOLDER_PREFIX, strlen(FOLDER_PREFIX)) == 0 &&
            inspect(&editor->document, folder, &orphan) &&
            (orphan.of_open_file != best->of_open_file ? orphan.of_open_file : orphan.time >= best->time))
            *best = orphan;
        free(folder);
    }
    listing_free(&listing);
    return *best->folder;
}

void autosave_offer(Editor *editor)
{
    Orphan orphan;
    if (!editor->shell.host->preferences_folder || !find_orphan(editor, &orphan))
        return;
    char *file = read_origin(orphan.folder).path;
    Text text = { 0 };
    text_print(&text,
               "The studio was stopped with unsaved work on %s, as of %s. Recover it?\nCANCEL keeps it for "
               "another time.",
               file ? path_name(file) : "a new world", clock_local_time(orphan.time).text);
    ask(&editor->shell, (Question){ "Unsaved work",
                                    text.items,
                                    { "RECOVER", "DISCARD" },
                                    offer_answered,
                                    orphan.folder,
                                    sizeof orphan.folder });
    ARRAY_FREE(&text);
    free(file);
}
