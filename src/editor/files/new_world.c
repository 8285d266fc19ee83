/* Clear all: of which edition the new world is to be. */
#include "new_world.h"

#include "../workbench.h"
#include "open_world.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

enum { WIDTH = 480, ADVICE_HEIGHT = 3 * LINE_HEIGHT };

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
              (UiChoice){ "Edition", "A world keeps its edition for good", titles, EDITION_COUNT }, edition);
    ui_paragraph(ui, cut_top(&inside, ADVICE_HEIGHT, MARGIN),
                 *edition == EDITION_16_BIT ? "The Kit of the PC, Atari ST and Amiga: 256 colors, "
                                              "groups, animators, and all that we have added."
                                            : "The 8-bit Kit: four colors to an area, patterned "
                                              "shades, a strict grid and a language of its own. "
                                              "Objects appear and vanish, but do not move.");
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
