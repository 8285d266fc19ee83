/* A picture here is only a note of where the eye and the objects were. Pixels come later, if at all. */
#include "snapshot.h"

#include "../cameras/camera.h"
#include "../cameras/chase.h"
#include "../play/game_state.h"
#include "figure.h"
#include "lenses.h"
#include "presentation.h"
#include "vrstudio/game/body.h"

/* Anything that goes further from one picture to the next has jumped, and is not shown on the way. */
enum { LONGEST_GLIDE = 2048, WIDEST_SWING = 120 * DEGREE };

Rect snapshot_window(const World *world)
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
    bool jumped = from->area_index != to->area_index || vec3_distance(from->eye, to->eye) > LONGEST_GLIDE;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        jumped |= abs(swing_between(from->rot.axis[axis], to->rot.axis[axis])) > WIDEST_SWING;
    return jumped;
}

static int32_t part_of(int32_t whole, int32_t moment)
{
    return (int32_t)round_div((int64_t)whole * moment, MOMENT_LATEST);
}

Vec3 place_between(Vec3 from, Vec3 to, int32_t moment)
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

static int32_t moment_shown(const Presentation *presentation, int32_t moment)
{
    return presentation->changed && !presentation->cut ? clamp32(moment, 0, MOMENT_LATEST) : MOMENT_LATEST;
}

static Viewpoint snapshot_camera(const Game *game, int32_t moment)
{
    return viewpoint_between(game, &game->presentation->earlier, &game->state.snapshot.camera, moment);
}

Viewpoint snapshot_eye(const Game *game, int32_t moment)
{
    return viewpoint_between(game, &game->presentation->earlier_stance, &game->state.snapshot.stance,
                             moment_shown(game->presentation, moment));
}

Vec3 sensor_place(const Game *game, int sensor)
{
    Affine room;
    const Affine *turn = object_turn(game, sensor, MOMENT_LATEST, &room);
    Vec3 place = script_at(game, sensor)->pos;
    return vec3_add(turn ? affine_apply(turn, place, 1) : place, object_state(game, sensor)->drawn_offset);
}

bool sensor_faces(const Game *game, int sensor, Vec3 eye)
{
    Affine room;
    const Affine *turn = object_turn(game, sensor, MOMENT_LATEST, &room);
    Vec3 way = vec3_sub(eye, sensor_place(game, sensor));
    way = turn ? matrix_apply(&turn->back, way) : way;
    for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++)
        if (object_design(game, sensor)->directions >> side & 1 &&
            sign_of(way.axis[direction_axis(side)]) == direction_sign(side))
            return true;
    return false;
}

int32_t snapshot_time(const Game *game)
{
    enum { PER_TICK = 100 / TICKS_PER_SECOND };
    return (int32_t)((game->state.ticks_played - game->state.began_at) * PER_TICK & INT32_MAX);
}

void snapshot_equip(const Game *game, Scene *scene)
{
    scene->font = game->font;
    scene->pictures = &game->world->pictures;
    scene->time = snapshot_time(game);
}

void snapshot_set_area(const Game *game, Scene *scene, int area_index)
{
    scene_set_area(scene, area_index_at(game, area_index)->area);
    snapshot_equip(game, scene);
    scene->light = game->state.lights.items[area_index];
}

void snapshot_put(const Game *game, Scene *scene, int32_t rank, int object, const Affine *turn,
                  Vec3 fine_offset)
{
    const Script *script = script_at(game, object);
    Vec3 pos = fine_from_units(script->pos);
    Affine whole;
    if (turn)
        whole = affine_shifted(turn, fine_offset, FINE);
    else
        pos = vec3_add(pos, fine_offset);
    scene_put(scene, rank, script->object, pos, turn ? &whole : NULL, object);
    if (!object_is_holder(game, object))
        scene_item(scene, rank)->costume = object_state(game, object)->costume;
}

void snapshot_add_turned(const Game *game, Scene *scene, int object, const Affine *turn, Vec3 fine_offset)
{
    snapshot_put(game, scene, scene->slots.count, object, turn, fine_offset);
}

void snapshot_add_object(const Game *game, Scene *scene, int object, Vec3 fine_offset)
{
    Affine room;
    snapshot_add_turned(game, scene, object, object_turn(game, object, MOMENT_NOW, &room), fine_offset);
}

