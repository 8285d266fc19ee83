/* What the 1991 kit did not have, in submenus. */
#include "../files/exports.h"
#include "../help/help.h"
#include "../objects/instances.h"
#include "../search/find_problems.h"
#include "../search/map.h"
#include "../search/names_used_by.h"
#include "../shell/screen_size.h"
#include "../tools/box_select.h"
#include "../tools/clipboard.h"
#include "../tools/cut_opening.h"
#include "../tools/draw.h"
#include "../tools/hollow.h"
#include "../tools/link_doorway.h"
#include "../tools/preview_animator.h"
#include "../tools/repeat.h"
#include "../tools/scale.h"
#include "../tools/turn_tool.h"
#include "../tools/view_commands.h"
#include "../viewport/ortho_view.h"
#include "../workbench.h"
#include "commands.h"
#include "finder.h"

static bool has_animators(const Document *document)
{
    return document_area(document)->animators.count > 0;
}

static bool shows_plan(const Viewport *viewport)
{
    return ortho_is_open(&viewport->camera, true);
}

static bool shows_side(const Viewport *viewport)
{
    return ortho_is_open(&viewport->camera, false);
}

static bool shows_outliner(const Viewport *viewport)
{
    return side_is_showing(viewport->shell, SIDE_OUTLINER);
}

static bool shows_inspector(const Viewport *viewport)
{
    return side_is_showing(viewport->shell, SIDE_INSPECTOR);
}

static bool shows_script(const Viewport *viewport)
{
    return side_is_showing(viewport->shell, SIDE_SCRIPT);
}

static bool shows_plan_beside(const Viewport *viewport)
{
    return viewport->shell->layout.plan.width > 0;
}

static void toggle_side(Editor *editor, int side, Button button)
{
    (void)button;
    shell_toggle_side(&editor->shell, (Side)side);
}

static void toggle_plan_beside(Editor *editor)
{
    shell_toggle_plan(&editor->shell);
}

static bool shows_grid(const Viewport *viewport)
{
    return viewport->shell->arrangement.grid;
}

static void toggle_grid(Editor *editor)
{
    editor->shell.arrangement.grid ^= true;
}

static void zoom(Editor *editor, int way, Button button)
{
    (void)button;
    shell_zoom(&editor->shell, way);
}

#define HIDES_OR_LOCKS(how) \
    .run_with = hide_or_lock_selection, .argument = (how), .enabled = selection_has_objects

