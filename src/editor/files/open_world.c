/* Taking up a world and letting it go. */
#include "open_world.h"

#include "../dialogs/file_selector.h"
#include "../dialogs/gallery.h"
#include "../playtest/test_run.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "autosave.h"
#include "last_view.h"
#include "new_world.h"
#include "object_files.h"
#include "recent_files.h"
#include "save_world.h"
#include "vrstudio/formats/border.h"
#include "welcome.h"

#include <string.h>

enum { MOST_NOTES_SHOWN = 8 };

void let_go_of_world(Editor *editor)
{
    test_stop(editor);
    view_let_go(&editor->viewport);
    tool_end(&editor->shell);
}

void replace_world(Editor *editor, World world)
{
    let_go_of_world(editor);
    last_view_store(editor);
    editor->viewport.plan_area = 0;
    editor->shell.guide = (Guide){ 0 };
    document_take(&editor->document, world);
    editor->viewport.camera = (Camera){ .vehicle = VEHICLE_FLY1, .fine = editor->viewport.camera.fine };
    camera_go_to_start(&editor->viewport);
}

/* Moves the file selectors to the world's folder, and returns its path from the root for the caller to free.
 */
static char *enter_folder_of(Shell *shell, const char *path)
{
    char *holder = world_holder(path), *file = path_in_full(holder);
    Text full = { 0 };
    text_print(&full, "%s%s", file, path + strlen(holder));
    free(shell->folder);
    shell->folder = path_folder(file);
    free(file);
    free(holder);
    return full.items;
}

void set_origin(Editor *editor, Origin origin)
{
    origin.path = origin.path ? enter_folder_of(&editor->shell, origin.path) : NULL;
    free(editor->document.origin.path);
    editor->document.origin = origin;
    string_replace(&editor->document.notes, NULL);
    string_fit(editor->document.name, sizeof editor->document.name,
               origin.path ? path_name(origin.path) : "untitled");
    if (origin.path)
        recent_add(editor->shell.host, origin.path);
}

void show_notes(Shell *shell, const char *name, const char *notes, const char *of_the_rest)
{
    const char *end = notes;
    int lines = 0;
    for (const char *at = notes; (at = strchr(at, '\n')); at++)
        end = lines++ < MOST_NOTES_SHOWN ? at : end;
    if (lines == 1)
        shell_notice(shell, "%.*s", (int)(end - notes), notes);
    else if (lines > 1)
        alert(shell, "%s was opened, with these remarks:\n%.*s%s", name, (int)(end - notes), notes,
              lines > MOST_NOTES_SHOWN ? of_the_rest : "");
}

static bool open_choice(Editor *editor, GalleryItem *item, Error *err)
{
    return open_world(editor, item->path, 0, err);
}

static void browse_again(Editor *editor)
{
    run_errand(editor, ERRAND_LOAD);
}

/* False unless the file holds several worlds. */
static bool ask_which(Shell *shell, const char *path)
{
    Gallery gallery = { "Which world?", "OPEN", .chosen = open_choice, .browse = browse_again };
    Paths choices = world_choices(path);
    for (int i = 0; i < choices.count; i++) {
        GalleryItem item = { .path = choices.items[i] };
        string_fit(item.title, sizeof item.title, path_name(item.path));
        string_fit(item.caption, sizeof item.caption, item.path + (path_name(path) - path));
        ARRAY_PUSH(&gallery.items, item);
    }
    ARRAY_FREE(&choices);
    if (gallery.items.count)
        gallery_open(shell, gallery);
    return gallery.items.count > 0;
}

static bool holds_several(const char *path)
{
    Paths choices = world_choices(path);
    bool several = choices.count > 0;
    paths_free(&choices);
    return several;
}

bool open_world(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    World world;
    LoadReport report;
    if (!world_load(path, &world, &report, err))
        return ask_which(&editor->shell, path);
    replace_world(editor, world);
    set_origin(editor, (Origin){ (char *)path, report.format, report.hash });
    last_view_recall(editor);
    string_replace(&editor->document.notes, report.notes.items);
    show_notes(&editor->shell, editor->document.name, string_or_empty(report.notes.items),
               "\nProblems, in the TOOLS menu, lists the rest.");
    ARRAY_FREE(&report.notes);
    return true;
}

bool open_first_world(Editor *editor, const char *path, Error *err)
{
    if (path && !open_world(editor, path, 0, err))
        return false;
    if (!editor->document.origin.path) /* no file was named, or it is yet to be said which world in it */
        open_new_world(editor, world_new());
    autosave_offer(editor);
    return true;
}

