#include "file_selector.h"

#include "../shell/message_box.h"
#include "../workbench.h"
#include "folder_listing.h"
#include "vrstudio/platform/browser.h"
#include "vrstudio/ui/widgets.h"

#include <inttypes.h>
#include <string.h>

enum { WIDTH = 480, ROWS = 15, LIST_HEIGHT = ROWS * LINE_HEIGHT + 2, LABEL_WIDTH = 5 * CHAR_WIDTH };

typedef struct {
    FileRequest request;
    char *folder; /* in full */
    Listing listing;
    ListState list;
    char name[PATH_SIZE]; /* as typed: it may be a whole path */
    bool on_folder;       /* a folder has been picked since the name last changed */
    bool all_files;
    char *target; /* the file that the name stands for */
    bool done;
} Selector;

static void put_cursor_on(Selector *selector, const char *name)
{
    for (int i = 0; i < selector->listing.count; i++)
        if (strcmp(selector->listing.items[i].name, name) == 0)
            selector->list.cursor = i;
}

static bool enter_folder(Selector *selector, const char *folder, Error *err)
{
    char *full = folder_in_full(folder);
    Listing listing;
    if (!listing_read(full, selector->all_files ? NULL : selector->request.extensions, &listing, err)) {
        free(full);
        return error_name_file(err, folder);
    }
    listing_free(&selector->listing);
    selector->listing = listing;
    selector->list = (ListState){ 0 };
    selector->on_folder = false;
    char *left = selector->folder;
    selector->folder = full;
    put_cursor_on(selector, left && !*selector->name ? path_name(left) : selector->name);
    free(left);
    return true;
}

static void go_to(Shell *shell, Selector *selector, const char *folder)
{
    Error err;
    if (!enter_folder(selector, folder, &err))
        alert(shell, "%s", err.message);
}

static void go_home(Shell *shell, Selector *selector)
{
    char *home = folder_of_user();
    go_to(shell, selector, home);
    free(home);
}

void alert_of_file(Shell *shell, const char *path, Error *err)
{
    error_name_file(err, path_name(path));
    alert(shell, "%s", err->message);
}

static void finish(Editor *editor, Selector *selector)
{
    Error err;
    selector->done = selector->request.chosen(editor, selector->target, selector->request.argument, &err);
    if (selector->done) {
        free(editor->shell.folder);
        editor->shell.folder = path_folder(selector->target);
    } else {
        alert_of_file(&editor->shell, selector->target, &err);
    }
}

static void replace_confirmed(Editor *editor, int answer, const void *context)
{
    (void)answer;
    finish(editor, *(Selector *const *)context);
}

/* A file that is saved always has its kind's extension; one that is loaded need not be typed with it. */
static void complete_target(Selector *selector)
{
    const char *extensions = selector->request.extensions;
    if (!extensions || has_extension(selector->target, extensions) ||
        (!selector->request.saving && file_exists(selector->target)))
        return;
    Text longer = { 0 };
    text_print(&longer, "%s%.*s", selector->target, (int)strcspn(extensions, " "), extensions);
    if (selector->request.saving || file_exists(longer.items))
        string_replace(&selector->target, longer.items);
    ARRAY_FREE(&longer);
}

static bool is_foreign_original(const Origin *origin, const char *path)
{
    return origin->format != FORMAT_WORLD && origin->format != FORMAT_PIECE && file_same(origin->path, path);
}

static void accept_file(Editor *editor, Selector *selector)
{
    complete_target(selector);
    const char *name = path_name(selector->target);
    bool exists = file_exists(selector->target);
    if (exists && !file_is_ordinary(selector->target)) {
        alert(&editor->shell, "%s is not an ordinary file.", name);
    } else if (!exists && !selector->request.saving) {
        alert(&editor->shell, "There is no file %s.", selector->target);
    } else if (selector->request.saving && is_foreign_original(&editor->document.origin, selector->target)) {
        alert(&editor->shell,
              "%s is the original that was opened, and is never replaced. Choose another name.", name);
    } else if (exists && selector->request.saving) {
        Text text = { 0 };
        text_print(&text, "There is already a file called %s. Replace it?", name);
        ask(&editor->shell, (Question){ "Replace file",
                                        text.items,
                                        { "REPLACE" },
                                        replace_confirmed,
                                        &selector,
                                        sizeof(Selector *) });
        ARRAY_FREE(&text);
    } else {
        finish(editor, selector);
    }
}

static void accept(Editor *editor, Selector *selector)
{
    const char *name =
        selector->on_folder ? selector->listing.items[selector->list.cursor].name : selector->name;
    if (!*name) {
        alert(&editor->shell, "Choose a file from the list, or type its name.");
        return;
    }
    free(selector->target);
    selector->target = path_as_typed(selector->folder, name);
    if (*path_name(selector->target) && file_info(selector->target).kind != FILE_FOLDER) {
        accept_file(editor, selector);
        return;
    }
    if (!selector->on_folder || !selector->request.saving)
        *selector->name = '\0';
    *ui_typing(&editor->shell.ui) = (Typing){ 0 };
    go_to(&editor->shell, selector, selector->target);
}

static void entry_row(const void *context, int index, Text *out)
{
    enum { KILOBYTE = 1024 };
    const Entry *entry = &((const Selector *)context)->listing.items[index];
    if (entry->drive)
        text_print(out, "%s\tdrive", entry->name);
    else if (entry->folder)
        text_print(out, "%s/\t%s", entry->name, strcmp(entry->name, "..") == 0 ? "up" : "folder");
    else
        text_print(out, "%s\t%" PRId64 " KB", entry->name, (entry->size + KILOBYTE - 1) / KILOBYTE);
}

