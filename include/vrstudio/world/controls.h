/* controls.h: what the player can do, and the keys and screen rectangles that do it. */
#pragma once

#include "vrstudio/base/geometry.h"
#include "vrstudio/world/record.h"

/* The first 35 are the slots of a 1991 file, gaps and all. Within a frame they act in this order. */
typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_RIGHT,
    ACTION_LEFT,
    ACTION_RISE,
    ACTION_FALL,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_TILT_LEFT,
    ACTION_TILT_RIGHT,
    ACTION_FACE_FORWARD,
    ACTION_U_TURN,
    ACTION_CHANGE_MODE = 18,
    ACTION_SELECT_MODE,
    ACTION_RESET = 29,
    ACTION_FIRE,
    ACTION_ACTIVATE,
    ACTION_CROSS_HAIR,
    ACTION_SAVE_POSITION,
    ACTION_LOAD_POSITION,
    ACTION_SWITCH_VIEW, /* between the first and the third person */
    ACTION_COUNT
} Action;

enum { KIT_ACTIONS = ACTION_SWITCH_VIEW }; /* the slots of a 1991 file */

/* A key as the 1991 Kit numbered it, which is what V15 shows: upper-case ASCII, or one of these. */
typedef uint8_t KitKey;
enum {
    KIT_KEY_NONE = 0,
    KIT_KEY_TAB = 9,
    KIT_KEY_RETURN = 13,
    KIT_KEY_ESC = 27,
    KIT_KEY_SPACE = 32,
    KIT_KEY_BACKSPACE = 127,
    KIT_KEY_UP = 228,
    KIT_KEY_LEFT = 231,
    KIT_KEY_RIGHT = 233,
    KIT_KEY_DOWN = 236,
    KIT_KEY_F1 = 241, /* to F10, which is 250 */
    KIT_KEY_COUNT = 256
};

/* The values are V16's. For a control, BUTTONS_NONE means that any will do. */
typedef enum { BUTTONS_NONE, BUTTONS_LEFT, BUTTONS_RIGHT, BUTTONS_BOTH } Buttons;

/* PRESET_WASD also brings mouse-look, and Shift to run. */
typedef enum { PRESET_CLASSIC, PRESET_WASD, PRESET_COUNT } Preset;

typedef struct {
    Action action;
    KitKey key;
    Buttons button;
    Rect rect; /* the pixels of the test screen that can be clicked; none if it has no width */
    Bytes comments;
} Control;

extern const RecordType control_record;
/* A slot that does nothing has no name (NULL); nor has a key that cannot be typed. */
extern const char *const action_names[ACTION_COUNT];
extern const char *const kit_key_names[KIT_KEY_COUNT];
extern const char *const preset_names[PRESET_COUNT];
extern const KitKey kit16_keys[ACTION_COUNT][PRESET_COUNT];