void open_new_world(Editor *editor, World world)
{
    world_set_id(&world, random_bits());
    replace_world(editor, world);
    set_origin(editor, (Origin){ 0 });
}

void run_errand(Editor *editor, Errand errand)
{
    Error err;
    switch (errand) {
    case ERRAND_NONE:
        break;
    case ERRAND_LOAD:
        select_file(&editor->shell,
                    (FileRequest){ "Load data", "LOAD", WORLD_ENDINGS, .chosen = open_world });
        break;
    case ERRAND_OPEN_DROPPED:
        if (!open_world(editor, editor->shell.dropped, 0, &err))
            alert_of_file(&editor->shell, editor->shell.dropped, &err);
        break;
    case ERRAND_CLEAR:
        choose_new_edition(editor);
        break;
    case ERRAND_WELCOME:
        welcome_open(&editor->shell);
        break;
    case ERRAND_GUIDE:
        guide_begin(editor);
        break;
    case ERRAND_QUIT:
        editor->shell.quit = true;
    }
}

static void ask_first(Shell *shell, Question question, Errand errand)
{
    question.context = &errand;
    question.context_size = sizeof errand;
    ask(shell, question);
    shell->question = shell->serials;
}

static void unsaved_answered(Editor *editor, int answer, const void *errand)
{
    (answer == 0 ? save_world : run_errand)(editor, *(const Errand *)errand);
}

static void leave_world(Editor *editor, Errand errand)
{
    if (!document_is_unsaved(&editor->document)) {
        run_errand(editor, errand);
        return;
    }
    Text text = { 0 };
    text_print(&text, "%s has changes that are not saved. Save them first?", editor->document.name);
    ask_first(
        &editor->shell,
        (Question){ "Unsaved changes", text.items, { "SAVE", "DISCARD" }, .answered = unsaved_answered },
        errand);
    ARRAY_FREE(&text);
}

static void typing_answered(Editor *editor, int answer, const void *errand)
{
    if (answer == 1)
        leave_world(editor, *(const Errand *)errand);
}

void leave_world_for(Editor *editor, Errand errand)
{
    if (dialog_is_open(&editor->shell, editor->shell.question))
        return;
    if (!transactions_are_open(&editor->document))
        leave_world(editor, errand);
    else
        ask_first(&editor->shell,
                  (Question){ "Unfinished text",
                              "What you have typed is not yet part of the world, and would be lost.",
                              { "GO BACK", "DISCARD" },
                              .answered = typing_answered },
                  errand);
}

static bool drop_border(Editor *editor, const char *path)
{
    Edit edit = document_edit(&editor->document);
    if (!border_load(&edit, path, NULL))
        return false;
    if (shell_apply(&editor->shell, &edit))
        shell_notice(&editor->shell, "%s is now the border", path_name(path));
    return true;
}

void take_dropped_file(Editor *editor, const char *path)
{
    if (editor->shell.dialogs.count) {
        alert(&editor->shell, "Close the open dialog before you drop a file.");
        return;
    }
    World world;
    LoadReport report;
    Error err;
    bool good = world_load(path, &world, &report, &err);
    if (good && format_is_piece(report.format)) {
        good = piece_place_loaded(editor, &world, path, &report.notes, &err);
    } else if (good || holds_several(path)) {
        good = true;
        string_replace(&editor->shell.dropped, path);
        leave_world_for(editor, ERRAND_OPEN_DROPPED);
    }
    if (!good && !drop_border(editor, path))
        alert_of_file(&editor->shell, path, &err);
    world_free(&world);
    ARRAY_FREE(&report.notes);
}

void quit_after_asking(Editor *editor)
{
    autosave_now(editor); /* the system may be shutting down, and not wait for an answer */
    leave_world_for(editor, ERRAND_QUIT);
}

bool quit_to_autosave(Editor *editor)
{
    tool_end(&editor->shell);
    autosave_now(editor);
    if (editor->autosave->failed)
        return false;
    autosave_end(editor, true);
    editor->shell.quit = true;
    return true;
}

void close_world(Editor *editor)
{
    autosave_end(editor, !editor->shell.quit);
    last_view_store(editor);
}

void file_leave_command(Editor *editor, int errand, Button button)
{
    (void)button;
    leave_world_for(editor, (Errand)errand);
}
