/* Clear all: of which edition the new world is to be. */
#include "new_world.h"

#include "../workbench.h"
#include "open_world.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

enum { WIDTH = 480, ADVICE_HEIGHT = 3 * LINE_HEIGHT };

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

static bool run_choice(Editor *editor, void *state)
{
    int *edition = state;
    Ui *ui = &editor->shell.ui;
    const char *titles[EDITION_COUNT];
    for (int i = 0; i < EDITION_COUNT; i++)
        titles[i] = editions[i]->title;
    Rect inside =
        ui_dialog(ui, "New world", WIDTH, WIDGET_HEIGHT + ADVICE_HEIGHT + 2 * MARGIN + BUTTON_HEIGHT);
    ui_choice(ui, cut_top(&inside, WIDGET_HEIGHT, MARGIN),
              (UiChoice){ "Edition", "An 8-bit world keeps its edition for good", titles, EDITION_COUNT },
              edition);
    ui_paragraph(ui, cut_top(&inside, ADVICE_HEIGHT, MARGIN), advice_on((EditionId)*edition));
    Answer answer = ui_answer(ui, inside, "OKAY", "CANCEL");
    if (answer == ANSWER_OKAY)
        open_new_world(editor, world_new_in((EditionId)*edition));
    return answer == ANSWER_NONE;
}

void choose_new_edition(Editor *editor)
{
    int edition = (int)editor->document.world.edition;
    dialog_open(&editor->shell, (Pane){ run_choice, free, .state = memory_copy(&edition, sizeof edition) });
}