static const Command commands[] = {
    { "tools.draw", "Draw", "Drag a base on any face, and pull it up into a cuboid or pyramid", .key = 'B',
      .run = tool_draw, .submenu = "Build" },
    { "tools.hollow", "Hollow", "Turn a cuboid into floor, walls and ceiling", .key = 'O', .run = tool_hollow,
      .submenu = "Build" },
    { "tools.cut_opening", "Cut opening", "Drag a doorway or a window on a wall", .key = 'K',
      .run = tool_cut_opening, .submenu = "Build" },
    { "tools.repeat", "Repeat", "Copy the selection many times, for stairs, fences and battlements",
      .key = KEY_SHIFT | 'R', .enabled = selection_has_objects, .run = tool_repeat, .submenu = "Build" },
    { "tools.scale", "Scale", "Make the selection larger or smaller, in proportion", .key = KEY_SHIFT | 'Z',
      .enabled = selection_has_objects, .run = tool_scale, .submenu = "Build" },
    { "tools.turn", "Turn", "Turn the selection to any angle, by rings round its pivot",
      .key = KEY_SHIFT | 'T', .enabled = selection_has_objects, .run = tool_turn, .needs = FEATURE_TURNING,
      .submenu = "Build" },
    { "tools.link", "Link doorway", "Join a door here to one in another area, with entrances and conditions",
      .key = KEY_CTRL | 'K', .run = tool_link_doorway, .needs = FEATURE_OBJECT_CONDITIONS,
      .submenu = "Build" },
    { "tools.preview", "Preview", "Run an animator in the view, and draw its path", .key = KEY_F6,
      .enabled = has_animators, .run = tool_preview, .needs = FEATURE_ANIMATORS, .submenu = "Build" },

    { "tools.box_select", "Box select", "Select all that is within a dragged rectangle",
      .key = KEY_SHIFT | 'B', .run = tool_box_select, .submenu = "Selection" },
    { "tools.select_all", "Select all", "Select all in this area but its floor", .key = KEY_CTRL | 'A',
      .run = select_all_objects, .submenu = "Selection" },
    { "tools.cut", "Cut", "Move the selection to the clipboard", .key = KEY_CTRL | 'X',
      .enabled = selection_has_objects, .run = clipboard_cut, .submenu = "Selection" },
    { "tools.copy", "Copy to clipboard", "Copy the selection, for another area or another editor",
      .key = KEY_CTRL | 'C', .enabled = selection_has_objects, .run = clipboard_copy,
      .submenu = "Selection" },
    { "tools.paste", "Paste", "Put down the objects that are on the clipboard", .key = KEY_CTRL | 'V',
      .run = clipboard_paste, .submenu = "Selection" },

    { "tools.linked_copy", "Linked copy", "Add an instance: a copy that changes whenever the selection does",
      .key = KEY_CTRL | KEY_SHIFT | 'D', .enabled = selection_has_objects, .run = linked_copy,
      .needs = FEATURE_TURNING, .rule = true, .submenu = "Selection" },
    { "tools.source", "Go to source", "Select what the instance shows, to change it and so all its instances",
      .key = KEY_CTRL | KEY_SHIFT | 'G', .enabled = selection_has_instance, .run = go_to_source,
      .needs = FEATURE_TURNING, .submenu = "Selection" },
    { "tools.unlink", "Unlink", "Make the instance a plain copy, which can be changed by itself",
      .key = KEY_CTRL | KEY_SHIFT | 'U', .enabled = selection_has_instance, .run = unlink_selection,
      .needs = FEATURE_TURNING, .submenu = "Selection" },

    { "tools.hide", "Hide", "Take the selection out of the view while you edit", .key = KEY_SHIFT | 'H',
      HIDES_OR_LOCKS(HIDE_LOCK_HIDDEN), .rule = true, .submenu = "Selection" },
    { "tools.lock", "Lock", "Keep the selection from being picked, and so from being changed by mistake",
      .key = KEY_SHIFT | 'L', HIDES_OR_LOCKS(HIDE_LOCK_LOCKED), .submenu = "Selection" },
    { "tools.show_all", "Show, unlock all", "Bring back all that is hidden or locked", .key = KEY_SHIFT | 'U',
      .enabled = any_hidden_or_locked, .run = show_and_unlock_all, .submenu = "Selection" },
    { "tools.orbit", "Orbit", "Drag to go round the selection, as the middle button does", .key = '9',
      .enabled = selection_has_any, .run = tool_orbit, .submenu = "Selection" },

    { "tools.plan", "Plan view", "Look from above without perspective, or stop doing so", .key = '7',
      .on = shows_plan, .run_with = toggle_ortho_view, .argument = true, .submenu = "Screen" },
    { "tools.side", "Side view", "Look from the side without perspective, or stop doing so", .key = '8',
      .on = shows_side, .run_with = toggle_ortho_view, .submenu = "Screen" },
    { "tools.grid", "Grid", "Show or hide the lines on the ground", .key = KEY_SHIFT | 'G', .on = shows_grid,
      .run = toggle_grid, .submenu = "Screen" },
    { "tools.outliner", "Outliner", "Show or hide the tree of all that is in the world",
      .key = KEY_SHIFT | '1', .rule = true, .on = shows_outliner, .run_with = toggle_side,
      .argument = SIDE_OUTLINER, .submenu = "Screen" },
    { "tools.inspector", "Inspector", "Show or hide the fields of the selection", .key = KEY_SHIFT | '2',
      .on = shows_inspector, .run_with = toggle_side, .argument = SIDE_INSPECTOR, .submenu = "Screen" },
    { "tools.script_pane", "Script pane", "Show or hide the script of the selection", .key = KEY_SHIFT | '3',
      .on = shows_script, .run_with = toggle_side, .argument = SIDE_SCRIPT, .submenu = "Screen" },
    { "tools.plan_beside", "Plan beside view", "Show or hide a plan that can be edited as the view can",
      .key = KEY_SHIFT | '7', .on = shows_plan_beside, .run = toggle_plan_beside, .submenu = "Screen" },
    { "tools.larger", "Larger", "Make the screen's pixels larger", .key = KEY_CTRL | '+', .rule = true,
      .run_with = zoom, .argument = 1, .submenu = "Screen" },
    { "tools.smaller", "Smaller", "Make the screen's pixels smaller, for more room", .key = KEY_CTRL | '-',
      .run_with = zoom, .argument = -1, .submenu = "Screen" },

    { "tools.names", "Names", "Name the variables, the animators and all else that scripts refer to",
      .run = choose_to_name, .submenu = "Search" },
    { "tools.find", "Find", "Search every script", .key = KEY_CTRL | 'F', .run = find_in_scripts,
      .submenu = "Search" },
    { "tools.used_by", "Used by", "List what refers to an object, area, entrance, animator or variable",
      .key = KEY_CTRL | 'U', .run = choose_for_uses, .submenu = "Search" },
    { "tools.problems", "Problems", "List what is wrong with the world", .key = KEY_CTRL | 'P',
      .run = list_problems, .submenu = "Search" },
    { "tools.map", "Map", "Show the areas and the GOTOs between them", .key = KEY_CTRL | 'M', .run = show_map,
      .submenu = "Search" },

    { "tools.save_view", "Save view as PNG", "Save a picture of the view, at a size that you choose",
      .run = save_view_picture, .submenu = "Export" },
    { "tools.export_area", "Export area as OBJ", "Save the area, with its colors, for other 3D programs",
      .run = export_area, .submenu = "Export" },

    { "tools.finder", "Find anything", "Type part of any command, object, area, script or library piece",
      .key = KEY_CTRL | 'J', .rule = true, .run = finder_open },
    { "tools.help", "Help", "Open the manual; the key opens it at what is under the pointer", .key = KEY_F1,
      .run = help_open },
};

const Menu tools_menu = { "TOOLS", commands, COUNT_OF(commands) };
