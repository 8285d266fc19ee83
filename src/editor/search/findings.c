/* The view above follows the list's cursor. A script opens over the panel, so that closing it comes back to
 * the list, brought up to date. */
#include "findings.h"

#include "../scripts/script_editor.h"
#include "../settings/instruments.h"
#include "../settings/settings.h"
#include "../shell/layout.h"
#include "../workbench.h"
#include "vrstudio/ui/widgets.h"

#include <stdio.h>

enum { PANEL_HEIGHT = 230, FOOT_HEIGHT = 3 * LINE_HEIGHT, COUNT_WIDTH = 96, ANSWERS_WIDTH = 168 };

typedef struct {
    Query query;
    const World *world;
    Findings findings;
    int64_t version; /* of the world in which they were found */
    ListState list;
} Panel;

static void gather(const Editor *editor, Panel *panel)
{
    panel->findings.count = 0;
    panel->query.gather(editor, &panel->query, &panel->findings);
    panel->version = document_version(&editor->document);
}

static void describe_place(const World *world, const Finding *finding, Text *out)
{
    if (finding->ref.index < 0)
        text_print(out, "the file");
    else if (finding->ref.kind == RECORD_WORLD)
        text_print(out, "the defaults");
    else
        ref_describe(world, finding->ref, out);
    if (finding->line)
        text_print(out, ", line %d", finding->line);
}

static void write_row(const void *context, int index, Text *out)
{
    const Panel *panel = context;
    text_print(out, "%s\t", panel->findings.items[index].text);
    describe_place(panel->world, &panel->findings.items[index], out);
}

static void write_in_full(Ui *ui, Rect rect, const World *world, const Finding *finding)
{
    Text text = { 0 };
    describe_place(world, finding, &text);
    text_print(&text, ": %s", finding->text);
    text.items[0] = ascii_upper(text.items[0]);
    ui_paragraph(ui, rect, text.items);
    ARRAY_FREE(&text);
}

/* Opens what the line is about; false if that is in the view or a pane, which the panel is in the way of. */
static bool open_finding(Editor *editor, const Finding *finding)
{
    if (finding->line)
        return script_editor_open(editor, finding->ref, finding->line) == IN_DIALOG;
    if (finding->ref.kind == RECORD_WORLD)
        edit_defaults(editor);
    else if (finding->ref.kind == RECORD_INSTRUMENT)
        open_instrument_dialog(editor, finding->ref);
    else
        return false;
    return true;
}

static void run_heading(Editor *editor, Rect row, Panel *panel)
{
    Ui *ui = &editor->shell.ui;
    char count[LABEL_SIZE];
    snprintf(count, sizeof count, "%d found", panel->findings.count);
    ui_text(ui, cut_right(&row, COUNT_WIDTH, GAP), count, COLOR_NAVY, ALIGN_RIGHT);
    ui_text(ui, row, panel->query.title, COLOR_INK, ALIGN_LEFT);
    cut_left(&row, utf8_length(panel->query.title) * CHAR_WIDTH, MARGIN);
    if (panel->query.asks && ui_text_field(ui, row, "Text to find", "Letter case and spaces do not matter",
                                           editor->shell.sought, sizeof editor->shell.sought)) {
        gather(editor, panel);
        panel->list = (ListState){ 0 };
    }
}

/* Up and Down work the list even while the field has the keyboard. */
static ListAction run_list(Ui *ui, Rect rect, Panel *panel)
{
    UiList list = { "Findings",
                    "A click shows the place; Enter or a double click goes there",
                    .empty = panel->query.empty,
                    .count = panel->findings.count,
                    .row = write_row,
                    .context = panel };
    int step = ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP);
    panel->list.cursor += step;
    ListAction action = ui_list(ui, rect, list, &panel->list);
    return step ? LIST_MOVED : action;
}

static bool run_panel(Editor *editor, void *state)
{
    Panel *panel = state;
    Ui *ui = &editor->shell.ui;
    if (panel->version != document_version(&editor->document))
        gather(editor, panel);
    ui_use_keyboard(ui);
    canvas_fill(&ui->canvas, pane_wide_dock(&editor->shell, PANEL_HEIGHT), COLOR_FACE);
    Rect inside = rect_inset(pane_wide_dock(&editor->shell, PANEL_HEIGHT), GAP);
    Rect foot = cut_bottom(&inside, FOOT_HEIGHT, GAP);
    Rect answers = cut_right(&foot, ANSWERS_WIDTH, MARGIN);
    run_heading(editor, cut_top(&inside, WIDGET_HEIGHT, GAP), panel);
    ListAction action = run_list(ui, inside, panel);

    const Finding *finding = panel->findings.count ? &panel->findings.items[panel->list.cursor] : NULL;
    bool leads = finding && finding->ref.index >= 0;
    if (finding)
        write_in_full(ui, foot, panel->world, finding);
    Answer answer = ui_answer(ui, cut_bottom(&answers, BUTTON_HEIGHT, 0), leads ? "GO THERE" : NULL, "CLOSE");
    bool goes = action == LIST_CHOSEN || answer == ANSWER_OKAY;
    if (leads && (goes || action == LIST_MOVED))
        camera_show(&editor->viewport, finding->ref);
    return leads && goes ? open_finding(editor, finding) : answer != ANSWER_CANCEL;
}

static void release_panel(void *state)
{
    Panel *panel = state;
    problems_free(&panel->query.problems);
    ARRAY_FREE(&panel->findings);
    free(panel);
}

void findings_open(Editor *editor, Query query)
{
    Panel panel = { query, .world = &editor->document.world };
    gather(editor, &panel);
    dialog_open(&editor->shell, (Pane){ run_panel, release_panel, .state = memory_copy(&panel, sizeof panel),
                                        .height = PANEL_HEIGHT });
}
