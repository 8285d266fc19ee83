#include "vrstudio/world/controls.h"

const char *const action_names[ACTION_COUNT] = {
    [ACTION_FORWARD] = "forward",
    [ACTION_BACK] = "back",
    [ACTION_RIGHT] = "right",
    [ACTION_LEFT] = "left",
    [ACTION_RISE] = "rise",
    [ACTION_FALL] = "fall",
    [ACTION_TURN_LEFT] = "turn left",
    [ACTION_TURN_RIGHT] = "turn right",
    [ACTION_LOOK_UP] = "look up",
    [ACTION_LOOK_DOWN] = "look down",
    [ACTION_TILT_LEFT] = "tilt left",
    [ACTION_TILT_RIGHT] = "tilt right",
    [ACTION_FACE_FORWARD] = "face forward",
    [ACTION_U_TURN] = "u-turn",
    [ACTION_CHANGE_MODE] = "change mode",
    [ACTION_SELECT_MODE] = "select mode",
    [ACTION_RESET] = "reset",
    [ACTION_FIRE] = "fire",
    [ACTION_ACTIVATE] = "activate",
    [ACTION_CROSS_HAIR] = "cross-hair",
    [ACTION_SAVE_POSITION] = "save position",
    [ACTION_LOAD_POSITION] = "load position",
    [ACTION_SWITCH_VIEW] = "switch view",
};

// clang-format off
const char *const kit_key_names[KIT_KEY_COUNT] = {
    [KIT_KEY_NONE] = "none", [KIT_KEY_TAB] = "TAB", [KIT_KEY_RETURN] = "RETURN", [KIT_KEY_ESC] = "ESC",
    [KIT_KEY_SPACE] = "SPACE", "!", "\"", "#", "$", "%", "&", "'", "(", ")", "*", "+", ",", "-", ".", "/",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ":", ";", "<", "=", ">", "?", "@",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "[", "\\", "]", "^", "_", "`",
    ['{'] = "{", "|", "}", "~", [KIT_KEY_BACKSPACE] = "BACKSPACE",
    [KIT_KEY_UP] = "UP", [KIT_KEY_LEFT] = "LEFT", [KIT_KEY_RIGHT] = "RIGHT", [KIT_KEY_DOWN] = "DOWN",
    [KIT_KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10",
};
// clang-format on

const char *const preset_names[PRESET_COUNT] = { "classic", "wasd" };
static const char *const button_names[] = { "any", "left", "right", "both" };

const KitKey kit16_keys[ACTION_COUNT][PRESET_COUNT] = {
    [ACTION_FORWARD] = { 'O', 'W' },
    [ACTION_BACK] = { 'K', 'S' },
    [ACTION_RIGHT] = { 'J', 'D' },
    [ACTION_LEFT] = { 'H', 'A' },
    [ACTION_RISE] = { 'R', 'R' },
    [ACTION_FALL] = { 'F', 'F' },
    [ACTION_TURN_LEFT] = { 'Q', KIT_KEY_LEFT },
    [ACTION_TURN_RIGHT] = { 'W', KIT_KEY_RIGHT },
    [ACTION_LOOK_UP] = { 'P', 'P' },
    [ACTION_LOOK_DOWN] = { 'L', 'L' },
    [ACTION_TILT_LEFT] = { 'N', 'N' },
    [ACTION_TILT_RIGHT] = { 'M', 'M' },
    [ACTION_FACE_FORWARD] = { 'I', 'I' },
    [ACTION_U_TURN] = { 'U', 'U' },
    [ACTION_CHANGE_MODE] = { 'V', 'V' },
    [ACTION_SELECT_MODE] = { 'B', 'B' },
    [ACTION_RESET] = { KIT_KEY_ESC, KIT_KEY_ESC },
    [ACTION_FIRE] = { KIT_KEY_SPACE, KIT_KEY_SPACE },
    [ACTION_ACTIVATE] = { 'A', 'E' },
    [ACTION_CROSS_HAIR] = { 'C', 'C' },
    [ACTION_SAVE_POSITION] = { '1', '1' },
    [ACTION_LOAD_POSITION] = { '2', '2' },
    [ACTION_SWITCH_VIEW] = { 'T', 'T' },
};

static const Field control_fields[] = {
    { KEY("action", 1), ROW_CHOICE(Control, action, action_names), .label = "Action",
      .required = field_always },
    { KEY("key", 1), ROW_CHOICE(Control, key, kit_key_names), .label = "Key", .required = field_always },
    { KEY("button", 1), ROW_CHOICE(Control, button, button_names), .label = "Button",
      .hint = "The mouse button that works the rectangle" },
    { KEY("rect", 1), ROW_NUMBERS(Control, rect, 4, 0, UINT16_MAX), .label = "Place", .parts = "XYWH",
      .hint = "Left, top, width and height of what can be clicked" },
};

const RecordType control_record = { COMMENTED_RECORD_OF(Control, "control", control_fields),
                                    .numbered = true };
