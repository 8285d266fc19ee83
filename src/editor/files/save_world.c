#include "save_world.h"

#include "../dialogs/file_selector.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "autosave.h"
#include "last_view.h"
#include "vrstudio/formats/record_file.h"

static bool save_to(Editor *editor, const char *path, int errand, Error *err)
{
    uint64_t hash;
    transactions_lift(&editor->document);
    if (!world_save(path, &editor->document.world, FORMAT_WORLD, &hash, err))
        return false;
    set_origin(editor, (Origin){ (char *)path, FORMAT_WORLD, .hash = hash });
    document_mark_saved(&editor->document, true);
    autosave_now(editor);
    last_view_store(editor);
    shell_notice(&editor->shell, "Saved %s", editor->document.name);
    run_errand(editor, (Errand)errand);
    return true;
}

/* Returns it for the caller to free. */
static char *file_name_for(const Document *document)
{
    return path_with_extension(document->origin.path ? path_name(document->origin.path) : document->name,
                               ".vrw");
}

void save_world_as(Editor *editor, Errand errand)
{
    char *name = file_name_for(&editor->document);
    select_file(&editor->shell, (FileRequest){ "Save data", "SAVE", ".vrw", name, .saving = true,
                                               .chosen = save_to, .argument = (int)errand });
    free(name);
}

static void save_in_place(Editor *editor, Errand errand)
{
    Error err;
    if (!save_to(editor, editor->document.origin.path, (int)errand, &err))
        alert(&editor->shell, "%s: %s\nThe file is as it was. \"Save as\" can put the world somewhere else.",
              editor->document.name, err.message);
}

static void doubt_answered(Editor *editor, int answer, const void *errand)
{
    (answer == 0 ? save_world_as : save_in_place)(editor, *(const Errand *)errand);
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

void save_world(Editor *editor, Errand errand)
{
    const Origin *origin = &editor->document.origin;
    if (!origin->path || origin->format != FORMAT_WORLD) {
        save_world_as(editor, errand);
        return;
    }
    const char *doubt = doubt_about(origin);
    if (!doubt) {
        save_in_place(editor, errand);
        return;
    }
    Text text = { 0 };
    text_print(&text, "%s %s.", editor->document.name, doubt);
    ask(&editor->shell,
        (Question){
            "Save data", text.items, { "SAVE AS", "REPLACE" }, doubt_answered, &errand, sizeof errand });
    ARRAY_FREE(&text);
}

void file_save_command(Editor *editor)
{
    save_world(editor, ERRAND_NONE);
}

void file_save_as_command(Editor *editor)
{
    save_world_as(editor, ERRAND_NONE);
}

void file_download_command(Editor *editor)
{
    const Host *host = editor->shell.host;
    char *name = file_name_for(&editor->document);
    Text text = { 0 };
    transactions_lift(&editor->document);
    world_write(&editor->document.world, FORMAT_WORLD, &text);
    host->download(host->context, name, text.items, (size_t)text.count);
    shell_notice(&editor->shell, "Downloaded %s", name);
    ARRAY_FREE(&text);
    free(name);
}
