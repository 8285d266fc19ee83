/* parts.h: what the widgets share among themselves. */
#pragma once

#include "vrstudio/ui/widgets.h"

/* Paints the label of the widget just begun, and notes if it had to be cut. */
void paint_own_label(Ui *ui, FontName font, Rect rect, const char *label, uint32_t color, Align align);
/* Paints text that is remembered as a widget, though it takes no input. */
void fixed_text(Ui *ui, FontName font, Rect rect, const char *text, uint32_t color, Align align);
/* Paints the mark of the keyboard's focus round a rectangle. */
void paint_focus(const Ui *ui, Rect rect);
/* Paints a tick box at the left of the rectangle. */
void paint_tick_box(const Ui *ui, Rect rect, bool ticked);
/* Whether a held button acts in this pass: on the press, and then steadily after a pause. */
bool touch_repeats(Ui *ui, MouseState mouse);
/* Paints a small button with a triangle that points along dx, dy; true whenever it acts. */
bool arrow_button(Ui *ui, Rect rect, int dx, int dy);

enum { TICK_BOX_WIDTH = 20 }; /* with the space after it */

/* If the event is typing, takes it and puts the cursor on the row that is most like what has been typed. */
void list_find_typed(Ui *ui, const UiList *list, ListState *state);
