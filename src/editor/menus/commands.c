#include "commands.h"

#include "../objects/copy_delete.h"
#include "../workbench.h"
#include "vrstudio/platform/browser.h"
#include "vrstudio/world/edition.h"

#include <string.h>

const Menu *const menus[] = { &file_menu,  &general_menu,  &area_menu, &object_menu,
                              &tools_menu, &icon_commands, NULL };

static const char *const key_names[KEY_COUNT] = {
    [KEY_BACKSPACE] = "Backspace",
    [KEY_TAB] = "Tab",
    [KEY_ENTER] = "Enter",
    [KEY_ESC] = "Esc",
    [KEY_SPACE] = "Space",
    [KEY_DELETE] = "Del",
    [KEY_INSERT] = "Ins",
    [KEY_HOME] = "Home",
    [KEY_END] = "End",
    [KEY_PAGE_UP] = "PgUp",
    [KEY_PAGE_DOWN] = "PgDn",
    [KEY_LEFT] = "Left",
    [KEY_RIGHT] = "Right",
    [KEY_UP] = "Up",
    [KEY_DOWN] = "Down",
};

const Command *command_named(const char *name)
{
    for (const Menu *const *menu = menus; *menu; menu++)
        for (int i = 0; i < (*menu)->count; i++)
            if (strcmp((*menu)->commands[i].name, name) == 0)
                return &(*menu)->commands[i];
    abort();
}

/* Keyboards have the plus sign on a key of its own, or over the equals sign. */
static Event with_plain_plus(Event event)
{
    if ((event.modifiers & ~KEY_SHIFT) == KEY_CTRL && (event.key == '=' || event.key == '+')) {
        event.key = '+';
        event.modifiers = KEY_CTRL;
    }
    return event;
}

const Command *command_for_key(const Event *event)
{
    Event plain = with_plain_plus(*event);
    for (const Menu *const *menu = menus; *menu; menu++)
        for (int i = 0; i < (*menu)->count; i++)
            if ((*menu)->commands[i].key && event_is_key(&plain, (*menu)->commands[i].key))
                return &(*menu)->commands[i];
    return NULL;
}

const Menu *command_menu(const Command *command)
{
    for (const Menu *const *menu = menus; *menu; menu++)
        for (int i = 0; i < (*menu)->count; i++)
            if (&(*menu)->commands[i] == command)
                return *menu;
    abort();
}

Topic command_topic(const Command *command)
{
    Topic topic = { .menu = command_menu(command)->title };
    string_fit(topic.name, sizeof topic.name, command->label);
    return topic;
}

static bool is_offered(const World *world, const Command *command)
{
    return world_has(world, command->needs) || features_have(world_offers(world), command->needs);
}

bool command_enabled(const Document *document, const Command *command)
{
    return (command->run || command->run_with) && is_offered(&document->world, command) &&
           (!command->enabled || command->enabled(document));
}

static void say_why_not(Editor *editor, const Command *command)
{
    if (!is_offered(&editor->document.world, command))
        shell_notice(&editor->shell, "This edition has no %s", command->label);
    else if (command->enabled == selection_has_objects || command->enabled == selection_has_any ||
             command->enabled == can_delete)
        shell_notice(&editor->shell, "Select an object first: click it, or press Tab");
    else
        shell_notice(&editor->shell, "There is nothing for %s to work on", command->label);
}

void command_run(Editor *editor, const Command *command, Button button)
{
    editor->shell.running = command_topic(command);
    if (!command_enabled(&editor->document, command))
        say_why_not(editor, command);
    else if (command->run)
        command->run(editor);
    else
        command->run_with(editor, command->argument, button);
    editor->shell.running = (Topic){ 0 };
    editor->shell.stale = true;
}

void shortcut_describe(int32_t key, Text *out)
{
    key = shortcut_here(key);
    Key plain = key & ~(KEY_SHIFT | KEY_CTRL | KEY_ALT);
    text_print(out, "%s%s%s", key & KEY_CTRL ? "Ctrl+" : "", key & KEY_ALT ? "Alt+" : "",
               key & KEY_SHIFT ? "Shift+" : "");
    if (key_names[plain])
        text_print(out, "%s", key_names[plain]);
    else if (plain >= KEY_F1)
        text_print(out, "F%d", plain - KEY_F1 + 1);
    else
        text_print(out, "%c", plain);
}