static void note_objects(Game *game, bool first)
{
    ARRAY_EACH (const int32_t, object,
                &area_index_at(game, game->state.snapshot.stance.area_index)->objects) {
        ObjectState *state = object_state(game, *object);
        if (first)
            game->presentation->earlier_offsets.items[*object] =
                state->drawn ? state->drawn_offset : state->offset;
        if (state->drawn == object_is_there(game, *object) && vec3_equal(state->drawn_offset, state->offset))
            continue;
        scenery_stir(game, *object);
        state->drawn = object_is_there(game, *object);
        state->drawn_offset = state->offset;
    }
}

static void note_spins(Game *game, bool first)
{
    ARRAY_EACH (const int32_t, handle, &game->hinges.spinning) {
        Hinge *hinge = hinge_of(game, *handle);
        ObjectState *state = object_state(game, *handle);
        if (first)
            hinge->earlier_spin = state->drawn_spin;
        if (!vec3_equal(state->drawn_spin, state->spin))
            ARRAY_EACH (const int32_t, part, &hinge->parts)
                scenery_stir(game, *part);
        state->drawn_spin = state->spin;
    }
}

static void note_camera(Game *game)
{
    Snapshot *snapshot = &game->state.snapshot;
    bool scripted = scripted_camera(game) != NULL;
    game->presentation->cut_due |= snapshot->scripted != scripted;
    snapshot->scripted = scripted;
    snapshot->following = game->world->figure && game->state.walk_cycle.third_person && !scripted;
    snapshot->camera = camera_stance(game);
    if (snapshot->following)
        snapshot->camera.eye =
            chase_place(game, scenery_at(game, MOMENT_LATEST), game->presentation->cut_due);
}

void snapshot_take(Game *game)
{
    Presentation *presentation = game->presentation;
    Snapshot *snapshot = &game->state.snapshot;
    const Player *player = &game->state.player;
    bool first = !presentation->changed; /* of several in one call, only the last is ever shown */
    if (first) {
        presentation->earlier = snapshot->camera;
        presentation->earlier_stance = snapshot->stance;
    }
    snapshot->stance = player->stance;
    snapshot->eye_height = body_eye_height(player->mode, player->height);
    snapshot->moved = false;
    note_objects(game, first);
    note_spins(game, first);
    scenery_note_picture(game);
    note_camera(game);
    presentation->cut = (presentation->cut && !first) || presentation->cut_due ||
                        has_jumped(&presentation->earlier, &snapshot->camera);
    presentation->changed = true;
    presentation->cut_due = false;
}

void snapshot_start_sound(Game *game)
{
    Snapshot *snapshot = &game->state.snapshot;
    if (snapshot->pending_sound != NO_SOUND)
        ARRAY_PUSH(&game->sounds, snapshot->pending_sound);
    snapshot->pending_sound = NO_SOUND;
}

/* The straight way between two places of a following camera may cut a corner, so it is kept clear as well. */
static void add_figure(Game *game, Scene *scene, int32_t moment, Viewpoint *view)
{
    const Snapshot *snapshot = &game->state.snapshot;
    Viewpoint player = snapshot_eye(game, moment);
    Vec3 eye = player.eye;
    if (snapshot->following && moment != MOMENT_LATEST)
        view->eye = chase_keep_clear(game->world, scene, eye, view->eye);
    scene->figure = figure_scene(game, eye, player.yaw);
    scene->solidity = snapshot->following || snapshot->scripted ? figure_solidity(game, eye, view->eye) : 0;
}

const Scene *game_scene(Game *game, int32_t moment, Viewpoint *view)
{
    moment = moment_shown(game->presentation, moment);
    Scene *scene = scenery_at(game, moment);
    *view = snapshot_camera(game, moment);
    if (game->world->figure && game->state.snapshot.stance.area_index != NOBODY)
        add_figure(game, scene, moment, view);
    return scene;
}

int snapshot_pick(Game *game, ScreenPoint pixel)
{
    int sighted;
    if (lenses_pick(game, pixel, &sighted))
        return sighted;
    Rect window = snapshot_window(game->world);
    Viewpoint view;
    const Scene *scene = game_scene(game, MOMENT_LATEST, &view);
    Hit hit;
    return scene_pick(scene, &view, pixel.x - window.left, pixel.y - window.top, &hit) ? hit.tag : NOBODY;
}

bool snapshot_locate(const Game *game, Vec3 place, ScreenPoint *pixel)
{
    Rect window = snapshot_window(game->world);
    Viewpoint view = snapshot_camera(game, MOMENT_LATEST);
    ViewPixel found;
    if (!viewpoint_project(&view, fine_from_units(place), &found) ||
        !rect_contains((Rect){ 0, 0, window.width, window.height }, found.x, found.y))
        return false;
    *pixel = (ScreenPoint){ window.left + found.x, window.top + found.y };
    return true;
}
