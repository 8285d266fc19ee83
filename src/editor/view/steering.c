/* Getting about with the right and middle buttons, the wheel, and the keys around W. */
#include "../chart.h"
#include "parts.h"

enum {
    PIXELS_TO_A_DEGREE = 4,
    UNITS_A_SECOND = 1250,
    FAST = 3,
    FRAME_MS = 16,
    LONGEST_FRAME_MS = 100,
    WHEEL_UNITS = 2 * GRID,
};

static const Key flight_keys[] = {
    [ACTION_FORWARD] = 'W', [ACTION_BACK] = 'S', [ACTION_RIGHT] = 'D',
    [ACTION_LEFT] = 'A',    [ACTION_RISE] = 'E', [ACTION_FALL] = 'Q',
};

/* Notes where a drag begins, and returns whether it has moved since. */
static bool is_dragged(Editor *editor, Touch touch)
{
    Steering *steering = &editor->view->steering;
    if (touch.pressed) {
        steering->x = editor->ui.x;
        steering->y = editor->ui.y;
        steering->pose = camera_sight(&editor->camera);
    }
    return touch.held && ui_event(&editor->ui)->type == EVENT_POINTER_MOVE;
}

static Vec3 dragged_rot(const Editor *editor)
{
    const Steering *steering = &editor->view->steering;
    const Preferences *preferences = &editor->preferences;
    Vec3 rot = steering->pose.rot;
    int32_t yaw = (editor->ui.x - steering->x) * preferences->look_speed / (100 * PIXELS_TO_A_DEGREE);
    int32_t pitch = (editor->ui.y - steering->y) * preferences->look_speed / (100 * PIXELS_TO_A_DEGREE);
    int32_t start = floor_mod(rot.x + 180, 360) - 180;
    pitch = clamp32(start + (preferences->invert_look ? -pitch : pitch), min32(start, -90), max32(start, 90));
    return vec3(pitch, rot.y + yaw, rot.z);
}

static void pan(Editor *editor)
{
    const View *view = editor->view;
    Chart *chart = &editor->camera.chart;
    chart->pose.eye = view->steering.pose.eye;
    chart_pan(&editor->camera, (view->steering.x - editor->ui.x) * chart->across / view->rect.width,
              (editor->ui.y - view->steering.y) * chart->across / view->rect.width);
}

/* What is under the pointer stays there. */
static void zoom(Editor *editor, int32_t notches)
{
    Rect rect = editor->view->rect;
    Chart *chart = &editor->camera.chart;
    int32_t before = chart->across;
    chart_zoom(chart, notches);
    chart_pan(&editor->camera,
              (editor->ui.x - rect.left - rect.width / 2) * (before - chart->across) / rect.width,
              (rect.top + rect.height / 2 - editor->ui.y) * (before - chart->across) / rect.width);
}

void view_steer(Editor *editor, Touch touch)
{
    Ui *ui = &editor->ui;
    bool charted = editor->camera.chart.across;
    bool dragged = is_dragged(editor, touch);
    if (dragged && charted)
        pan(editor);
    else if (dragged)
        camera_turn(editor, dragged_rot(editor));
    int32_t notches = clamp32(ui_wheel(ui, editor->view->rect), -GRID, GRID);
    if (!notches || ui->holding == BUTTON_LEFT)
        return;
    if (charted)
        zoom(editor, notches);
    else
        camera_approach(editor, notches * WHEEL_UNITS * (ui->event.modifiers & KEY_SHIFT ? FAST : 1));
}

void view_orbit(Editor *editor, Touch touch)
{
    Box box;
    if (touch.pressed && editor_has_target(editor))
        editor->camera.chart.across = 0;
    if (is_dragged(editor, touch) && !editor->camera.chart.across && editor_selected_bounds(editor, &box))
        camera_orbit(editor, editor->view->steering.pose, box_centre(box), dragged_rot(editor));
}

static void fly(Editor *editor, Action action, int32_t milliseconds)
{
    camera_move(editor, action,
                milliseconds * UNITS_A_SECOND * (editor->view->steering.fast ? FAST : 1) / 1000);
    editor->stale = true;
}

bool view_flight_key(Editor *editor, const Event *event)
{
    Steering *steering = &editor->view->steering;
    bool down = event->type == EVENT_KEY_DOWN;
    if (!down && event->type != EVENT_KEY_UP)
        return false;
    steering->fast = event->modifiers & KEY_SHIFT;
    for (int action = 0; action < COUNT_OF(flight_keys); action++) {
        if (event->physical != flight_keys[action] || (down && event->modifiers & (KEY_CTRL | KEY_ALT)))
            continue;
        if (down && !steering->held)
            steering->flown_until = editor->ui.now;
        if (down && !event->repeat) /* a tap may be over before the next frame */
            fly(editor, (Action)action, FRAME_MS);
        steering->held = down ? steering->held | 1U << action : steering->held & ~(1U << action);
        return true;
    }
    return false;
}

void view_advance(Editor *editor)
{
    Steering *steering = &editor->view->steering;
    if (!steering->held)
        return;
    int32_t elapsed = clamp32(editor->ui.now - steering->flown_until, 0, LONGEST_FRAME_MS);
    if (elapsed >= FRAME_MS / 2) {
        for (int action = 0; action < COUNT_OF(flight_keys); action++)
            if (steering->held >> action & 1 && editor->ui.holding != BUTTON_LEFT)
                fly(editor, (Action)action, elapsed);
        steering->flown_until = editor->ui.now;
    }
    editor_wake_at(editor, steering->flown_until + FRAME_MS);
}
