#include "../commands.h"

static const Command commands[] = {
    { "object.create", "Create object", "Add a shape, a sensor or a group", .key = KEY_INSERT },
    { "object.edit", "Edit object", "Change the size, position and points of the selected object",
      .key = KEY_ENTER },
    { "object.delete", "Delete object", "Delete what is selected", .key = KEY_DELETE },
    { "object.select", "Select object", "Choose an object from a list; Tab takes the next",
      .key = KEY_CTRL | 'L' },
    { "object.copy", "Copy", "Duplicate what is selected, with its animators", .key = KEY_CTRL | 'D' },

    { "object.condition", "Condition", "Say what the object does when shot, activated or touched",
      .key = KEY_F4 },

    { "object.attributes", "Attributes", "Type the object's name, position, size and status", .key = KEY_F2 },
    { "object.color", "Color", "Paint faces", .key = KEY_F3 },
    { "object.edit_group", "Edit group", "Choose the members of a group", .key = 0 },
};

const Menu object_menu = { "OBJECT", commands, COUNT_OF(commands) };
