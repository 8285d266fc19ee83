/* The commands that are in no menu: those of the icon band, and a few that have only a key. The letters are
 * those of the 1991 controls, where they do not clash with flying by WASD. */
#include "../help/help.h"
#include "../icons/icons.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "commands.h"
#include "undo.h"

static void toggle(Editor *editor, int show, Button button)
{
    (void)button;
    view_toggle(&editor->viewport, (Show)show);
}

static bool is_exclusive(const Viewport *viewport)
{
    return view_shows(viewport, SHOW_EXCLUSIVE);
}

static bool is_highlighting(const Viewport *viewport)
{
    return view_shows(viewport, SHOW_HIGHLIGHT);
}

static void lock(Editor *editor, int side, Button button)
{
    (void)button;
    camera_lock(&editor->viewport, (Direction)side);
}

static void change_mode(Editor *editor, int step, Button button)
{
    int next = (int)editor->viewport.camera.vehicle + (button == BUTTON_RIGHT ? -step : step);
    camera_set_vehicle(&editor->viewport, (Vehicle)floor_mod(next, VEHICLE_COUNT));
}

static void change_step(Editor *editor)
{
    editor->viewport.camera.fine ^= true;
}

static void select_next(Editor *editor, int step, Button button)
{
    (void)button;
    const Area *area = document_area(&editor->document);
    int index = selection_has_objects(&editor->document) ? selected_ref(&editor->document).index + step
                : step > 0                               ? 0
                                                         : -1;
    for (int tried = 0; tried < area->objects.count; tried++, index += step) {
        int32_t id = area->objects.items[floor_mod(index, area->objects.count)].id;
        if (hide_lock_of(&editor->document.statuses, area->id, id) == HIDE_LOCK_NONE &&
            !object_is_locked(&editor->document, id)) {
            select_object(&editor->document, id);
            break;
        }
    }
    if (editor->viewport.camera.vehicle == VEHICLE_LOCK)
        camera_face_selection(&editor->viewport);
}

static void back_out(Editor *editor)
{
    if (editor->shell.tool.view || editor->shell.tool.run)
        tool_end(&editor->shell);
    else if (selection_has_any(&editor->document))
        select_none(&editor->document);
    else
        editor->viewport.camera.ortho.across = 0;
}

static void act(Editor *editor, int action, Button button)
{
    camera_act(&editor->viewport, action, button);
}

static void face_selection(Editor *editor)
{
    camera_face_selection(&editor->viewport);
}

#define ACTS(action) .run_with = act, .argument = (action)
#define STEPS(action) ACTS(action), .repeats = true
#define LOCKS(side) .run_with = lock, .argument = (side), .enabled = selection_has_any

static const Command commands[] = {
    { "show.exclusive", "EXCL", "Show only what is selected", .key = 'X', .run_with = toggle,
      .argument = SHOW_EXCLUSIVE, .on = is_exclusive },
    { "show.highlight", "HIGHL", "Outline what is selected, and show its handles", .key = 'G',
      .run_with = toggle, .argument = SHOW_HIGHLIGHT, .on = is_highlighting },
    { "show.cross_hair", "Cross-hair", "Show or hide the cross-hair", icon_cross_hair, 'C',
      .run_with = toggle, .argument = SHOW_CROSS_HAIR },

    { "lock.front", "Lock front", "Look at the selection from the front", icon_from_front, '1',
      LOCKS(MINUS_Z) },
    { "lock.back", "Lock back", "Look at the selection from behind", icon_from_back, '2', LOCKS(PLUS_Z) },
    { "lock.left", "Lock left", "Look at the selection from the left", icon_from_left, '3', LOCKS(MINUS_X) },
    { "lock.right", "Lock right", "Look at the selection from the right", icon_from_right, '4',
      LOCKS(PLUS_X) },
    { "lock.top", "Lock top", "Look at the selection from above", icon_from_top, '5', LOCKS(PLUS_Y) },
    { "lock.below", "Lock below", "Look at the selection from below", icon_from_below, '6', LOCKS(MINUS_Y) },

    { "move.mode", "MODE", "Go on to WALK, FLY1, FLY2, a camera or LOCK; the right button goes back",
      .key = 'V', .run_with = change_mode, .argument = 1 },
    { "move.mode_back", "Mode before", "Go back to the mode before", .key = KEY_SHIFT | 'V',
      .run_with = change_mode, .argument = -1 },
    { "move.step", "STEP", "Change between the preferred steps and fine ones", .key = 'T',
      .run = change_step },

    { "move.forward", "Forward", "Go forward; the right button takes larger steps", icon_up, KEY_UP,
      STEPS(ACTION_FORWARD) },
    { "move.back", "Back", "Go back; the right button takes larger steps", icon_down, KEY_DOWN,
      STEPS(ACTION_BACK) },
    { "move.left", "Left", "Step to the left", icon_left, 'H', STEPS(ACTION_LEFT) },
    { "move.right", "Right", "Step to the right", icon_right, 'J', STEPS(ACTION_RIGHT) },
    { "move.turn_left", "Face left", "Turn left", icon_turn_left, KEY_LEFT, STEPS(ACTION_TURN_LEFT) },
    { "move.turn_right", "Face right", "Turn right", icon_turn_right, KEY_RIGHT, STEPS(ACTION_TURN_RIGHT) },
    { "move.rise", "Rise", "Rise, or stand up", icon_rise, 'R', STEPS(ACTION_RISE) },
    { "move.fall", "Fall", "Sink, or crouch", icon_fall, 'F', STEPS(ACTION_FALL) },
    { "move.u_turn", "U-turn", "Turn right round", icon_u_turn, 'U', ACTS(ACTION_U_TURN) },

    { "look.up", "Look up", "Look up", icon_up, 'P', STEPS(ACTION_LOOK_UP) },
    { "look.down", "Look down", "Look down", icon_down, 'L', STEPS(ACTION_LOOK_DOWN) },
    { "look.roll_left", "Tilt left", "Tilt to the left", icon_roll_left, 'N', STEPS(ACTION_TILT_LEFT) },
    { "look.roll_right", "Tilt right", "Tilt to the right", icon_roll_right, 'M', STEPS(ACTION_TILT_RIGHT) },
    { "look.level", "Look level", "Look straight ahead", icon_eye, 'I', ACTS(ACTION_FACE_FORWARD) },
    { "look.selection", "Look at selection", "Turn to face what is selected", icon_in_sight, KEY_HOME,
      .run = face_selection, .enabled = selection_has_any },

    { "select.next", "Next object", "Select the next object", .key = KEY_TAB, .repeats = true,
      .run_with = select_next, .argument = 1 },
    { "select.previous", "Previous object", "Select the object before", .key = KEY_SHIFT | KEY_TAB,
      .repeats = true, .run_with = select_next, .argument = -1 },
    { "select.none", "Back out",
      "Leave the panel or tool, or else select nothing, or else bring back perspective", .key = KEY_ESC,
      .run = back_out },

    { "general.redo_too", "Redo", "Redo, by the key that many programs use",
      .key = KEY_CTRL | KEY_SHIFT | 'Z', .repeats = true, .enabled = document_can_redo, .run = redo_command,
      .second_key = true },
    { "tools.help_too", "Help", "Help, by a key that also works where F1 has another job",
      .key = KEY_SHIFT | KEY_F1, .run = help_open, .second_key = true },
};

const Menu icon_commands = { NULL, commands, COUNT_OF(commands) };
