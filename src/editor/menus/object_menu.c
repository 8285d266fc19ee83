#include "../icons/icons.h"
#include "../script/script.h"
#include "../state.h"

static const Command commands[] = {
    { "object.create", "Create object", "Add a shape, a sensor or a group", .icon = icon_create,
      .key = KEY_INSERT },
    { "object.edit", "Edit object", "Change the size, position and points of the selected object",
      .icon = icon_edit, .key = KEY_ENTER },
    { "object.delete", "Delete object", "Delete what is selected", .icon = icon_delete, .key = KEY_DELETE },
    { "object.select", "Select object", "Choose an object from a list; Tab takes the next",
      .icon = icon_select, .key = KEY_CTRL | 'L' },
    { "object.copy", "Copy", "Duplicate what is selected, with its animators", .icon = icon_copy,
      .key = KEY_CTRL | 'D' },

    { "object.condition", "Condition", "Say what the object does when shot, activated or touched",
      .icon = icon_condition, .key = KEY_F4, .run = edit_object_condition },

    { "object.attributes", "Attributes", "Type the object's name, position, size and status",
      .icon = icon_attributes, .key = KEY_F2 },
    { "object.color", "Color", "Paint faces", .icon = icon_color, .key = KEY_F3 },
    { "object.edit_group", "Edit group", "Choose the members of a group", .key = 0 },
};

const Menu object_menu = { "OBJECT", commands, COUNT_OF(commands) };
