/* The vehicles: how each steps and turns. WALK, FLY1 and FLY2 move by the game's own rules. */
#include "vehicles.h"
#include "vrstudio/world/contents.h"

#include "ortho_view.h"
#include "vrstudio/game/body.h"
#include "vrstudio/world/edition.h"

enum { CROUCH = 64, FARTHEST_CAMERA = 4 * AREA_SIZE, NEAREST_LOCK = 32 };

static int32_t step_of(const Viewport *viewport, const int32_t user[2], const int32_t fine[2], Button button)
{
    return (viewport->camera.fine ? fine : user)[button == BUTTON_RIGHT];
}

int32_t step_of_objects(const Viewport *viewport, Button button)
{
    int32_t grid = world_edition(&viewport->document->world)->grid;
    int32_t step =
        step_of(viewport, viewport->shell->preferences.object_step, (const int32_t[]){ 1, 8 }, button);
    return (step + grid - 1) / grid * grid;
}

int32_t step_of_points(const Viewport *viewport, int32_t size, Button button)
{
    int32_t fractions = world_edition(&viewport->document->world)->fractions;
    int32_t least = fractions ? max32(1, size / fractions) : 1;
    return max32(least, step_of(viewport, viewport->shell->preferences.object_step,
                                (const int32_t[]){ least, 8 * least }, button));
}

int32_t step_of_grid(const Viewport *viewport)
{
    return viewport->camera.fine ? world_edition(&viewport->document->world)->grid : GRID;
}

static Vec3 step_in(const Camera *camera, Mode mode, Action action, int32_t length)
{
    return body_step(mode, vec3_scale(camera->pose.rot, DEGREE), action, length);
}

/* Only what stands in the column around the move can matter to it. */
static Solids solids_around(const Document *document, Vec3 eye, int32_t reach)
{
    Contents contents = area_contents(&document->world, document_area(document));
    Box column = { vec3(eye.x - reach, INT16_MIN, eye.z - reach),
                   vec3(eye.x + reach, INT16_MAX, eye.z + reach) };
    ARRAY(Solid) near = { 0 };
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (box_overlaps(column, occupant_box(occupant)) &&
            status_of(&document->statuses, occupant->ref.area, occupant->object) == STATUS_VISIBLE &&
            hide_lock_of(&document->statuses, occupant->ref.area, occupant->object->id) != HIDE_LOCK_HIDDEN)
            ARRAY_PUSH(&near,
                       object_solid(&document->world, occupant->object, occupant->pos, occupant->turn));
    contents_free(&contents);
    Solids solids = { 0 };
    solids_fill(&solids, near.items, near.count);
    ARRAY_FREE(&near);
    return solids;
}

static void move_body(Viewport *viewport, Vec3 step)
{
    Camera *camera = &viewport->camera;
    const Area *area = document_area(viewport->document);
    Body body = body_new(&viewport->document->world, area, (Mode)camera->vehicle, camera->pose.eye);
    body.height = camera->height * area->scale;
    body.slide = true;
    Solids solids = solids_around(viewport->document, body.eye, vec3_distance(step, vec3(0, 0, 0)) + GRID);
    body_move(&body, &solids, step);
    if (body.mode == MODE_WALK)
        body_settle(&body, &solids);
    camera->pose.eye = body.eye;
    solids_free(&solids);
}

static bool find_lock(const Viewport *viewport, Vec3 *centre)
{
    Box box;
    if (viewport->camera.vehicle != VEHICLE_LOCK || !selected_bounds(viewport->document, &box))
        return false;
    *centre = box_centre(box);
    return true;
}

