#include "../state.h"
#include "last_view.h"
#include "selector.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/formats/record_file.h"

static bool save_to(Editor *editor, const char *path, int errand, Error *err)
{
    uint64_t hash;
    transactions_lift(editor);
    if (!world_save(path, &editor->world, FORMAT_WORLD, &hash, err))
        return false;
    document_set_origin(editor, (Origin){ (char *)path, FORMAT_WORLD, .hash = hash });
    editor_mark_saved(editor, true);
    autosave_now(editor);
    last_view_store(editor);
    editor_notice(editor, "Saved %s", editor->name);
    document_run_errand(editor, (Errand)errand);
    return true;
}

void document_save_as(Editor *editor, Errand errand)
{
    char *name = path_with_extension(
        editor->document.origin.path ? path_name(editor->document.origin.path) : editor->name, ".vrw");
    select_file(editor, (FileRequest){ "Save data", "SAVE", ".vrw", name, .saving = true, .chosen = save_to,
                                       .argument = (int)errand });
    free(name);
}

static void save_in_place(Editor *editor, Errand errand)
{
    Error err;
    if (!save_to(editor, editor->document.origin.path, (int)errand, &err))
        alert(editor, "%s: %s\nThe file is as it was. \"Save as\" can put the world somewhere else.",
              editor->name, err.message);
}

static void doubt_answered(Editor *editor, int answer, const void *errand)
{
    (answer == 0 ? document_save_as : save_in_place)(editor, *(const Errand *)errand);
}

/* Returns what saving in place would cost, or NULL if nothing. */
static const char *doubt_about(const Origin *origin)
{
    Bytes file;
    if (!file_read(origin->path, MOST_FILE_BYTES, &file, NULL))
        return file_exists(origin->path) ? "can no longer be read, and may have changed" : NULL;
    bool changed = bytes_hash(file.items, (size_t)file.count) != origin->hash;
    ARRAY_FREE(&file);
    return changed ? "has been changed on disk since it was loaded. Saving over it would undo those changes"
                   : NULL;
}

void document_save(Editor *editor, Errand errand)
{
    const Origin *origin = &editor->document.origin;
    if (!origin->path || origin->format != FORMAT_WORLD) {
        document_save_as(editor, errand);
        return;
    }
    const char *doubt = doubt_about(origin);
    if (!doubt) {
        save_in_place(editor, errand);
        return;
    }
    Text text = { 0 };
    text_print(&text, "%s %s.", editor->name, doubt);
    ask(editor,
        (Question){
            "Save data", text.items, { "SAVE AS", "REPLACE" }, doubt_answered, &errand, sizeof errand });
    ARRAY_FREE(&text);
}
