/* It shows a page or else a list: the index, or what a search found. Whatever is typed is a search. */
#include "viewer.h"

#include "../workbench.h"
#include "lookup.h"
#include "page_view.h"
#include "vrstudio/ui/widgets.h"

enum { MOST_WIDTH = 104 * CHAR_WIDTH, SIDE_ROOM = 32, UPRIGHT_ROOM = 86 };

/* What BACK returns to. */
typedef struct {
    Passage marked;
    int top;
    bool listing;
    char sought[NAME_SIZE];
    ListState list;
} Visit;

typedef struct {
    Manual manual;
    PageView page;
    bool listing;
    char sought[NAME_SIZE];
    IndexEntries entries;
    ListState list;
    ARRAY(Visit) visits;
} Viewer;

static void list_entries(Viewer *viewer)
{
    ARRAY_FREE(&viewer->entries);
    viewer->entries = manual_search(&viewer->manual, viewer->sought);
    viewer->list = (ListState){ 0 };
    viewer->listing = true;
}

static void leave_list(Viewer *viewer)
{
    viewer->listing = false;
    viewer->sought[0] = '\0';
}

static void turn_to(Viewer *viewer, Passage passage)
{
    Visit visit = { viewer->page.marked, viewer->page.top, viewer->listing, .list = viewer->list };
    string_fit(visit.sought, sizeof visit.sought, viewer->sought);
    ARRAY_PUSH(&viewer->visits, visit);
    leave_list(viewer);
    page_view_show(&viewer->page, passage);
}

static void go_back(Viewer *viewer)
{
    if (viewer->listing || !viewer->visits.count) {
        leave_list(viewer);
        return;
    }
    Visit visit = viewer->visits.items[--viewer->visits.count];
    page_view_show(&viewer->page, visit.marked);
    viewer->page.top = visit.top;
    viewer->page.placed = true;
    string_fit(viewer->sought, sizeof viewer->sought, visit.sought);
    if (visit.listing)
        list_entries(viewer);
    viewer->list = visit.list;
}

static Passage contents(const Manual *manual)
{
    return (Passage){ .page = manual_page(manual, MANUAL_CONTENTS) };
}

static bool press(Ui *ui, Rect *row, const char *label, const char *hint, bool disabled)
{
    UiButton button = { label, hint, .disabled = disabled };
    return ui_button(ui, cut_left(row, ui_button_width(label), GAP), button);
}

/* The search field keeps the keyboard, and so comes after all that take keys from it. */
static void run_buttons(Ui *ui, Rect *row, Viewer *viewer)
{
    if (press(ui, row, "BACK", "Go back to where you were (Backspace)",
              !viewer->visits.count && !viewer->listing) ||
        ui_key(ui, KEY_ALT | KEY_LEFT) || (!*viewer->sought && ui_key_once(ui, KEY_BACKSPACE)))
        go_back(viewer);
    if (press(ui, row, "CONTENTS", "List the pages of the manual (F1)", false) || ui_key_once(ui, KEY_F1) ||
        ui_key_once(ui, KEY_SHIFT | KEY_F1))
        turn_to(viewer, contents(&viewer->manual));
    if (press(ui, row, "INDEX", "List all that the manual explains, from A to Z (F2)", false) ||
        ui_key_once(ui, KEY_F2)) {
        viewer->sought[0] = '\0';
        list_entries(viewer);
    }
}

static void write_entry(const void *context, int index, Text *out)
{
    const Viewer *viewer = context;
    text_print(out, "%s\t", viewer->entries.items[index].text);
    manual_title(&viewer->manual, viewer->entries.items[index].passage.page, out);
}

static void run_list(Ui *ui, Rect rect, Viewer *viewer)
{
    UiList list = { "Entries",
                    .empty = "The manual has no passage with all of those words.",
                    .count = viewer->entries.count,
                    .row = write_entry,
                    .context = viewer,
                    .under_field = true };
    if (ui_list(ui, rect, list, &viewer->list) == LIST_CHOSEN)
        turn_to(viewer, viewer->entries.items[viewer->list.cursor].passage);
    else if (ui_key_once(ui, KEY_ESC))
        leave_list(viewer);
}

/* What is marked is the pass's message, as an alert's text is. */
static void run_page(Ui *ui, Rect rect, Viewer *viewer)
{
    Passage marked = viewer->page.marked, target;
    const ManualPage *page = &viewer->manual.items[marked.page];
    ui->message.count = 0;
    text_print(&ui->message, "%s: ", page->name);
    markdown_spell(&page->text, marked.start, marked.end, &ui->message);
    int link = page_view_run(ui, rect, &viewer->page, &viewer->manual);
    if (link && manual_follow(&viewer->manual, marked.page, page->text.links.items[link - 1].items, &target))
        turn_to(viewer, target);
}

static Rect run_frame(Ui *ui, const Viewer *viewer)
{
    Text title = { 0 };
    if (viewer->listing)
        text_print(&title, *viewer->sought ? "Search" : "Index");
    else
        manual_title(&viewer->manual, viewer->page.marked.page, &title);
    Rect inside = ui_dialog(ui, title.items, min32(MOST_WIDTH, ui->screen.width - SIDE_ROOM),
                            ui->screen.height - UPRIGHT_ROOM);
    ARRAY_FREE(&title);
    return inside;
}

static bool run(Editor *editor, void *state)
{
    Viewer *viewer = state;
    Ui *ui = &editor->shell.ui;
    Rect inside = run_frame(ui, viewer);
    Rect row = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    run_buttons(ui, &row, viewer);
    (viewer->listing ? run_list : run_page)(ui, inside, viewer);
    bool closed =
        ui_answer(ui, cut_right(&row, ui_button_width("CLOSE"), MARGIN), NULL, "CLOSE") == ANSWER_CANCEL;
    ui_label(ui, cut_left(&row, 8 * CHAR_WIDTH, 0), " Search");
    ui_focus_next(ui);
    if (ui_text_field(ui, rect_inset(row, 2), "Search",
                      viewer->listing
                          ? "Up and Down choose, Enter goes there, and Esc goes back to the page"
                          : "Type to search. The arrows and the wheel scroll; Tab and Enter, or a "
                            "click, follow a link",
                      viewer->sought, sizeof viewer->sought))
        (*viewer->sought ? list_entries : leave_list)(viewer);
    return !closed;
}

static void release(void *state)
{
    Viewer *viewer = state;
    manual_free(&viewer->manual);
    galley_free(&viewer->page.galley);
    ARRAY_FREE(&viewer->entries);
    ARRAY_FREE(&viewer->visits);
    free(viewer);
}

void viewer_open(Shell *shell, const Topic *topic)
{
    Viewer *viewer = memory_new(sizeof *viewer);
    viewer->manual = manual_read();
    Passage passage = contents(&viewer->manual);
    manual_explains(&viewer->manual, topic, &passage);
    page_view_show(&viewer->page, passage);
    dialog_open(shell, (Pane){ run, release, .state = viewer });
}
