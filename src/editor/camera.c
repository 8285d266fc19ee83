/* Where the designer stands, and jumps from place to place. Steps and turns are in camera_moves.c. */
#include "state.h"
#include "view/view.h"
#include "vrstudio/game/body.h"

enum { FIGURE_WIDTH = 96, LEAST_DISTANCE = 384, SHOWING_PITCH = 25 };

const char *const vehicle_names[VEHICLE_COUNT] = { "WALK", "FLY1", "FLY2", "CAM1", "CAM2",
                                                   "CAM3", "CAM4", "CAM5", "LOCK" };

const Area *editor_area(const Editor *editor)
{
    return world_area(&editor->world, editor->camera.area);
}

static int32_t eye_height(const Editor *editor, int32_t height)
{
    return height * editor_area(editor)->scale + BODY_MARGIN;
}

Entrance editor_here(const Editor *editor)
{
    const Camera *camera = &editor->camera;
    Entrance here = { .pos = camera->pose.eye };
    here.pos.y -= camera->vehicle == VEHICLE_WALK ? eye_height(editor, camera->height)
                                                  : entrance_eye_height(&editor->world, editor_area(editor));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        here.pos.axis[axis] = clamp32(here.pos.axis[axis], 0, AREA_SIZE - 1);
        here.rot.axis[axis] = floor_mod(round_div(camera->pose.rot.axis[axis], TURN_STEP) * TURN_STEP, 360);
    }
    return here;
}

Box entrance_figure(const Editor *editor, const Entrance *entrance)
{
    int32_t width = FIGURE_WIDTH * editor_area(editor)->scale;
    return box_at(vec3_sub(entrance->pos, vec3(width / 2, 0, width / 2)),
                  vec3(width, entrance_eye_height(&editor->world, editor_area(editor)), width));
}

void camera_fly_to(Editor *editor, Pose pose)
{
    Camera *camera = &editor->camera;
    camera->chart.across = 0;
    if (camera->vehicle >= VEHICLE_CAM1)
        camera_set_vehicle(editor, VEHICLE_FLY1);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        camera->pose.eye.axis[axis] = clamp32(pose.eye.axis[axis], 0, AREA_SIZE - 1);
        camera->pose.rot.axis[axis] = floor_mod(pose.rot.axis[axis], 360);
    }
    editor->stale = true;
}

void editor_go(Editor *editor, int32_t area, const Entrance *entrance)
{
    if (editor->camera.area != area)
        editor_select_none(editor);
    editor->camera.area = editor->camera.stood_in = area;
    editor->camera.height = world_height(&editor->world);
    const Area *there = editor_area(editor);
    Entrance middle = { .pos = vec3(AREA_SIZE / 2, 0, AREA_SIZE / 2) };
    if (!entrance)
        entrance = there->entrances.count ? there->entrances.items : &middle;
    Vec3 eye = vec3_add(entrance->pos, vec3(0, entrance_eye_height(&editor->world, there), 0));
    camera_fly_to(editor, (Pose){ eye, entrance->rot });
}

void editor_go_to_start(Editor *editor)
{
    const Area *area = world_start_area(&editor->world);
    editor_go(editor, area->id, area_entrance(area, editor->world.start_entrance));
}

void camera_follow_document(Editor *editor)
{
    if (editor->camera.stood_in == editor->camera.area)
        return;
    if (editor_area(editor) == world_start_area(&editor->world))
        editor_go_to_start(editor);
    else
        editor_go(editor, editor->camera.area, NULL);
}

/* Returns the pose with that rotation from which a box fills about half of the view's height. */
static Pose pose_before(Box box, Vec3 rot)
{
    Vec3 size = box_size(box);
    int32_t distance = max32(LEAST_DISTANCE, 3 * max32(size.x, max32(size.y, size.z)));
    Vec3 back = body_step(MODE_FLY2, vec3_scale(rot, DEGREE), ACTION_BACK, distance);
    return (Pose){ vec3_add(box_centre(box), back), rot };
}

void editor_show(Editor *editor, Place place)
{
    if (!place_in_area(place.kind) && place.kind != RECORD_AREA)
        return;
    int32_t number = place_number(&editor->world, place);
    int32_t area = place.kind == RECORD_AREA ? number : place.area;
    if (area != editor->camera.area)
        editor_go(editor, area, NULL);
    if (place.kind == RECORD_OBJECT)
        editor_select(editor, number);
    else if (place.kind == RECORD_ENTRANCE)
        editor_select_entrance(editor, number);
    else
        return;
    Box box;
    if (editor->camera.vehicle != VEHICLE_LOCK) {
        if (!editor_selected_bounds(editor, &box) || view_has_in_sight(editor, box))
            return;
        camera_fly_to(editor, pose_before(box, vec3(SHOWING_PITCH, editor->camera.pose.rot.y, 0)));
    }
    camera_face_selection(editor);
}

void camera_lock(Editor *editor, Direction side)
{
    static const struct {
        int32_t pitch, yaw;
    } facing[DIRECTION_COUNT] = {
        [MINUS_X] = { 0, 90 }, [PLUS_X] = { 0, 270 }, [MINUS_Y] = { 270, 0 },
        [PLUS_Y] = { 90, 0 },  [MINUS_Z] = { 0, 0 },  [PLUS_Z] = { 0, 180 },
    };
    Box box;
    if (!editor_selected_bounds(editor, &box))
        return;
    camera_set_vehicle(editor, VEHICLE_LOCK);
    editor->camera.pose = pose_before(box, vec3(facing[side].pitch, facing[side].yaw, 0));
}

Pose camera_sight(const Camera *camera)
{
    return camera->chart.across ? camera->chart.pose : camera->pose;
}

Direction camera_direction(const Camera *camera, Direction seen)
{
    static const Direction compass[] = { PLUS_Z, PLUS_X, MINUS_Z, MINUS_X };
    int heading = (camera_sight(camera).rot.y + 45) / 90;
    int32_t pitch = camera_sight(camera).rot.x;
    Direction ahead = compass[heading % 4];
    Direction along[AXIS_COUNT] = { compass[(heading + 1) % 4], PLUS_Y, ahead };
    if (pitch > 60 && pitch <= 180) {
        along[AXIS_Y] = ahead;
        along[AXIS_Z] = MINUS_Y;
    } else if (pitch > 180 && pitch < 300) {
        along[AXIS_Y] = direction_opposite(ahead);
        along[AXIS_Z] = PLUS_Y;
    }
    Direction direction = along[direction_axis(seen)];
    return direction_sign(seen) > 0 ? direction : direction_opposite(direction);
}
