/* The commands that are in no menu: those of the icon band, and a few that have only a key. The letters are
 * those of the 1991 controls, where they do not clash with flying by WASD. */
#include "../icons/icons.h"
#include "../state.h"
#include "../view/view.h"

static void toggle(Editor *editor, int show, Button button)
{
    (void)button;
    view_toggle(editor, (Show)show);
}

static bool is_exclusive(const Editor *editor)
{
    return view_shows(editor, SHOW_EXCLUSIVE);
}

static bool is_highlighting(const Editor *editor)
{
    return view_shows(editor, SHOW_HIGHLIGHT);
}

static void lock(Editor *editor, int side, Button button)
{
    (void)button;
    camera_lock(editor, (Direction)side);
}

static void change_mode(Editor *editor, int step, Button button)
{
    int next = (int)editor->camera.vehicle + (button == BUTTON_RIGHT ? -step : step);
    camera_set_vehicle(editor, (Vehicle)floor_mod(next, VEHICLE_COUNT));
}

static void change_step(Editor *editor)
{
    editor->camera.fine ^= true;
}

static void select_next(Editor *editor, int step, Button button)
{
    (void)button;
    const Area *area = editor_area(editor);
    int index = editor_has_selection(editor) ? editor_selected_place(editor).index + step : step > 0 ? 0 : -1;
    for (int tried = 0; tried < area->objects.count; tried++, index += step) {
        int32_t id = area->objects.items[floor_mod(index, area->objects.count)].id;
        if (restraint_of(&editor->statuses, area->id, id) == RESTRAINT_NONE &&
            !editor_is_locked(editor, id)) {
            editor_select(editor, id);
            break;
        }
    }
    if (editor->camera.vehicle == VEHICLE_LOCK)
        camera_face_selection(editor);
}

static void back_out(Editor *editor)
{
    if (editor->tool.view || editor->tool.run)
        editor_end_tool(editor);
    else if (editor_has_target(editor))
        editor_select_none(editor);
    else
        editor->camera.chart.across = 0;
}

#define ACTS(action) .run_with = camera_act, .argument = (action)
#define STEPS(action) ACTS(action), .repeats = true
#define LOCKS(side) .run_with = lock, .argument = (side), .enabled = editor_has_target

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
      .run = camera_face_selection, .enabled = editor_has_target },

    { "select.next", "Next object", "Select the next object", .key = KEY_TAB, .repeats = true,
      .run_with = select_next, .argument = 1 },
    { "select.previous", "Previous object", "Select the object before", .key = KEY_SHIFT | KEY_TAB,
      .repeats = true, .run_with = select_next, .argument = -1 },
    { "select.none", "Back out",
      "Leave the panel or tool, or else select nothing, or else bring back perspective", .key = KEY_ESC,
      .run = back_out },

    { "general.redo_too", "Redo", "Redo, by the key that many programs use",
      .key = KEY_CTRL | KEY_SHIFT | 'Z', .repeats = true, .enabled = editor_can_redo, .run = editor_redo },
};

const Menu icon_commands = { NULL, commands, COUNT_OF(commands) };
