/* commands.h: all that the editor can be told to do. One row feeds the menu, the icon, the key, the hint and
 * the tests. The rows are in menus/, a file to each list. */
#pragma once

#include "../viewport/viewport.h"

typedef struct {
    const char *name; /* "object.copy" */
    const char *label;
    const char *hint;
    const char *const *icon; /* Art */
    int32_t key;             /* such as KEY_CTRL | 'D', or 0 */
    bool rule;               /* a line stands above it, or above the submenu that it begins */
    const char *submenu;     /* neighbours with the same one fold into a row of that name */
    bool repeats;            /* while its key or icon is held */
    bool second_key;         /* it repeats another row, to give that one more key */
    Feature needs;           /* it is greyed in a world without that */
    int argument;            /* for run_with */
    bool (*enabled)(const Document *document); /* NULL means always */
    bool (*on)(const Viewport *viewport);      /* for a switch: it is ticked or lit */
    void (*run)(Editor *editor);
    /* In place of run, for rows that share code. The right button asks for the larger step. */
    void (*run_with)(Editor *editor, int argument, Button button);
} Command;

typedef struct {
    const char *title; /* NULL for those that have only icons and keys */
    const Command *commands;
    int count;
} Menu;

extern const Menu file_menu, general_menu, area_menu, object_menu, tools_menu, icon_commands;
/* Every list, those of the menu line first, and then NULL. */
extern const Menu *const menus[];

/* Returns the command with that name, which must exist. */
const Command *command_named(const char *name);
/* Returns the command whose key the event presses, or NULL. */
const Command *command_for_key(const Event *event);
/* Returns the list that has it. */
const Menu *command_menu(const Command *command);
/* Returns what to look up in the manual for it. */
Topic command_topic(const Command *command);
/* Whether it can be run now. */
bool command_enabled(const Document *document, const Command *command);
/* Runs it, or if it is not enabled says why in the hint line. */
void command_run(Editor *editor, const Command *command, Button button);
/* Appends the name of a key with its modifiers: "Ctrl+D". */
void shortcut_describe(int32_t key, Text *out);
