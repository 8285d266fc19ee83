/* Names and Used by: a list of all that a script can refer to, a kind at a time. */
#include "names_used_by.h"

#include "../scripts/side_list.h"
#include "../workbench.h"
#include "find_problems.h"
#include "vrstudio/world/edition.h"

enum { KINDS_WIDTH = 112, THINGS_WIDTH = 400, LIST_HEIGHT = 14 * LINE_HEIGHT + 2 };

typedef struct {
    const char *title, *okay;
    void (*chosen)(Editor *editor, Referent referent);
    bool stays; /* open, for the next choice */
} Purpose;

typedef struct {
    const Purpose *purpose;
    const Editor *editor;
    RecordKind kinds[RECORD_KIND_COUNT];
    int kind_count;
    ListState kind, thing;
    References references;
} Catalog;

static RecordRef list_in_view(const Catalog *catalog, int index)
{
    RecordKind kind = catalog->kinds[catalog->kind.cursor];
    return (RecordRef){ kind, ref_in_area(kind) ? catalog->editor->document.area : 0, index };
}

static Referent thing_at(const Catalog *catalog, int index)
{
    return listed_referent(&catalog->editor->document.world, list_in_view(catalog, index));
}

static void write_kind(const void *context, int index, Text *out)
{
    const char *key = ref_list(((const Catalog *)context)->kinds[index])->key;
    text_print(out, "%c%s", ascii_upper(*key), key + 1);
}

static void write_thing(const void *context, int index, Text *out)
{
    const Catalog *catalog = context;
    const World *world = &catalog->editor->document.world;
    Referent thing = thing_at(catalog, index);
    listed_write(world, list_in_view(catalog, index), out);

    int uses = 0;
    ARRAY_EACH (const Reference, reference, &catalog->references)
        uses += reference_may_mean(reference, thing);
    if (uses)
        text_print(out, "\t%d use%s", uses, uses == 1 ? "" : "s");
}

static void run_kinds(Ui *ui, Rect rect, Catalog *catalog)
{
    UiList list = { "Kinds", "Those that belong to an area are of the one in view",
                    .count = catalog->kind_count, .row = write_kind, .context = catalog };
    int before = catalog->kind.cursor;
    catalog->kind.cursor += ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT);
    ui_list(ui, rect, list, &catalog->kind);
    if (catalog->kind.cursor != before)
        catalog->thing = (ListState){ 0 };
}

static bool run_catalog(Editor *editor, void *state)
{
    Catalog *catalog = state;
    const Purpose *purpose = catalog->purpose;
    Ui *ui = &editor->shell.ui;
    Rect inside =
        ui_dialog(ui, purpose->title, KINDS_WIDTH + GAP + THINGS_WIDTH, LIST_HEIGHT + MARGIN + BUTTON_HEIGHT);
    Rect lists = cut_top(&inside, LIST_HEIGHT, MARGIN);
    UiList list = {
        "Things",
        "Double-click one, or type its number or name and press Enter; Left and Right change the kind",
        .empty = "There are none here.",
        .count = listed_count(&editor->document.world, list_in_view(catalog, 0)),
        .row = write_thing,
        .context = catalog
    };
    bool picked = ui_list(ui, cut_right(&lists, THINGS_WIDTH, GAP), list, &catalog->thing) == LIST_CHOSEN;
    run_kinds(ui, lists, catalog);
    Answer answer = ui_answer(ui, inside, list.count ? purpose->okay : NULL, "CLOSE");
    if (!picked && answer != ANSWER_OKAY)
        return answer == ANSWER_NONE;
    purpose->chosen(editor, thing_at(catalog, catalog->thing.cursor));
    return purpose->stays;
}

static void release_catalog(void *state)
{
    ARRAY_FREE(&((Catalog *)state)->references);
    free(state);
}

static void open_catalog(Editor *editor, const Purpose *purpose, RecordRef first)
{
    Catalog catalog = { purpose, editor, .thing.cursor = first.index,
                        .references = references_all(&editor->document.world) };
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        if (kind == first.kind)
            catalog.kind.cursor = catalog.kind_count;
        if (scripts_refer_to(kind) && world_has(&editor->document.world, ref_list(kind)->needs))
            catalog.kinds[catalog.kind_count++] = kind;
    }
    dialog_open(&editor->shell,
                (Pane){ run_catalog, release_catalog, .state = memory_copy(&catalog, sizeof catalog) });
}

void choose_to_name(Editor *editor)
{
    static const Purpose naming = { "Names", "NAME", name_referent, .stays = true };
    open_catalog(editor, &naming, (RecordRef){ .kind = RECORD_VARIABLE });
}

void choose_for_uses(Editor *editor)
{
    static const Purpose tracing = { "Used by", "OKAY", .chosen = list_uses };
    RecordRef selected = selected_ref(&editor->document);
    open_catalog(editor, &tracing, selected.index >= 0 ? selected : (RecordRef){ .kind = RECORD_VARIABLE });
}
