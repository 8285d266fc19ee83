#include "free_bytes.h"

#include "../search/find_problems.h"
#include "../shell/layout.h"
#include "../workbench.h"
#include "vrstudio/formats/vintage.h"
#include "vrstudio/ui/widgets.h"

#include <stdio.h>

static FreeBytes count_now(const Document *document)
{
    FreeBytes counted = { document_version(document), .count = vintage_free_bytes(&document->world) };
    Problems problems = { 0 };
    vintage_check(&document->world, &problems);
    ARRAY_EACH (const Problem, problem, &problems)
        counted.refusals += problem->severity == PROBLEM_ERROR;
    problems_free(&problems);
    return counted;
}

static void run_refusals(Editor *editor, Rect *bar, int refusals)
{
    Ui *ui = &editor->shell.ui;
    char words[LABEL_SIZE];
    int length = snprintf(words, sizeof words, "%d ERROR%s", refusals, refusals == 1 ? "" : "S");
    Rect rect = cut_right(bar, (length + 1) * CHAR_WIDTH, 0);
    canvas_sunken(&ui->canvas, rect, COLOR_RED);
    ui_text(ui, rect, words, COLOR_WHITE, ALIGN_CENTRE);
    if (ui_widget(ui, rect, "Errors for 1991",
                  "The world cannot be saved for 1991 as it is; click to see why")
            .pressed)
        list_problems(editor);
}

Rect free_bytes_run(Editor *editor, Rect bar)
{
    const Document *document = &editor->document;
    FreeBytes *known = &editor->free_bytes;
    if (document->world.edition != EDITION_DOS)
        return bar;
    if (known->version != document_version(document) && !document->transactions.open.count)
        *known = count_now(document);
    char words[LABEL_SIZE];
    int length =
        snprintf(words, sizeof words, "%s %05d", known->count < 0 ? "OVER" : "FREE", abs(known->count));
    info_bar_paint(&editor->shell.ui, cut_right(&bar, (length + 2) * CHAR_WIDTH, 0), words);
    if (known->refusals)
        run_refusals(editor, &bar, known->refusals);
    return bar;
}
