#include "keys.h"

#include "vrstudio/base/memory.h"
#include "vrstudio/base/text.h"

#include <string.h>

/* F11 and F12 are left to the browser. */
static const struct {
    const char *code;
    Key key;
} named_keys[] = {
    { "Backspace", KEY_BACKSPACE },
    { "Tab", KEY_TAB },
    { "Enter", KEY_ENTER },
    { "NumpadEnter", KEY_ENTER },
    { "Escape", KEY_ESC },
    { "Space", KEY_SPACE },
    { "ArrowLeft", KEY_LEFT },
    { "ArrowRight", KEY_RIGHT },
    { "ArrowUp", KEY_UP },
    { "ArrowDown", KEY_DOWN },
    { "ShiftLeft", KEY_MODIFIER },
    { "ShiftRight", KEY_MODIFIER },
    { "ControlLeft", KEY_MODIFIER },
    { "ControlRight", KEY_MODIFIER },
    { "AltLeft", KEY_MODIFIER },
    { "Home", KEY_HOME },
    { "End", KEY_END },
    { "PageUp", KEY_PAGE_UP },
    { "PageDown", KEY_PAGE_DOWN },
    { "Insert", KEY_INSERT },
    { "Delete", KEY_DELETE },
    { "F1", KEY_F1 },
    { "F2", KEY_F2 },
    { "F3", KEY_F3 },
    { "F4", KEY_F4 },
    { "F5", KEY_F5 },
    { "F6", KEY_F6 },
    { "F7", KEY_F7 },
    { "F8", KEY_F8 },
    { "F9", KEY_F9 },
    { "F10", KEY_F10 },
    { "Minus", '-' },
    { "Equal", '=' },
    { "BracketLeft", '[' },
    { "BracketRight", ']' },
    { "Backslash", '\\' },
    { "Semicolon", ';' },
    { "Quote", '\'' },
    { "Backquote", '`' },
    { "Comma", ',' },
    { "Period", '.' },
    { "Slash", '/' },
    { "NumpadAdd", '+' },
    { "NumpadSubtract", '-' },
    { "NumpadMultiply", '*' },
    { "NumpadDivide", '/' },
    { "NumpadDecimal", '.' },
};

/* Each of these, with one letter or digit after it, names that key. */
static const char *const prefixes[] = { "Key", "Digit", "Numpad" };

static Key key_from_code(const char *code)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (strcmp(code, named_keys[i].code) == 0)
            return named_keys[i].key;
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        size_t length = strlen(prefixes[i]);
        if (strlen(code) == length + 1 && strncmp(code, prefixes[i], length) == 0)
            return code[length];
    }
    return KEY_NONE;
}

/* A browser gives the character with Shift applied, so only letters and unshifted signs can go by the layout.
 * The top row counts as digits even where, as in France, they need Shift. */
static Key layout_key(Key physical, char typed, bool shift)
{
    char upper = ascii_upper(typed);
    bool letter = upper >= 'A' && upper <= 'Z';
    bool digit = physical >= '0' && physical <= '9';
    return letter || (typed && !shift && !digit) ? upper : physical;
}

Event key_event(bool down, const char *code, char typed, bool shift, bool repeat)
{
    Key physical = key_from_code(code);
    return (Event){ .type = down ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                    .key = layout_key(physical, typed, shift),
                    .physical = physical,
                    .repeat = repeat };
}
