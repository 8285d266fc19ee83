/* A picture here is only a note of where the eye and the objects were. Pixels come later, if at all. */
#include "views/views.h"

#include "vrstudio/game/body.h"

/* Anything that goes further from one picture to the next has jumped, and is not shown on the way. */
enum { LONGEST_GLIDE = 2048, WIDEST_SWING = 120 * DEGREE };

Rect picture_window(const World *world)
{
    Rect window = world->view;
    if (world->projection != PROJECTION_NATURAL && window.height % 2 && window.height > 1) {
        window.top++;
        window.height--;
    }
    return window;
}

static bool has_jumped(const Stance *from, const Stance *to)
{
    bool jumped = from->room != to->room || vec3_distance(from->eye, to->eye) > LONGEST_GLIDE;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        jumped |= abs(swing_between(from->rot.axis[axis], to->rot.axis[axis])) > WIDEST_SWING;
    return jumped;
}

static int32_t part_of(int32_t whole, int32_t moment)
{
    return (int32_t)round_div((int64_t)whole * moment, MOMENT_LATEST);
}

/* In fine units. */
static Vec3 place_between(Vec3 from, Vec3 to, int32_t moment)
{
    if (moment == MOMENT_LATEST || vec3_distance(from, to) > LONGEST_GLIDE)
        return fine_from_units(to);
    Vec3 way = fine_from_units(vec3_sub(to, from));
    return vec3_add(fine_from_units(from),
                    vec3(part_of(way.x, moment), part_of(way.y, moment), part_of(way.z, moment)));
}

static Angle angle_between(int32_t from, int32_t to, int32_t moment)
{
    return fine_angle(floor_mod(from + part_of(swing_between(from, to), moment), FULL_TURN));
}

static Viewpoint viewpoint_between(const Game *game, const Stance *from, const Stance *to, int32_t moment)
{
    return (Viewpoint){ .eye = place_between(from->eye, to->eye, moment),
                        .pitch = angle_between(from->rot.x, to->rot.x, moment),
                        .yaw = angle_between(from->rot.y, to->rot.y, moment),
                        .roll = angle_between(from->rot.z, to->rot.z, moment),
                        .lens = game->rules->lens(game->world) };
}

static int32_t moment_shown(const Showing *showing, int32_t moment)
{
    return showing->changed && !showing->cut ? clamp32(moment, 0, MOMENT_LATEST) : MOMENT_LATEST;
}

static Viewpoint picture_camera(const Game *game, int32_t moment)
{
    return viewpoint_between(game, &game->showing.earlier, &game->state.picture.camera, moment);
}

Viewpoint picture_eye(const Game *game, int32_t moment)
{
    return viewpoint_between(game, &game->showing.earlier_stance, &game->state.picture.stance,
                             moment_shown(&game->showing, moment));
}

bool sensor_faces(const Object *sensor, Vec3 place, Vec3 eye)
{
    for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++) {
        Axis axis = direction_axis(side);
        if (sensor->directions >> side & 1 &&
            sign_of(eye.axis[axis] - place.axis[axis]) == direction_sign(side))
            return true;
    }
    return false;
}

static bool shows_dot(const Object *sensor, Vec3 place, Vec3 eye)
{
    return sensor->effect == SENSOR_SHOOTS && sensor_faces(sensor, place, eye) &&
           vec3_distance(place, eye) <= sensor->range;
}

void picture_set_room(const Game *game, Scene *scene, int room)
{
    scene_set_area(scene, room_at(game, room)->area);
    scene->light = game->state.lights.items[room];
}

static void fill_scene(Game *game, int32_t moment)
{
    Scene *scene = &game->showing.scene;
    const Stance *stance = &game->state.picture.stance;
    scene_clear(scene);
    if (stance->room == NOBODY)
        return;
    const Room *room = room_at(game, stance->room);
    picture_set_room(game, scene, stance->room);
    ARRAY_EACH (const int32_t, index, &room->cast) {
        const Object *object = object_design(game, *index);
        const ObjectState *state = object_state(game, *index);
        Vec3 from = vec3_add(object->pos, game->showing.earlier_offsets.items[*index]);
        Vec3 to = vec3_add(object->pos, state->drawn_offset);
        if (state->drawn && (object->type != OBJECT_SENSOR || shows_dot(object, to, stance->eye)))
            scene_add(scene, object, place_between(from, to, moment), *index);
    }
}

