/* ui.h: immediate-mode widgets. The code that lays out a screen runs once for each event, painting nothing,
 * and once more with no event to paint. So no event is lost, however many come between two pictures.
 *
 *     ui_begin(ui, &event, NULL);        or ui_begin(ui, NULL, pixels)
 *     ui_layer(ui, 0, !dialog_is_open);  then the main screen's widgets
 *     ui_layer(ui, serial, true);        then a dialog's
 *     ui_end(ui);
 *
 * A widget that acts on the event takes it, so ui->event is EVENT_NONE for all that come later. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/game/host.h"
#include "vrstudio/ui/canvas.h"

enum { LABEL_SIZE = 48, HINT_SIZE = 160, MOST_TYPED = 32 };

/* What is remembered of each widget in a pass, so that a test can find it by name. */
typedef struct {
    char label[LABEL_SIZE];
    Rect rect;
    int layer; /* 0 is the lowest */
    bool cut;  /* its own label did not fit */
} Widget;

/* Something to look up in the manual. All zeros is nothing. */
typedef struct {
    char name[LABEL_SIZE];
    char detail[LABEL_SIZE]; /* a part of it, such as a field of a dialog */
    const char *menu;        /* the title of a command's, or NULL */
    const char *page;        /* for a word of a language, the page that has those; or NULL */
} Topic;

/* What has been typed into the widget that has the keyboard. It starts as zeros whenever the focus moves. */
typedef struct {
    bool started;
    int cursor, anchor; /* bytes; the selection lies between them */
    int scroll;         /* characters hidden on the left */
    char text[MOST_TYPED];
    int64_t value; /* of a number field, as `text` last gave it */
    int64_t time;  /* of the last key typed into a list */
} Typing;

typedef struct {
    int32_t id;
    int focus;   /* which of its widgets that take the keyboard has it, in the order they are laid out */
    int stops;   /* how many of those there have been in this pass */
    bool active; /* it gets the events */
    bool keyboard;
    Typing typing;
} Layer;

typedef struct {
    Font fonts[FONT_COUNT];
    const Host *host; /* for the clipboard */
    int64_t now;      /* milliseconds; the owner keeps it running */

    Rect screen;          /* at least DISPLAY_WIDTH by DISPLAY_HEIGHT, which it is to begin with */
    Canvas canvas;        /* paints nothing in a pass for an event */
    Event event;          /* this pass's, until it is taken */
    int32_t x, y;         /* the pointer */
    char hint[HINT_SIZE]; /* of the widget under the pointer, or else of the one with the keyboard */
    Topic topic;          /* what a call for help would be about, if a widget of this pass knows */
    ARRAY(Widget) widgets;
    Text message; /* the last paragraph of the pass, such as what an alert says */
    Rect frame;   /* of the last dialog laid out */

    ARRAY(Layer) layers;
    int layer;                    /* the one being laid out */
    Rect held;                    /* the widget on which a button went down */
    Button holding;               /* that button, or 0 */
    int32_t pressed_x, pressed_y; /* where it did */
    int64_t pressed_value;        /* of the number that is being dragged */
    int64_t repeat_at;            /* when a held button that repeats next acts; 0 if none is held */
    bool releasing;               /* the held button comes up in this pass */
    bool pointed;                 /* the hint is from the pointer */
    bool keyed;                   /* a key other than F1 has been pressed since the pointer last moved */
    bool text_spent;              /* the last key did a job, so the text that it types is not wanted */
} Ui;

/* What the pointer did to a rectangle in this pass. */
typedef struct {
    bool over;
    Button pressed;  /* went down on it just now */
    Button held;     /* went down on it, now or before, and is not up yet, wherever the pointer is */
    Button released; /* went down on it, and came up just now */
    int32_t clicks;  /* with `pressed` */
} MouseState;

/* Loads the fonts. The host is borrowed for as long as the Ui lives. */
bool ui_init(Ui *ui, const Host *host, Error *err);
void ui_free(Ui *ui);

/* Starts a pass. Either may be NULL; the pixels are those of ui->screen. */
void ui_begin(Ui *ui, const Event *event, uint32_t *pixels);
/* Starts the next layer up. Its focus is kept for as long as the layer at that height has the same id. */
void ui_layer(Ui *ui, int32_t id, bool active);
/* Lets this layer's widgets have the keyboard, with Tab and Shift+Tab between them. ui_dialog does so. */
void ui_use_keyboard(Ui *ui);
/* Ends the pass. */
void ui_end(Ui *ui);

/* Whether this pass paints; costly painting may be skipped in the others. */
bool ui_painting(const Ui *ui);
/* Whether passes are wanted as time goes by, because a button that repeats is held. */
bool ui_repeating(const Ui *ui);
/* Returns the last widget of the last pass with that label, in any letter case; or NULL. */
const Widget *ui_find(const Ui *ui, const char *label);

/* For making widgets. In a layer that is not active, nothing is touched and there is no event. */

/* Returns the event, or one of type EVENT_NONE. */
const Event *ui_event(const Ui *ui);
/* Keeps the event from all that comes later. */
void ui_take_event(Ui *ui);
/* Whether the event is a press of that key, such as KEY_CTRL | 'S'; if so it is taken. */
bool ui_key(Ui *ui, int32_t shortcut);
/* As ui_key, but a key that is only being held is taken and does nothing, so it cannot answer a question. */
bool ui_key_once(Ui *ui, int32_t shortcut);
/* Returns the wheel's notches, up positive, if it turned over the rectangle; if so the event is taken. */
int32_t ui_wheel(Ui *ui, Rect rect);
/* Follows the pointer over a rectangle, and takes a press on it and that press's release. */
MouseState ui_mouse(Ui *ui, Rect rect);
/* As ui_mouse, for a widget: remembers its label, and gives its hint, which may be NULL. */
MouseState ui_widget(Ui *ui, Rect rect, const char *label, const char *hint);
/* Makes the widget just begun a stop for Tab, and returns whether it has the keyboard. `take` claims it. */
bool ui_focus(Ui *ui, bool take, const char *hint);
/* Whether the last stop laid out has the keyboard. */
bool ui_last_has_focus(const Ui *ui);
/* Gives the keyboard to the next widget laid out that can have it. */
void ui_focus_next(Ui *ui);
/* Returns what has been typed into the widget that has the keyboard. */
Typing *ui_typing(Ui *ui);