/* Returns whether a row was chosen. */
static bool run_list(Ui *ui, Rect rect, Selector *selector)
{
    UiList list = { .label = "Files",
                    .hint = "Double-click a file, or a folder to look in it",
                    .count = selector->listing.count,
                    .row = entry_row,
                    .context = selector };
    ListAction action = ui_list(ui, rect, list, &selector->list);
    if (action != LIST_IDLE) {
        const Entry *entry = &selector->listing.items[selector->list.cursor];
        selector->on_folder = entry->folder;
        if (!entry->folder)
            string_fit(selector->name, sizeof selector->name, entry->name);
    }
    return action == LIST_CHOSEN;
}

/* A long path loses its start, since its end says more. */
static void show_path(Ui *ui, Rect row, const char *folder)
{
    ui_label(ui, cut_left(&row, LABEL_WIDTH, 0), "PATH");
    canvas_sunken(&ui->canvas, row, COLOR_DARK);
    cut_left(&row, GAP, 0);
    int excess = utf8_length(folder) - (row.width - GAP) / CHAR_WIDTH;
    if (excess > 0) {
        ui_text(ui, cut_left(&row, 3 * CHAR_WIDTH, 0), "...", COLOR_CYAN, ALIGN_LEFT);
        for (int i = 0; i < excess + 3; i++)
            utf8_next(&folder);
    }
    ui_text(ui, row, folder, COLOR_CYAN, ALIGN_LEFT);
}

static bool is_loading(const FileRequest *request)
{
    return !request->saving && !request->deleting;
}

static bool can_upload(const Shell *shell, const FileRequest *request)
{
    return shell->host->pick_file && is_loading(request);
}

static bool is_download(const Shell *shell, const FileRequest *request)
{
    return shell->host->download && request->saving && !browser_keeps(string_or_empty(request->extensions));
}

static void run_places(Shell *shell, Rect *row, Selector *selector)
{
    static const UiButton home = { .label = "HOME", .hint = "Look in your home folder" };
    static const UiButton disk = { .label = "DISK",
                                   .hint = "Bring in a file from your computer, or drop one here" };
    Ui *ui = &shell->ui;
    Rect place = cut_left(row, ui_button_width(home.label), MARGIN);
    if (can_upload(shell, &selector->request) && ui_button(ui, place, disk))
        shell->host->pick_file(shell->host->context,
                               selector->all_files ? NULL : selector->request.extensions);
    else if (!shell->host->pick_file && ui_button(ui, place, home))
        go_home(shell, selector);
    if (selector->request.extensions && ui_toggle(ui, cut_left(row, 14 * CHAR_WIDTH, MARGIN), "All files",
                                                  "List files of every kind", &selector->all_files))
        go_to(shell, selector, selector->folder);
}

static bool run_selector(Editor *editor, void *state)
{
    Selector *selector = state;
    Ui *ui = &editor->shell.ui;
    if (selector->done)
        return false;
    Rect inside = ui_dialog(ui, selector->request.title, WIDTH,
                            LIST_HEIGHT + 2 * (GAP + WIDGET_HEIGHT) + MARGIN + BUTTON_HEIGHT);
    Rect list = cut_top(&inside, LIST_HEIGHT, GAP);
    show_path(ui, cut_top(&inside, WIDGET_HEIGHT, GAP),
              is_download(&editor->shell, &selector->request) ? "Your downloads" : selector->folder);
    Rect field = cut_top(&inside, WIDGET_HEIGHT, MARGIN);
    ui_label(ui, cut_left(&field, LABEL_WIDTH, 0), "FILE");

    if (ui_text_field(ui, field, "File name", "Type a name or a whole path; Down goes to the list",
                      selector->name, sizeof selector->name))
        selector->on_folder = false;
    if (event_is_key(ui_event(ui), KEY_DOWN))
        ui_focus_next(ui);
    bool chosen = run_list(ui, list, selector);
    run_places(&editor->shell, &inside, selector);
    Answer answer = ui_answer(ui, inside, selector->request.okay, "CANCEL");
    if (chosen || answer == ANSWER_OKAY)
        accept(editor, selector);
    return answer != ANSWER_CANCEL && !selector->done;
}

static void release_selector(void *state)
{
    Selector *selector = state;
    listing_free(&selector->listing);
    free(selector->folder);
    free(selector->target);
    free(selector);
}

static bool lists_files(const Selector *selector)
{
    return selector->listing.count && !selector->listing.items[selector->listing.count - 1].folder;
}

void select_file(Shell *shell, FileRequest request)
{
    Selector *selector = memory_new(sizeof *selector);
    selector->request = request;
    string_fit(selector->name, sizeof selector->name, string_or_empty(request.name));
    dialog_open(shell, (Pane){ run_selector, release_selector, .state = selector });

    /* The last folder may have gone, and the working one too. */
    char *home = folder_of_user();
    const char *const folders[] = { string_or_empty(shell->folder), ".", home, "/" };
    Error err;
    for (int i = 0; i < COUNT_OF(folders) && !selector->folder; i++)
        enter_folder(selector, folders[i], &err);
    if (!selector->folder)
        selector->folder = string_copy(home);
    free(home);
    if (can_upload(shell, &request) && !lists_files(selector))
        shell->host->pick_file(shell->host->context, request.extensions);
}

bool selector_take_dropped(Editor *editor, const char *path)
{
    const Panes *dialogs = &editor->shell.dialogs;
    if (!dialogs->count || dialogs->items[dialogs->count - 1].run != run_selector)
        return false;
    Selector *selector = dialogs->items[dialogs->count - 1].state;
    if (!is_loading(&selector->request))
        return false;
    string_replace(&selector->target, path);
    accept_file(editor, selector);
    return true;
}
