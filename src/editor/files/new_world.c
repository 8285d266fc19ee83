/* Clear all: of which edition the new world is to be, and what it is to start with. */
#include "new_world.h"

#include "../workbench.h"
#include "open_world.h"
#include "starting_points.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

enum { WIDTH = 568, ADVICE_HEIGHT = 3 * LINE_HEIGHT, LABEL_WIDTH = 11 * CHAR_WIDTH };

typedef struct {
    int edition, start;
} NewWorld;

static const char *advice_on(EditionId edition)
{
    if (edition_is_8_bit(edition))
        return "The 8-bit Kit: four colors to an area, patterned shades, a strict grid and a language of its "
               "own. "
               "Objects appear and vanish, but do not move.";
    if (edition == EDITION_DOS)
        return "Only what the DOS runner of 1991 can play, at its pace and within its 65,535 bytes. Save for "
               "1991 "
               "makes a game for it.";
    return "The Kit of the PC, Atari ST and Amiga: 256 colors, groups, animators, and all that we have "
           "added.";
}

static void run_row(Ui *ui, Rect *inside, UiChoice choice, int *value)
{
    Rect row = cut_top(inside, WIDGET_HEIGHT, MARGIN);
    ui_text(ui, cut_left(&row, LABEL_WIDTH, 0), choice.label, COLOR_INK, ALIGN_LEFT);
    ui_choice(ui, row, choice, value);
}

static bool run_choice(Editor *editor, void *state)
{
    NewWorld *wish = state;
    Ui *ui = &editor->shell.ui;
    const char *titles[EDITION_COUNT], *starts[STARTING_POINT_COUNT];
    for (int i = 0; i < EDITION_COUNT; i++)
        titles[i] = editions[i]->title;
    for (int i = 0; i < STARTING_POINT_COUNT; i++)
        starts[i] = starting_points[i].name;
    Rect inside =
        ui_dialog(ui, "New world", WIDTH, 2 * WIDGET_HEIGHT + ADVICE_HEIGHT + 3 * MARGIN + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, 0);
    run_row(ui, &inside,
            (UiChoice){ "Edition", "An 8-bit world keeps its edition for good", titles, EDITION_COUNT },
            &wish->edition);
    if (wish->edition == EDITION_16_BIT)
        run_row(ui, &inside,
                (UiChoice){ "Start with", "Each can be played at once", starts, STARTING_POINT_COUNT },
                &wish->start);
    else
        wish->start = 0;
    const StartingPoint *start = &starting_points[wish->start];
    ui_paragraph(ui, inside, wish->start ? start->caption : advice_on((EditionId)wish->edition));
    Answer answer = ui_answer(ui, buttons, "OKAY", "CANCEL");
    if (answer == ANSWER_OKAY)
        open_new_world(editor,
                       wish->start ? starting_point_world(start) : world_new_in((EditionId)wish->edition));
    return answer == ANSWER_NONE;
}

void choose_new_edition(Editor *editor)
{
    NewWorld wish = { .edition = (int)editor->document.world.edition };
    dialog_open(&editor->shell, (Pane){ run_choice, free, .state = memory_copy(&wish, sizeof wish) });
}
