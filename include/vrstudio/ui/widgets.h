/* widgets.h: the widgets. Each has a label, by which tests find it, and a hint that may be NULL.
 * Those that edit a value change it at once, and return true in the pass in which they did. */
#pragma once

#include "vrstudio/ui/ui.h"

/* Paints one line in the large font, cut with an ellipsis if need be. */
void ui_text(Ui *ui, Rect rect, const char *text, uint32_t color, Align align);
/* Paints a fixed label in the large font, and remembers it as a widget so that its fit can be checked. */
void ui_label(Ui *ui, Rect rect, const char *label);
/* Paints text over several lines, and keeps it in ui->message. */
void ui_paragraph(Ui *ui, Rect rect, const char *text);
/* Paints a heading centred in the small font, which is not for users' names. */
void ui_caption(Ui *ui, Rect rect, const char *caption);

typedef struct {
    const char *label, *hint;
    const char *const *icon; /* Art, shown in place of the label */
    bool captioned;          /* the label is in the small font, under the icon if there is one */
    bool blank;              /* only the frame is painted; the caller paints the face */
    bool on;                 /* lit, as a switch that is set */
    bool disabled;
    bool repeats; /* acts on the press, and again and again while held */
} UiButton;

/* Returns the mouse button that worked it, or 0. Space and Enter count as the left one. */
Button ui_button(Ui *ui, Rect rect, UiButton button);
/* A box to tick, with its label beside it. */
bool ui_toggle(Ui *ui, Rect rect, const char *label, const char *hint, bool *value);

typedef struct {
    const char *label, *hint;
    const char *const *names; /* a NULL one is skipped */
    int count;
} UiChoice;

/* One of several names: side by side, as widgets "LABEL NAME", if they fit; or else one between arrows. */
bool ui_choice(Ui *ui, Rect rect, UiChoice choice, int *value);

typedef struct {
    const char *label, *hint;
    int64_t min, max;
    int32_t step; /* of the arrows, the wheel and dragging; 0 means 1 */
    bool mixed;   /* it stands for several that differ, so it shows none, and anything typed is a change */
} UiNumber;

/* A number to type, to drag sideways, or to step with Up, Down and the wheel. *value is always within the
 * range. */
bool ui_number(Ui *ui, Rect rect, UiNumber number, int64_t *value);
/* One line of UTF-8 in a buffer of that size, with a selection and the clipboard. */
bool ui_text_field(Ui *ui, Rect rect, const char *label, const char *hint, char *text, size_t size);

/* Starts as zeros, or with the cursor on any row. */
typedef struct {
    int cursor; /* the row chosen; it is brought into view whenever it changes */
    int top;    /* the first row in view */
    int shown;  /* the cursor + 1, when it was last brought into view */
} ListState;

typedef struct {
    const char *label, *hint;
    const char *title; /* a heading in the small font, or NULL */
    const char *empty; /* what to say if there are no rows, or NULL */
    int count;
    void (*row)(const void *context, int index, Text *out); /* appends its text; a tab sets the rest right */
    const void *context;
    bool *marks; /* one to a row, for choosing several with a click, Shift+click, Space or Ctrl+A; or NULL */
    bool (*greyed)(const void *context, int index); /* or NULL */
    bool under_field; /* Up, Down, the page keys and Enter work it while a field has the keyboard */
} UiList;

typedef enum {
    LIST_IDLE,
    LIST_MOVED,  /* a row was clicked or marked, or the cursor moved */
    LIST_CHOSEN, /* by a double click or Enter; never in a list with marks */
} ListAction;

/* A scrolling list. Typing finds the next row with a word that starts so. */
ListAction ui_list(Ui *ui, Rect rect, UiList list, ListState *state);
/* Moves *top, the first in view of `count` rows, which must be more than a page. Returns whether the pointer
 * went down on it. */
bool ui_scroll_bar(Ui *ui, Rect bar, int count, int page, int *top);
/* Whether each of the words that were typed is somewhere in the text, in any letter case. */
bool text_has_words(const char *text, const char *words);
/* Returns where a row in view lies, given the rectangle of the list's widget, which leaves out its title. */
Rect ui_list_row(Rect rect, const ListState *state, int index);

typedef struct {
    const char *label, *hint;
    const Colors *colors;
    int columns;  /* 16, 32 or 64 */
    bool entries; /* show palette entries, not shades; otherwise shade 0 is marked as invisible */
} UiShades;

/* All the shades in a grid, to pick from by pointer or arrows. A click counts even if it changes nothing. */
bool ui_shades(Ui *ui, Rect rect, UiShades shades, uint8_t *value);
/* Returns where a shade lies in such a grid. */
Rect ui_shade_cell(Rect rect, int columns, int count, uint8_t shade);
/* Paints a sample of one shade or entry, in a well. */
void ui_swatch(Ui *ui, Rect rect, UiShades shades, uint8_t value);

typedef enum { ANSWER_NONE, ANSWER_OKAY, ANSWER_CANCEL } Answer;

/* Paints a dialog's frame and title over the view, and returns its inside, of the
 * size given. */
Rect ui_dialog(Ui *ui, const char *title, int32_t width, int32_t height);
/* Returns the greatest such height that fits the screen. */
int32_t ui_dialog_room(const Ui *ui);
/* Returns the usual width of a dialog's button with that label. */
int32_t ui_button_width(const char *label);
/* Puts two buttons at the right of a row BUTTON_HEIGHT high; a NULL label leaves one out. Enter and Esc work
 * them unless an earlier widget took the key, so call this last. */
Answer ui_answer(Ui *ui, Rect row, const char *okay, const char *cancel);
