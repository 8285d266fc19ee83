/* Sensors look for the player only when the scene is rebuilt, and act on the clock's ticks in between. */
#include "sensors.h"

#include "../collision/area_solids.h"
#include "../collision/sweep.h"
#include "../display/presentation.h"
#include "../display/snapshot.h"
#include "../play/game_state.h"
#include "variables.h"

enum { BEAM_SHADE = 1, PICKS_TO_A_DRAWING = 16 };

/* The latest picture, as one survey looks into it. */
typedef struct {
    const Scene *scene; /* NULL until it is wanted */
    Viewpoint view;
    int picks;
} Sight;

/* Those of the latest picture, which after a GOTO are for a moment still the old area's. */
static const Numbers *pictured_sensors(const Game *game)
{
    static const Numbers none = { 0 };
    int area_index = game->state.snapshot.stance.area_index;
    return area_index == NOBODY ? &none : &area_index_at(game, area_index)->sensors;
}

static void act(Game *game, const Object *design, SensorState *sensor)
{
    if (design->effect == SENSOR_SHOOTS) {
        system_add(game, V_TIMES_SHOT, 1);
        sensor->shot_unseen = game->state.snapshot.repaint_due = true;
    } else {
        game->state.kit16.system[V_LAST_SENSOR] = design->id;
        system_add(game, V_TIMES_SENSED, 1);
        sensor->armed = false;
    }
}

void sensors_tick(Game *game)
{
    ARRAY_EACH (const int32_t, index, pictured_sensors(game)) {
        SensorState *sensor = &object_state(game, *index)->sensor;
        if (!sensor->counting || !sensor->surveyed || ++sensor->count < object_design(game, *index)->speed)
            continue;
        sensor->count = 0;
        if (sensor->armed)
            act(game, object_design(game, *index), sensor);
    }
}

static void mark_beams(Game *game, int sensor)
{
    Rect view = game->world->view;
    uint8_t shade = object_design(game, sensor)->shades[BEAM_SHADE];
    ScreenPoint dot;
    if (!shade || !snapshot_locate(game, sensor_place(game, sensor), &dot))
        return;
    for (int corner = 0; corner < 4; corner++) {
        ScreenPoint end = { view.left + corner % 2 * (view.width - 1),
                            view.top + corner / 2 * (view.height - 1) };
        ARRAY_PUSH(&game->presentation->marks, (Mark){ dot, end, shade });
    }
}

/* A pick goes through the whole scene, so for a crowd of sensors it is drawn once instead. */
static bool sight_pick(Game *game, Sight *sight, ScreenPoint pixel, Hit *hit)
{
    Rect window = snapshot_window(game->world);
    int32_t x = pixel.x - window.left, y = pixel.y - window.top;
    if (!sight->scene)
        sight->scene = game_scene(game, MOMENT_LATEST, &sight->view);
    if (++sight->picks < PICKS_TO_A_DRAWING)
        return scene_pick(sight->scene, &sight->view, x, y, hit);
    if (sight->picks == PICKS_TO_A_DRAWING)
        spans_draw_for_picking(game->presentation->spans, sight->scene, &sight->view);
    return spans_hit(game->presentation->spans, x, y, hit);
}

/* A dot in shade 0 is not in the picture, so what lies behind it must be told from what hides it. */
static bool dot_is_uncovered(Game *game, Sight *sight, int sensor, ScreenPoint dot)
{
    Hit hit;
    ViewPixel pixel;
    return !sight_pick(game, sight, dot, &hit) || hit.tag == sensor ||
           (viewpoint_project(&sight->view, fine_from_units(sensor_place(game, sensor)), &pixel) &&
            hit.depth >= pixel.depth);
}

static bool way_is_clear(Game *game, int sensor)
{
    const Stance *stance = &game->state.snapshot.stance;
    const Solids *solids = solids_of_area(game, stance->area_index);
    Sweep line = { .from = stance->eye,
                   .to = within_area(sensor_place(game, sensor)),
                   .ignored = solid_of_object(game, sensor) };
    return !sweep_is_blocked(&line, solids);
}

static void survey(Game *game, Sight *sight, int index, SensorState *sensor)
{
    const Object *design = object_design(game, index);
    Vec3 place = sensor_place(game, index), eye = game->state.snapshot.stance.eye;
    if (!sensor_faces(game, index, eye))
        return;
    sensor->counting = true;
    if (vec3_distance(place, eye) > design->range)
        return;
    ScreenPoint dot;
    sensor->in_view = design->effect == SENSOR_SHOOTS && snapshot_locate(game, place, &dot);
    bool seen_from_eye = sensor->in_view && vec3_equal(game->state.snapshot.camera.eye, eye);
    sensor->armed = seen_from_eye ? dot_is_uncovered(game, sight, index, dot) : way_is_clear(game, index);
}

/* A shot that has not been shown yet makes no sound now, but its beam is still drawn. */
void sensors_survey(Game *game)
{
    Sight sight = { 0 };
    ARRAY_EACH (const int32_t, index, pictured_sensors(game)) {
        SensorState *sensor = &object_state(game, *index)->sensor;
        bool has_shot = sensor->shot_unseen;
        sensor->shot_unseen = sensor->armed = sensor->in_view = false;
        sensor->surveyed = object_is_there(game, *index);
        if (sensor->surveyed)
            survey(game, &sight, *index, sensor);
        if (sensor->surveyed && has_shot && !game->presentation->cut)
            mark_beams(game, *index);
    }
}

void sensors_show_shots(Game *game)
{
    Snapshot *snapshot = &game->state.snapshot;
    ARRAY_EACH (const int32_t, index, pictured_sensors(game)) {
        SensorState *sensor = &object_state(game, *index)->sensor;
        bool silent = sensor->in_view && !object_design(game, *index)->shades[BEAM_SHADE];
        if (sensor->shot_unseen && !silent) {
            snapshot->pending_sound = SOUND_SENSOR_SHOT;
            snapshot->repaint_due |= sensor->in_view;
            mark_beams(game, *index);
        }
        sensor->shot_unseen = false;
    }
}