static void move_by(Viewport *viewport, Vec3 step)
{
    Camera *camera = &viewport->camera;
    if (camera->vehicle < VEHICLE_CAM1) {
        move_body(viewport, step);
        return;
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        camera->pose.eye.axis[axis] =
            clamp32(camera->pose.eye.axis[axis] + step.axis[axis], -FARTHEST_CAMERA, FARTHEST_CAMERA);
    if (camera->vehicle == VEHICLE_LOCK)
        camera_face_selection(viewport);
}

static void stand_taller(Viewport *viewport, int32_t by)
{
    Camera *camera = &viewport->camera;
    int32_t height = clamp32(camera->height + by, CROUCH, max32(CROUCH, viewport->document->world.tallest));
    camera->pose.eye.y += (height - camera->height) * document_area(viewport->document)->scale;
    camera->pose.eye.y = clamp32(camera->pose.eye.y, 0, AREA_SIZE - 1);
    camera->height = height;
}

void camera_approach(Viewport *viewport, int32_t length)
{
    const Camera *camera = &viewport->camera;
    Vec3 centre;
    if (find_lock(viewport, &centre))
        length = min32(length, max32(0, vec3_length(vec3_sub(centre, camera->pose.eye)) - NEAREST_LOCK));
    Mode mode = camera->vehicle == VEHICLE_WALK ? MODE_WALK : MODE_FLY2;
    move_by(viewport, step_in(camera, mode, length < 0 ? ACTION_BACK : ACTION_FORWARD, abs(length)));
}

void camera_move(Viewport *viewport, Action action, int32_t length)
{
    const Camera *camera = &viewport->camera;
    Mode mode = camera->vehicle < VEHICLE_CAM1 ? (Mode)camera->vehicle : MODE_FLY1;
    if (camera->ortho.across)
        ortho_move(&viewport->camera, action, length);
    else if (camera->vehicle == VEHICLE_LOCK && action <= ACTION_BACK)
        camera_approach(viewport, action == ACTION_FORWARD ? length : -length);
    else if (mode == MODE_WALK && action >= ACTION_RISE)
        stand_taller(viewport, action == ACTION_RISE ? length : -length);
    else
        move_by(viewport, step_in(camera, mode, action, length));
}

void camera_turn(Viewport *viewport, Vec3 rot)
{
    Pose *pose = &viewport->camera.pose;
    pose->rot = vec3(floor_mod(rot.x, 360), floor_mod(rot.y, 360), floor_mod(rot.z, 360));
    Vec3 centre;
    if (find_lock(viewport, &centre)) {
        int32_t distance = vec3_length(vec3_sub(centre, pose->eye));
        pose->eye = vec3_add(centre, step_in(&viewport->camera, MODE_FLY2, ACTION_BACK, distance));
    }
}

void camera_orbit(Viewport *viewport, Pose from, Vec3 centre, Vec3 rot)
{
    Camera *camera = &viewport->camera;
    Viewpoint before = viewpoint_at(from.eye, from.rot, (Lens){ 0 });
    Viewpoint after = viewpoint_at(from.eye, rot, (Lens){ 0 });
    Vec3 way = vec3_sub(centre, from.eye);
    Vec3 seen;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Vec3 along = viewpoint_step(&before, vec3_towards(direction_along(axis, true), AREA_SIZE));
        seen.axis[axis] = (int32_t)round_div(
            (int64_t)way.x * along.x + (int64_t)way.y * along.y + (int64_t)way.z * along.z, AREA_SIZE);
    }
    camera_turn(viewport, rot);
    camera->pose.eye = vec3_sub(centre, viewpoint_step(&after, seen));
    if (camera->vehicle == VEHICLE_WALK)
        camera->vehicle = VEHICLE_FLY1;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && camera->vehicle < VEHICLE_CAM1; axis++)
        camera->pose.eye.axis[axis] = clamp32(camera->pose.eye.axis[axis], BODY_MARGIN, AREA_SIZE - 1);
}

void camera_face_selection(Viewport *viewport)
{
    Pose *pose = &viewport->camera.pose;
    Box box;
    if (!selected_bounds(viewport->document, &box))
        return;
    viewport->camera.ortho.pose.eye = box_centre(box);
    Vec3 to = vec3_sub(box_centre(box), pose->eye);
    int32_t across = vec3_length(vec3(to.x, 0, to.z));
    pose->rot.x = angle_to_degrees(angle_towards(-to.y, across));
    if (across)
        pose->rot.y = angle_to_degrees(angle_towards(to.x, to.z));
}

/* Returns where the present vehicle's place is kept, or NULL for LOCK, which has none. */
static Pose *parking(Camera *camera)
{
    if (camera->vehicle == VEHICLE_LOCK)
        return NULL;
    return camera->vehicle < VEHICLE_CAM1 ? &camera->body : &camera->cameras[camera->vehicle - VEHICLE_CAM1];
}

void camera_set_vehicle(Viewport *viewport, Vehicle vehicle)
{
    Camera *camera = &viewport->camera;
    Pose *left = parking(camera);
    if (left)
        *left = camera->pose;
    camera->used |= 1U << camera->vehicle;
    camera->vehicle = vehicle;
    camera->ortho.across = 0;
    Pose *found = parking(camera);
    if (!found)
        camera_face_selection(viewport);
    else if (vehicle < VEHICLE_CAM1 || camera->used >> vehicle & 1)
        camera->pose = *found;
    if (vehicle == VEHICLE_WALK)
        move_body(viewport, vec3(0, 0, 0));
}

/* A drag can leave the view between two of the 5-degree steps; the next turn puts it back on one. */
static int32_t turned(int32_t degrees, int32_t by)
{
    return by % TURN_STEP ? degrees + by : (int32_t)round_div(degrees + by, TURN_STEP) * TURN_STEP;
}

void camera_act(Viewport *viewport, int action, Button button)
{
    static const Direction turns[] = {
        [ACTION_TURN_LEFT] = MINUS_Y, [ACTION_TURN_RIGHT] = PLUS_Y, [ACTION_LOOK_UP] = MINUS_X,
        [ACTION_LOOK_DOWN] = PLUS_X,  [ACTION_TILT_LEFT] = PLUS_Z,  [ACTION_TILT_RIGHT] = MINUS_Z,
    };
    const Preferences *preferences = &viewport->shell->preferences;
    Vec3 rot = viewport->camera.pose.rot;
    if (action <= ACTION_FALL) {
        int32_t length = step_of(viewport, preferences->move_step, (const int32_t[]){ 1, 10 }, button);
        camera_move(viewport, (Action)action, length);
    } else if (viewport->camera.ortho.across) {
        ortho_turn(&viewport->camera.ortho, (Action)action);
    } else if (action == ACTION_FACE_FORWARD) {
        camera_turn(viewport, vec3(0, rot.y, 0));
    } else if (action == ACTION_U_TURN) {
        camera_turn(viewport, vec3(rot.x, rot.y + 180, rot.z));
    } else {
        int32_t by = step_of(viewport, preferences->angle_step, (const int32_t[]){ TURN_STEP, 10 }, button);
        int32_t *angle = &rot.axis[direction_axis(turns[action])];
        *angle = turned(*angle, by * direction_sign(turns[action]));
        camera_turn(viewport, rot);
    }
}
