/* test_view.h: the game in the view's place, and which events are its. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/game/watch.h"

/* Whether TEST is running and leaves the screen no event: it fills that, or mouse look has the pointer. */
bool test_takes_all_events(const Editor *editor);
/* Returns how much of the input a running TEST has. */
Share test_share(const Editor *editor);
/* Offers a running TEST an event before the screen has it, and returns whether it was taken. */
bool test_take_event(Editor *editor, const Event *event);
/* The game as a widget, at 4:3 in the middle of a well. It has the keys unless a pane or a dialog has. */
void test_view_run(Editor *editor, Rect well);
