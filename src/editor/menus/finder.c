#include "finder.h"

#include "../files/object_files.h"
#include "../scripts/script_editor.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "catalog.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

enum { MOST_WIDTH = 720, SIDE_ROOM = 64, MOST_ROWS = 24, COUNT_WIDTH = 12 * CHAR_WIDTH };

/* Reading it takes longer than all else that opening does, so it is kept. */
typedef struct Library {
    GalleryItems pieces;
} Library;

typedef struct {
    const Editor *editor;
    Catalog catalog;
    char typed[NAME_SIZE];
    Numbers matches;
    ListState list;
} Finder;

static const Listing *match_at(const Finder *finder, int row)
{
    return &finder->catalog.listings.items[finder->matches.items[row]];
}

static bool is_possible(const Document *document, const Listing *listing)
{
    return listing->command ? command_enabled(document, listing->command)
                            : !listing->piece || library_suits(&document->world);
}

static bool is_greyed(const void *context, int row)
{
    const Finder *finder = context;
    return !is_possible(&finder->editor->document, match_at(finder, row));
}

static void write_title(const World *world, const Listing *listing, Text *out)
{
    if (listing->command || listing->piece)
        text_print(out, "%s", listing->command ? listing->command->label : listing->piece->title);
    else if (*ref_name(world, listing->ref))
        text_print(out, "%s", ref_name(world, listing->ref));
    else
        text_print(out, "%s %d",
                   listing->ref.kind != RECORD_OBJECT
                       ? ref_noun(listing->ref.kind)
                       : object_type_names[((const Object *)ref_record(world, listing->ref))->type],
                   ref_number(world, listing->ref));
}

static void write_row(const void *context, int row, Text *out)
{
    const Finder *finder = context;
    const World *world = &finder->editor->document.world;
    const Listing *listing = match_at(finder, row);
    const Command *command = listing->command;
    const char *menu = command ? command_menu(command)->title : NULL;
    text_print(out, "%-9s", menu ? menu : command ? "Command" : listing->piece ? "Library" : "Go to");
    write_title(world, listing, out);
    text_print(out, "\t");
    if (command && command->key)
        shortcut_describe(command->key, out);
    if (command || listing->piece)
        return;
    text_print(out, "%s %d", ref_noun(listing->ref.kind), ref_number(world, listing->ref));
    if (ref_in_area(listing->ref.kind))
        text_print(out, ", area %d", listing->ref.area);
}

static void explain(Ui *ui, Rect rect, const World *world, const Listing *listing)
{
    Text text = { 0 };
    if (listing->command) {
        text_print(&text, "%s", listing->command->hint);
        ui->topic = command_topic(listing->command);
    } else if (listing->piece) {
        text_print(&text, "%s", listing->piece->caption);
    } else {
        text_print(&text, "Go to ");
        ref_describe(world, listing->ref, &text);
    }
    ui_paragraph(ui, rect, text.items);
    ARRAY_FREE(&text);
}

static void go_to(Editor *editor, RecordRef ref)
{
    camera_show(&editor->viewport, ref);
    if (ref.kind != RECORD_AREA && ref.kind != RECORD_OBJECT)
        script_editor_open(editor, ref, 0);
}

/* Returns whether it was done. If not, the hint line or an alert says why. */
static bool carry_out(Editor *editor, const Listing *listing)
{
    bool done = is_possible(&editor->document, listing);
    Error err;
    if (listing->command)
        command_run(editor, listing->command, BUTTON_LEFT);
    else if (!done)
        shell_notice(&editor->shell, "The library's pieces are for 16-bit worlds");
    else if (listing->piece && !(done = piece_place(editor, &listing->piece->world, &err)))
        alert(&editor->shell, "%s: %s", listing->piece->title, err.message);
    else if (!listing->piece)
        go_to(editor, listing->ref);
    return done;
}

static void run_field(Ui *ui, Rect row, Finder *finder)
{
    Rect count = cut_right(&row, COUNT_WIDTH, GAP);
    ui_focus_next(ui);
    if (ui_text_field(ui, row, "What to find",
                      "Type part of a command, object, area, script or library piece, and press Enter",
                      finder->typed, sizeof finder->typed)) {
        ARRAY_FREE(&finder->matches);
        finder->matches = catalog_match(&finder->catalog, finder->typed);
        finder->list = (ListState){ 0 };
    }
    Text text = { 0 };
    text_print(&text, "%d found", finder->matches.count);
    ui_text(ui, count, text.items, COLOR_NAVY, ALIGN_RIGHT);
    ARRAY_FREE(&text);
}

static bool run(Editor *editor, void *state)
{
    Finder *finder = state;
    Ui *ui = &editor->shell.ui;
    int32_t list_height = min32(MOST_ROWS, ui->screen.height / 2 / LINE_HEIGHT) * LINE_HEIGHT + 2;
    Rect inside = ui_dialog(ui, "Find anything", min32(MOST_WIDTH, ui->screen.width - SIDE_ROOM),
                            WIDGET_HEIGHT + list_height + 2 * LINE_HEIGHT + 2 * MARGIN);
    run_field(ui, cut_top(&inside, WIDGET_HEIGHT, MARGIN), finder);
    UiList list = { "Found",
                    .empty = "Nothing has all of those words.",
                    .count = finder->matches.count,
                    .row = write_row,
                    .greyed = is_greyed,
                    .context = finder,
                    .under_field = true };
    bool chosen = ui_list(ui, cut_top(&inside, list_height, MARGIN), list, &finder->list) == LIST_CHOSEN;
    Rect button = cut_right(&inside, ui_button_width("CANCEL"), MARGIN);
    if (chosen)
        return !carry_out(editor, match_at(finder, finder->list.cursor));
    if (finder->matches.count)
        explain(ui, inside, &editor->document.world, match_at(finder, finder->list.cursor));
    return ui_answer(ui, cut_bottom(&button, BUTTON_HEIGHT, 0), NULL, "CANCEL") == ANSWER_NONE;
}

static void release(void *state)
{
    Finder *finder = state;
    catalog_free(&finder->catalog);
    ARRAY_FREE(&finder->matches);
    free(finder);
}

void finder_open(Editor *editor)
{
    Finder *finder = memory_new(sizeof *finder);
    finder->editor = editor;
    if (!editor->library)
        editor->library = memory_copy(&(Library){ library_pieces() }, sizeof(Library));
    finder->catalog = catalog_new(&editor->document, &editor->library->pieces);
    finder->matches = catalog_match(&finder->catalog, "");
    dialog_open(&editor->shell, (Pane){ run, release, .state = finder });
}

void finder_release_library(Editor *editor)
{
    if (editor->library)
        gallery_items_free(&editor->library->pieces);
    free(editor->library);
}
