#include "../commands.h"
#include "../script/script.h"

static const Command commands[] = {
    { "area.create", "Create area", "Add an area with a floor and an entrance", .key = 0 },
    { "area.edit", "Edit area", "Change an area's name, scale, horizon and contents", .key = 0 },
    { "area.delete", "Delete area", "Delete an area and all that is in it", .key = 0 },
    { "area.goto", "Goto area", "Go to another area", .key = KEY_CTRL | 'G' },
    { "area.colors", "Area colors", "Change the colors that this area's shades are made of", .key = 0 },
    { "area.create_condition", "Create condition", "Add a condition that runs every frame in this area",
      .run_with = create_script, .argument = RECORD_AREA_CONDITION },
    { "area.edit_condition", "Edit condition", "Change a condition of this area", .run_with = edit_script,
      .argument = RECORD_AREA_CONDITION },
    { "area.delete_condition", "Delete condition", "Delete a condition of this area",
      .run_with = delete_script, .argument = RECORD_AREA_CONDITION },
    { "area.create_entrance", "Create entrance", "Add an entrance at the present view", .key = 0 },
    { "area.edit_entrance", "Edit entrance", "Change an entrance's name, position and rotation", .key = 0 },
    { "area.delete_entrance", "Delete entrance", "Delete an entrance of this area", .key = 0 },
    { "area.goto_entrance", "Goto entrance", "Stand at an entrance of this area", .key = 0 },
    { "area.create_animation", "Create animation", "Add an animator, which moves objects",
      .run_with = create_script, .argument = RECORD_ANIMATOR },
    { "area.edit_animation", "Edit animation", "Change an animator's commands", .run_with = edit_script,
      .argument = RECORD_ANIMATOR },
    { "area.delete_animation", "Delete animation", "Delete an animator of this area",
      .run_with = delete_script, .argument = RECORD_ANIMATOR },
};

const Menu area_menu = { "AREA", commands, COUNT_OF(commands) };
