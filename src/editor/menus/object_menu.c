#include "../icons/icons.h"
#include "../object/object_commands.h"
#include "../script/script.h"
#include "../state.h"

static bool has_group(const Editor *editor)
{
    return editor_has_selection(editor) && editor_selected(editor)->type == OBJECT_GROUP;
}

static const Command commands[] = {
    { "object.create", "Create object", "Add a shape, a sensor or a group", .icon = icon_create,
      .key = KEY_INSERT, .run = object_create },
    { "object.edit", "Edit object", "Change the size, position and points of the selected object",
      .icon = icon_edit, .key = KEY_ENTER, .enabled = editor_has_target, .run = object_edit },
    { "object.delete", "Delete object", "Delete what is selected", .icon = icon_delete, .key = KEY_DELETE,
      .enabled = editor_has_target, .run = object_delete },
    { "object.select", "Select object", "Choose an object from a list; Tab takes the next",
      .icon = icon_select, .key = KEY_CTRL | 'L', .run = object_choose },
    { "object.copy", "Copy", "Duplicate what is selected, with its animators", .icon = icon_copy,
      .key = KEY_CTRL | 'D', .enabled = editor_has_selection, .run = object_copy },

    { "object.condition", "Condition", "Say what the object does when shot, activated or touched",
      .icon = icon_condition, .key = KEY_F4, .run = edit_object_condition, .only = KIT_16 },

    { "object.attributes", "Attributes", "Type the object's name, position, size and status",
      .icon = icon_attributes, .key = KEY_F2, .enabled = editor_has_target, .run = object_attributes },
    { "object.color", "Color", "Paint faces", .icon = icon_color, .key = KEY_F3, .run = object_color },
    { "object.edit_group", "Edit group", "Choose the members of the selected group", .enabled = has_group,
      .run = object_edit_group, .only = KIT_16 },
};

const Menu object_menu = { "OBJECT", commands, COUNT_OF(commands) };
