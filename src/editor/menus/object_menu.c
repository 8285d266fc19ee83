#include "../icons/icons.h"
#include "../objects/attributes.h"
#include "../objects/color_panel.h"
#include "../objects/copy_delete.h"
#include "../objects/create.h"
#include "../objects/edit_panel.h"
#include "../objects/groups.h"
#include "../scripts/script_commands.h"
#include "commands.h"

static bool has_group(const Document *document)
{
    return selection_has_objects(document) && selected_object(document)->type == OBJECT_GROUP;
}

static const Command commands[] = {
    { "object.create", "Create object", "Add a shape, a sensor or a group", .icon = icon_create,
      .key = KEY_INSERT, .run = object_create },
    { "object.edit", "Edit object", "Change the size, position and points of the selected object",
      .icon = icon_edit, .key = KEY_ENTER, .enabled = selection_has_any, .run = object_edit },
    { "object.delete", "Delete object", "Delete what is selected", .icon = icon_delete, .key = KEY_DELETE,
      .enabled = can_delete, .run = object_delete },
    { "object.select", "Select object", "Choose an object from a list; Tab takes the next",
      .icon = icon_select, .key = KEY_CTRL | 'L', .run = object_choose },
    { "object.copy", "Copy", "Duplicate what is selected, with its animators", .icon = icon_copy,
      .key = KEY_CTRL | 'D', .enabled = selection_has_objects, .run = object_copy },

    { "object.condition", "Condition", "Say what the object does when shot, activated or touched",
      .icon = icon_condition, .key = KEY_F4, .run = edit_object_condition,
      .needs = FEATURE_OBJECT_CONDITIONS },

    { "object.attributes", "Attributes", "Type the object's name, position, size and status",
      .icon = icon_attributes, .key = KEY_F2, .enabled = selection_has_any, .run = object_attributes },
    { "object.color", "Color", "Paint faces", .icon = icon_color, .key = KEY_F3, .run = object_color },
    { "object.edit_group", "Edit group", "Choose the members of the selected group", .enabled = has_group,
      .run = object_edit_group, .needs = FEATURE_GROUPS },
};

const Menu object_menu = { "OBJECT", commands, COUNT_OF(commands) };
