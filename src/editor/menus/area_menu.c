#include "../areas/area_colors.h"
#include "../areas/areas.h"
#include "../areas/entrances.h"
#include "../media/sky.h"
#include "../scripts/script_commands.h"
#include "../tracks/load_track.h"
#include "../tracks/tracks.h"
#include "commands.h"

static const Command commands[] = {
    { "area.create", "Create area", "Add an area with a floor and an entrance", .run = create_area },
    { "area.edit", "Edit area", "Change an area's name, scale, horizon and contents", .run = edit_area },
    { "area.delete", "Delete area", "Delete an area and all that is in it", .run = delete_area },
    { "area.goto", "Goto area", "Go to another area", .key = KEY_CTRL | 'G', .run = goto_area },
    { "area.colors", "Area colors", "Change the colors that this area's shades are made of",
      .run = edit_area_colors },
    { "area.create_condition", "Create condition", "Add a condition that runs every frame in this area",
      .run_with = create_script, .argument = RECORD_AREA_CONDITION },
    { "area.edit_condition", "Edit condition", "Change a condition of this area", .run_with = edit_script,
      .argument = RECORD_AREA_CONDITION },
    { "area.delete_condition", "Delete condition", "Delete a condition of this area",
      .run_with = delete_script, .argument = RECORD_AREA_CONDITION },
    { "area.create_entrance", "Create entrance", "Add an entrance at the present view",
      .run = create_entrance },
    { "area.edit_entrance", "Edit entrance", "Change an entrance's name, position and rotation",
      .run = edit_entrance },
    { "area.delete_entrance", "Delete entrance", "Delete an entrance of this area", .run = delete_entrance },
    { "area.goto_entrance", "Goto entrance", "Stand at an entrance of this area", .run = goto_entrance },
    { "area.create_animation", "Create animation", "Add an animator, which moves objects",
      .run_with = create_script, .argument = RECORD_ANIMATOR, .needs = FEATURE_ANIMATORS },
    { "area.edit_animation", "Edit animation", "Change an animator's commands", .run_with = edit_script,
      .argument = RECORD_ANIMATOR, .needs = FEATURE_ANIMATORS },
    { "area.delete_animation", "Delete animation", "Delete an animator of this area",
      .run_with = delete_script, .argument = RECORD_ANIMATOR, .needs = FEATURE_ANIMATORS },

    { "area.globals", "Globals area", "Go to area 255, whose objects can appear in any other", .rule = true,
      .run = goto_globals },
    { "area.duplicate", "Duplicate area", "Add a copy of this area, with all that is in it",
      .run = duplicate_area },
    { "area.atmosphere", "Atmosphere", "Set this area's fog, light and far limit", .run = edit_atmosphere,
      .needs = FEATURE_ATMOSPHERE },
    { "area.sky", "Sky picture", "Put a panorama or a six-sided picture behind this area", .run = edit_sky,
      .needs = FEATURE_ATMOSPHERE },
    { "area.create_track", "Create track", "Draw a path for animators and cameras to follow",
      .run = create_track, .needs = FEATURE_TRACKS },
    { "area.edit_track", "Edit track", "Move, add and remove a track's points", .run = edit_track,
      .needs = FEATURE_TRACKS },
    { "area.delete_track", "Delete track", "Delete a track of this area", .run = delete_track,
      .needs = FEATURE_TRACKS },
    { "area.load_track", "Load track", "Make a track of an ACCEL script or table", .run = load_track,
      .needs = FEATURE_TRACKS },
};

const Menu area_menu = { "AREA", commands, COUNT_OF(commands) };