static void note_objects(Game *game, bool first)
{
    ARRAY_EACH (const int32_t, object, &room_at(game, game->state.picture.stance.room)->cast) {
        ObjectState *state = object_state(game, *object);
        if (first)
            game->showing.earlier_offsets.items[*object] = state->drawn ? state->drawn_offset : state->offset;
        state->drawn = object_is_there(game, *object);
        state->drawn_offset = state->offset;
    }
}

static void note_camera(Game *game)
{
    Picture *picture = &game->state.picture;
    bool scripted = scripted_camera(game) != NULL;
    game->showing.cut_due |= picture->scripted != scripted;
    picture->scripted = scripted;
    picture->following = game->world->figure && game->state.gait.third_person && !scripted;
    picture->camera = camera_stance(game);
    if (picture->following) {
        fill_scene(game, MOMENT_LATEST);
        picture->camera.eye = boom_place(game, &game->showing.scene);
    }
}

void picture_take(Game *game)
{
    Showing *showing = &game->showing;
    Picture *picture = &game->state.picture;
    const Player *player = &game->state.player;
    bool first = !showing->changed; /* of several in one call, only the last is ever shown */
    if (first) {
        showing->earlier = picture->camera;
        showing->earlier_stance = picture->stance;
    }
    picture->stance = player->stance;
    picture->eye_height = body_eye_height(player->mode, player->height);
    picture->moved = false;
    note_objects(game, first);
    note_camera(game);
    showing->cut =
        (showing->cut && !first) || showing->cut_due || has_jumped(&showing->earlier, &picture->camera);
    showing->changed = true;
    showing->cut_due = showing->scene_is_latest = false;
}

void picture_start_sound(Game *game)
{
    Picture *picture = &game->state.picture;
    if (picture->pending_sound != NO_SOUND)
        ARRAY_PUSH(&game->sounds, picture->pending_sound);
    picture->pending_sound = NO_SOUND;
}

/* The straight way between two places of a following camera may cut a corner, so it is kept clear as well. */
static void add_figure(Game *game, int32_t moment, Viewpoint *view)
{
    const Picture *picture = &game->state.picture;
    Scene *scene = &game->showing.scene;
    Vec3 eye = picture_eye(game, moment).eye;
    if (picture->following && moment != MOMENT_LATEST)
        view->eye = boom_keep_clear(scene, eye, view->eye);
    scene->figure = figure_scene(game, eye);
    scene->solidity = picture->following || picture->scripted ? figure_solidity(game, eye, view->eye) : 0;
}

const Scene *game_scene(Game *game, int32_t moment, Viewpoint *view)
{
    Showing *showing = &game->showing;
    moment = moment_shown(showing, moment);
    if (moment != MOMENT_LATEST || !showing->scene_is_latest)
        fill_scene(game, moment);
    showing->scene_is_latest = moment == MOMENT_LATEST;
    *view = picture_camera(game, moment);
    if (game->world->figure && game->state.picture.stance.room != NOBODY)
        add_figure(game, moment, view);
    return &showing->scene;
}

int picture_pick(Game *game, ScreenPoint pixel)
{
    int sighted;
    if (lenses_pick(game, pixel, &sighted))
        return sighted;
    Rect window = picture_window(game->world);
    Viewpoint view;
    const Scene *scene = game_scene(game, MOMENT_LATEST, &view);
    Hit hit;
    return scene_pick(scene, &view, pixel.x - window.left, pixel.y - window.top, &hit) ? hit.tag : NOBODY;
}

bool picture_locate(const Game *game, Vec3 place, ScreenPoint *pixel)
{
    Rect window = picture_window(game->world);
    Viewpoint view = picture_camera(game, MOMENT_LATEST);
    ViewPixel found;
    if (!viewpoint_project(&view, fine_from_units(place), &found) ||
        !rect_contains((Rect){ 0, 0, window.width, window.height }, found.x, found.y))
        return false;
    *pixel = (ScreenPoint){ window.left + found.x, window.top + found.y };
    return true;
}
