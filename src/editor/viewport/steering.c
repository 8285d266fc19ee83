/* Getting about with the right and middle buttons, the wheel, and the keys around W. */
#include "steering.h"

#include "ortho_view.h"
#include "vehicles.h"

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
static bool is_dragged(Viewport *viewport, MouseState mouse)
{
    Steering *steering = &viewport->steering;
    if (mouse.pressed) {
        steering->x = viewport->shell->ui.x;
        steering->y = viewport->shell->ui.y;
        steering->pose = camera_sight(&viewport->camera);
    }
    return mouse.held && ui_event(&viewport->shell->ui)->type == EVENT_POINTER_MOVE;
}

static Vec3 dragged_rot(const Viewport *viewport)
{
    const Steering *steering = &viewport->steering;
    const Preferences *preferences = &viewport->shell->preferences;
    Vec3 rot = steering->pose.rot;
    int32_t yaw =
        (viewport->shell->ui.x - steering->x) * preferences->look_speed / (100 * PIXELS_TO_A_DEGREE);
    int32_t pitch =
        (viewport->shell->ui.y - steering->y) * preferences->look_speed / (100 * PIXELS_TO_A_DEGREE);
    int32_t start = floor_mod(rot.x + 180, 360) - 180;
    pitch = clamp32(start + (preferences->invert_look ? -pitch : pitch), min32(start, -90), max32(start, 90));
    return vec3(pitch, rot.y + yaw, rot.z);
}

static void pan(Viewport *viewport)
{
    OrthoView *ortho = &viewport->camera.ortho;
    ortho->pose.eye = viewport->steering.pose.eye;
    ortho_pan(&viewport->camera,
              (viewport->steering.x - viewport->shell->ui.x) * ortho->across / viewport->rect.width,
              (viewport->shell->ui.y - viewport->steering.y) * ortho->across / viewport->rect.width);
}

/* What is under the pointer stays there. */
static void zoom(Viewport *viewport, int32_t notches)
{
    Rect rect = viewport->rect;
    OrthoView *ortho = &viewport->camera.ortho;
    int32_t before = ortho->across;
    ortho_zoom(ortho, notches);
    ortho_pan(&viewport->camera,
              (viewport->shell->ui.x - rect.left - rect.width / 2) * (before - ortho->across) / rect.width,
              (rect.top + rect.height / 2 - viewport->shell->ui.y) * (before - ortho->across) / rect.width);
}

void view_steer(Viewport *viewport, MouseState mouse)
{
    Ui *ui = &viewport->shell->ui;
    bool in_ortho = viewport->camera.ortho.across;
    bool dragged = is_dragged(viewport, mouse);
    if (dragged && in_ortho)
        pan(viewport);
    else if (dragged)
        camera_turn(viewport, dragged_rot(viewport));
    int32_t notches = clamp32(ui_wheel(ui, viewport->rect), -GRID, GRID);
    if (!notches || ui->holding == BUTTON_LEFT)
        return;
    if (in_ortho)
        zoom(viewport, notches);
    else
        camera_approach(viewport, notches * WHEEL_UNITS * (ui->event.modifiers & KEY_SHIFT ? FAST : 1));
}

void view_orbit(Viewport *viewport, MouseState mouse)
{
    Box box;
    if (mouse.pressed && selection_has_any(viewport->document))
        viewport->camera.ortho.across = 0;
    if (is_dragged(viewport, mouse) && !viewport->camera.ortho.across &&
        selected_bounds(viewport->document, &box))
        camera_orbit(viewport, viewport->steering.pose, box_centre(box), dragged_rot(viewport));
}

static void fly(Viewport *viewport, Action action, int32_t milliseconds)
{
    camera_move(viewport, action,
                milliseconds * UNITS_A_SECOND * (viewport->steering.fast ? FAST : 1) / 1000);
    viewport->shell->stale = true;
}

bool view_flight_key(Viewport *viewport, const Event *event)
{
    Steering *steering = &viewport->steering;
    bool down = event->type == EVENT_KEY_DOWN;
    if (!down && event->type != EVENT_KEY_UP)
        return false;
    steering->fast = event->modifiers & KEY_SHIFT;
    for (int action = 0; action < COUNT_OF(flight_keys); action++) {
        if (event->physical != flight_keys[action] || (down && event->modifiers & (KEY_CTRL | KEY_ALT)))
            continue;
        if (down && !steering->held)
            steering->flown_until = viewport->shell->ui.now;
        if (down && !event->repeat) /* a tap may be over before the next frame */
            fly(viewport, (Action)action, FRAME_MS);
        steering->held = down ? steering->held | 1U << action : steering->held & ~(1U << action);
        return true;
    }
    return false;
}

void view_advance(Viewport *viewport)
{
    Steering *steering = &viewport->steering;
    if (!steering->held)
        return;
    int32_t elapsed = clamp32(viewport->shell->ui.now - steering->flown_until, 0, LONGEST_FRAME_MS);
    if (elapsed >= FRAME_MS / 2) {
        for (int action = 0; action < COUNT_OF(flight_keys); action++)
            if (steering->held >> action & 1 && viewport->shell->ui.holding != BUTTON_LEFT)
                fly(viewport, (Action)action, elapsed);
        steering->flown_until = viewport->shell->ui.now;
    }
    shell_wake_at(viewport->shell, steering->flown_until + FRAME_MS);
}
