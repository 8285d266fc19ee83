#include "delete_file.h"

#include "../dialogs/file_selector.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/platform/browser.h"

#include <string.h>

static void delete_confirmed(Editor *editor, int answer, const void *path)
{
    (void)answer;
    const char *own = editor->document.origin.path;
    bool had_file = own && file_exists(own);
    Error err;
    if (!file_delete(path, &err)) {
        alert_of_file(&editor->shell, path, &err);
        return;
    }
    if (had_file && !file_exists(own))
        document_mark_saved(&editor->document, false);
    shell_notice(&editor->shell, "Deleted %s", path_name(path));
}

static bool delete_chosen(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    (void)err;
    Text text = { 0 };
    text_print(&text, "Delete %s from %s? This cannot be undone.", path_name(path),
               IN_BROWSER ? "this browser" : "the disk");
    ask(&editor->shell,
        (Question){ "Delete file", text.items, { "DELETE" }, delete_confirmed, path, strlen(path) + 1 });
    ARRAY_FREE(&text);
    return true;
}

void file_delete_command(Editor *editor)
{
    select_file(&editor->shell, (FileRequest){ "Delete file", "DELETE", ".vrw .vro .bak", .deleting = true,
                                               .chosen = delete_chosen });
}
