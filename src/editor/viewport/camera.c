/* Where the designer stands, and jumps from place to place. Steps and turns are in vehicles.c. */
#include "camera.h"

#include "pick.h"
#include "vehicles.h"
#include "vrstudio/game/body.h"
#include "vrstudio/world/edition.h"

enum { LEAST_DISTANCE = 384, SHOWING_PITCH = 25 };

const char *const vehicle_names[VEHICLE_COUNT] = { "WALK", "FLY1", "FLY2", "CAM1", "CAM2",
                                                   "CAM3", "CAM4", "CAM5", "LOCK" };

static int32_t eye_height(const Document *document, int32_t height)
{
    return height * document_area(document)->scale + BODY_MARGIN;
}

Entrance camera_as_entrance(const Viewport *viewport)
{
    const Camera *camera = &viewport->camera;
    Entrance here = { .pos = camera->pose.eye };
    here.pos.y -= camera->vehicle == VEHICLE_WALK
                      ? eye_height(viewport->document, camera->height)
                      : entrance_eye_height(&viewport->document->world, document_area(viewport->document));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        here.pos.axis[axis] = clamp32(here.pos.axis[axis], 0, AREA_SIZE - 1);
        here.rot.axis[axis] = floor_mod(round_div(camera->pose.rot.axis[axis], TURN_STEP) * TURN_STEP, 360);
    }
    return here;
}

void camera_fly_to(Viewport *viewport, Pose pose)
{
    Camera *camera = &viewport->camera;
    camera->ortho.across = 0;
    if (camera->vehicle >= VEHICLE_CAM1)
        camera_set_vehicle(viewport, VEHICLE_FLY1);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        camera->pose.eye.axis[axis] = clamp32(pose.eye.axis[axis], 0, AREA_SIZE - 1);
        camera->pose.rot.axis[axis] = floor_mod(pose.rot.axis[axis], 360);
    }
    viewport->shell->stale = true;
}

void camera_go(Viewport *viewport, int32_t area, const Entrance *entrance)
{
    if (viewport->document->area != area)
        select_none(viewport->document);
    viewport->document->area = viewport->camera.stood_in = area;
    viewport->camera.height = world_height(&viewport->document->world);
    const Area *there = document_area(viewport->document);
    Entrance middle = { .pos = vec3(AREA_SIZE / 2, 0, AREA_SIZE / 2) };
    if (!entrance)
        entrance = there->entrances.count ? there->entrances.items : &middle;
    Vec3 eye = vec3_add(entrance->pos, vec3(0, entrance_eye_height(&viewport->document->world, there), 0));
    camera_fly_to(viewport, (Pose){ eye, entrance->rot });
}

void camera_go_to_start(Viewport *viewport)
{
    const Area *area = world_start_area(&viewport->document->world);
    camera_go(viewport, area->id, area_entrance(area, viewport->document->world.start_entrance));
}

void camera_follow_document(Viewport *viewport)
{
    if (viewport->camera.stood_in == viewport->document->area)
        return;
    if (document_area(viewport->document) == world_start_area(&viewport->document->world))
        camera_go_to_start(viewport);
    else
        camera_go(viewport, viewport->document->area, NULL);
}

/* Returns the pose with that rotation from which a box fills about half of the view's height. */
static Pose pose_before(Box box, Vec3 rot)
{
    Vec3 size = box_size(box);
    int32_t distance = max32(LEAST_DISTANCE, 3 * max32(size.x, max32(size.y, size.z)));
    Vec3 back = body_step(MODE_FLY2, vec3_scale(rot, DEGREE), ACTION_BACK, distance);
    return (Pose){ vec3_add(box_centre(box), back), rot };
}

void camera_visit_selection(Viewport *viewport)
{
    Box box;
    if (!selected_bounds(viewport->document, &box))
        return;
    camera_fly_to(viewport, pose_before(box, vec3(SHOWING_PITCH, viewport->camera.pose.rot.y, 0)));
    camera_face_selection(viewport);
}

void camera_show(Viewport *viewport, RecordRef ref)
{
    if (!ref_in_area(ref.kind) && ref.kind != RECORD_AREA)
        return;
    int32_t number = ref_number(&viewport->document->world, ref);
    int32_t area = ref.kind == RECORD_AREA ? number : ref.area;
    if (area != viewport->document->area)
        camera_go(viewport, area, NULL);
    if (ref.kind == RECORD_OBJECT)
        select_object(viewport->document, number);
    else if (ref.kind == RECORD_ENTRANCE)
        select_entrance(viewport->document, number);
    else
        return;
    Box box;
    if (viewport->camera.vehicle == VEHICLE_LOCK)
        camera_face_selection(viewport);
    else if (selected_bounds(viewport->document, &box) && !view_has_in_sight(viewport, box))
        camera_visit_selection(viewport);
}

void camera_lock(Viewport *viewport, Direction side)
{
    static const struct {
        int32_t pitch, yaw;
    } facing[DIRECTION_COUNT] = {
        [MINUS_X] = { 0, 90 }, [PLUS_X] = { 0, 270 }, [MINUS_Y] = { 270, 0 },
        [PLUS_Y] = { 90, 0 },  [MINUS_Z] = { 0, 0 },  [PLUS_Z] = { 0, 180 },
    };
    Box box;
    if (!selected_bounds(viewport->document, &box))
        return;
    camera_set_vehicle(viewport, VEHICLE_LOCK);
    viewport->camera.pose = pose_before(box, vec3(facing[side].pitch, facing[side].yaw, 0));
}

Pose camera_sight(const Camera *camera)
{
    return camera->ortho.across ? camera->ortho.pose : camera->pose;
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
