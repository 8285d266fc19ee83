/* Taking up a world and letting it go. */
#include "../state.h"
#include "last_view.h"
#include "pieces.h"
#include "recent.h"
#include "selector.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/formats/border.h"
#include "welcome.h"

#include <string.h>

enum { MOST_NOTES_SHOWN = 8 };

void document_set_origin(Editor *editor, Origin origin)
{
    Document *document = &editor->document;
    origin.path = origin.path ? path_in_full(origin.path) : NULL;
    free(document->origin.path);
    document->origin = origin;
    string_replace(&document->notes, NULL);
    string_fit(editor->name, sizeof editor->name, origin.path ? path_name(origin.path) : "untitled");
    if (origin.path) {
        free(document->folder);
        document->folder = path_folder(origin.path);
        recent_add(editor->host, origin.path);
    }
}

static void show_notes(Editor *editor, const char *notes)
{
    const char *end = notes;
    int lines = 0;
    for (const char *at = notes; (at = strchr(at, '\n')); at++)
        end = lines++ < MOST_NOTES_SHOWN ? at : end;
    if (lines == 1)
        editor_notice(editor, "%.*s", (int)(end - notes), notes);
    else if (lines > 1)
        alert(editor, "%s was opened, with these remarks:\n%.*s%s", editor->name, (int)(end - notes), notes,
              lines > MOST_NOTES_SHOWN ? "\nProblems, in the TOOLS menu, lists the rest." : "");
}

bool document_open(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    World world;
    LoadReport report;
    if (!world_load(path, &world, &report, err))
        return false;
    editor_replace_world(editor, world);
    document_set_origin(editor, (Origin){ (char *)path, report.format, report.hash });
    last_view_recall(editor);
    string_replace(&editor->document.notes, report.notes.items);
    show_notes(editor, string_or_empty(report.notes.items));
    ARRAY_FREE(&report.notes);
    return true;
}

bool document_start(Editor *editor, const char *path, Error *err)
{
    if (!path)
        document_begin(editor, world_new());
    else if (!document_open(editor, path, 0, err))
        return false;
    autosave_offer(editor);
    return true;
}

void document_begin(Editor *editor, World world)
{
    world_set_id(&world, random_bits());
    editor_replace_world(editor, world);
    document_set_origin(editor, (Origin){ 0 });
}

void document_run_errand(Editor *editor, Errand errand)
{
    Error err;
    switch (errand) {
    case ERRAND_NONE:
        break;
    case ERRAND_LOAD:
        select_file(editor,
                    (FileRequest){ "Load data", "LOAD", ".vrw .run .kit .dat .tap .tzx .bin .prg .wld",
                                   .chosen = document_open });
        break;
    case ERRAND_OPEN_DROPPED:
        if (!document_open(editor, editor->document.dropped, 0, &err))
            alert_of_file(editor, editor->document.dropped, &err);
        break;
    case ERRAND_CLEAR:
        document_choose_edition(editor);
        break;
    case ERRAND_WELCOME:
        welcome_open(editor);
        break;
    case ERRAND_QUIT:
        editor->quit = true;
    }
}

static void ask_first(Editor *editor, Question question, Errand errand)
{
    question.context = &errand;
    question.context_size = sizeof errand;
    ask(editor, question);
    editor->document.question = editor->serials;
}

static void unsaved_answered(Editor *editor, int answer, const void *errand)
{
    (answer == 0 ? document_save : document_run_errand)(editor, *(const Errand *)errand);
}

static void leave_world(Editor *editor, Errand errand)
{
    if (!editor_unsaved(editor)) {
        document_run_errand(editor, errand);
        return;
    }
    Text text = { 0 };
    text_print(&text, "%s has changes that are not saved. Save them first?", editor->name);
    ask_first(
        editor,
        (Question){ "Unsaved changes", text.items, { "SAVE", "DISCARD" }, .answered = unsaved_answered },
        errand);
    ARRAY_FREE(&text);
}

static void typing_answered(Editor *editor, int answer, const void *errand)
{
    if (answer == 1)
        leave_world(editor, *(const Errand *)errand);
}

void document_leave(Editor *editor, Errand errand)
{
    if (dialog_is_open(editor, editor->document.question))
        return;
    if (!transactions_are_open(editor))
        leave_world(editor, errand);
    else
        ask_first(editor,
                  (Question){ "Unfinished text",
                              "What you have typed is not yet part of the world, and would be lost.",
                              { "GO BACK", "DISCARD" },
                              .answered = typing_answered },
                  errand);
}

static bool drop_border(Editor *editor, const char *path)
{
    Edit edit = editor_edit(editor);
    if (!border_load(&edit, path, NULL))
        return false;
    if (editor_apply(editor, &edit))
        editor_notice(editor, "%s is now the border", path_name(path));
    return true;
}

void document_drop(Editor *editor, const char *path)
{
    if (editor->dialogs.count) {
        alert(editor, "Close the open dialog before you drop a file.");
        return;
    }
    World world;
    LoadReport report;
    Error err;
    bool good = world_load(path, &world, &report, &err);
    if (good && report.format == FORMAT_PIECE) {
        good = piece_place(editor, &world, &err);
    } else if (good) {
        string_replace(&editor->document.dropped, path);
        document_leave(editor, ERRAND_OPEN_DROPPED);
    }
    if (!good && !drop_border(editor, path))
        alert_of_file(editor, path, &err);
    world_free(&world);
    ARRAY_FREE(&report.notes);
}

void document_close(Editor *editor)
{
    autosave_now(editor); /* the system may be shutting down, and not wait for an answer */
    document_leave(editor, ERRAND_QUIT);
}

bool document_put_by(Editor *editor)
{
    editor_end_tool(editor);
    autosave_now(editor);
    if (editor->document.autosave.failed)
        return false;
    autosave_end(editor, true);
    editor->quit = true;
    return true;
}

void document_free(Editor *editor)
{
    Document *document = &editor->document;
    autosave_end(editor, !editor->quit);
    last_view_store(editor);
    free(document->origin.path);
    free(document->notes);
    free(document->folder);
    free(document->dropped);
}
