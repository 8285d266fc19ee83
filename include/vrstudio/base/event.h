/* event.h: what the person at the keyboard did, as plain data. A window, a web page or a test makes these;
 * the editor and the test screen take them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The pointer's range. It spans the whole 4:3 picture, whatever that shows and however large it is. */
enum { DISPLAY_WIDTH = 640, DISPLAY_HEIGHT = 480 };

/* A key that types an ASCII character is that character, unshifted and in upper case: 'A', '1', ' ', '/'. */
typedef int32_t Key;
enum {
    KEY_NONE = 0,
    KEY_BACKSPACE = 8,
    KEY_TAB = 9,
    KEY_ENTER = 13,
    KEY_ESC = 27,
    KEY_SPACE = ' ',
    KEY_DELETE = 128,
    KEY_INSERT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_F1,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_MODIFIER, /* Shift, Ctrl or Alt itself; the event's modifiers say how they now stand */
    KEY_COUNT
};

/* Bits above every key, so that `KEY_CTRL | 'S'` names a shortcut. AltGr is not Alt. */
typedef int32_t Modifiers;
enum { KEY_SHIFT = 1 << 8, KEY_CTRL = 1 << 9, KEY_ALT = 1 << 10 };

/* Bits, so that a set of them fits one number. */
typedef enum { BUTTON_LEFT = 1, BUTTON_RIGHT = 2, BUTTON_MIDDLE = 4 } Button;

typedef enum {
    PAD_MOVE_X, /* the left stick; right and down are positive */
    PAD_MOVE_Y,
    PAD_LOOK_X, /* the right stick */
    PAD_LOOK_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_SOUTH, /* the four face buttons */
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_BACK,
    PAD_START,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_CONTROL_COUNT
} PadControl;

enum { PAD_FULL = 32767 };

typedef enum {
    EVENT_NONE,
    EVENT_KEY_DOWN,
    EVENT_KEY_UP,
    EVENT_TEXT, /* follows the EVENT_KEY_DOWN that typed it */
    EVENT_POINTER_MOVE,
    EVENT_BUTTON_DOWN,
    EVENT_BUTTON_UP,
    EVENT_WHEEL,
    EVENT_PAD,
    EVENT_FOCUS_LOST, /* treat every key and button as released */
    EVENT_FILE_DROPPED,
    EVENT_CLOSE,
    EVENT_TERMINATE, /* the system wants the program gone, and nobody is there to be asked */
} EventType;

typedef struct {
    EventType type;
    Modifiers modifiers; /* every event */
    int32_t x, y;        /* every event: the pointer, which a drag can take beyond the picture */

    Key key;      /* by the keyboard's layout; as `physical` where that has no Latin letter */
    Key physical; /* what a US keyboard has in that place: for WASD, and to pair a release with its press */
    bool repeat;  /* the key has been held, not pressed again */

    const char *text; /* UTF-8 as typed, or a dropped file's path; borrowed during the call */

    int32_t dx,
        dy; /* a move in the mouse's own units, captured or not; or the wheel's notches, up positive */
    Button button;
    int32_t clicks; /* 2 for the second press of a double click */
    bool finger;    /* the pointer is one, and no mouse */

    PadControl pad;
    int32_t value; /* -PAD_FULL to PAD_FULL for a stick, and from 0 for the rest */
} Event;

/* Whether the event is a press, or its repeat, of exactly that key and modifiers, such as KEY_CTRL | 'S'. */
static inline bool event_is_key(const Event *event, int32_t shortcut)
{
    return event->type == EVENT_KEY_DOWN && (event->key | event->modifiers) == shortcut;
}
