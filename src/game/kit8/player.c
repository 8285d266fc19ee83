/* How the 8-bit Kit met walls is not known, so the player is the same Body as in the 16-bit one. */
#include "player.h"

#include "../collision/area_solids.h"
#include "../collision/sweep.h"
#include "../display/presentation.h"
#include "kit8.h"
#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/kit8.h"

enum {
    TURN = KIT8_TURN * DEGREE,
    CRAWLING_HEIGHT = 128,
    STANDING_HEIGHT = 256,
    ABOVE_THE_EYE = 52,
    EDGE = GRID + 1, /* kept from the far sides of the area */
};

static bool flies(Kit8Gait gait)
{
    return gait >= GAIT_FLY_LEVEL;
}

int32_t kit8_eye_height(const Game *game)
{
    Kit8Gait gait = game->state.kit8.gait;
    int32_t height = gait == GAIT_CRAWL ? CRAWLING_HEIGHT : STANDING_HEIGHT;
    return flies(gait) ? 0 : height * current_area(game)->scale - ABOVE_THE_EYE;
}

static Vec3 feet(const Game *game)
{
    return vec3_sub(game->state.player.stance.eye, vec3(0, kit8_eye_height(game), 0));
}

static void stand_at(Game *game, Vec3 place)
{
    game->state.player.stance.eye = vec3_add(place, vec3(0, kit8_eye_height(game), 0));
}

static Vec3 within_reach(const Game *game, Vec3 place)
{
    Box bounds = world_bounds(game->world);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        place.axis[axis] = clamp32(place.axis[axis], 0, bounds.max.axis[axis] - EDGE);
    return place;
}

static Body body_now(const Game *game)
{
    Kit8Gait gait = game->state.kit8.gait;
    Mode mode = gait == GAIT_FLY_FREELY ? MODE_FLY2 : flies(gait) ? MODE_FLY1 : MODE_WALK;
    Body body = body_new(game->world, current_area(game), mode, game->state.player.stance.eye);
    body.height = max32(0, kit8_eye_height(game) - BODY_MARGIN);
    return body;
}

static int32_t rotation(int32_t degrees)
{
    return floor_mod(round_div(degrees, KIT8_TURN) * TURN, FULL_TURN);
}

static void enter_area(Game *game, int area_index)
{
    Vec3 place = feet(game);
    game->state.player.stance.area_index = area_index;
    stand_at(game, place);
    game->presentation->cut_due = true;
    for (int i = 0; i < AREA_COLORS; i++)
        game->state.kit8.colors[i] = kit8_area_color(world_edition(game->world), current_area(game), i);
    ARRAY_EACH (const int32_t, object, &area_index_at(game, area_index)->objects) {
        if (script_at(game, *object)->area_index != area_index) {
            object_state(game, *object)->invisible = object_state(game, *object)->destroyed = false;
            solid_update(game, *object);
        }
    }
}

void kit8_enter(Game *game, int area_index, int32_t entrance)
{
    enter_area(game, area_index);
    const Entrance *found = area_entrance(current_area(game), entrance);
    Vec3 place = feet(game);
    for (Axis axis = AXIS_X; found && axis < AXIS_COUNT; axis++) {
        if (!(found->keeps >> axis & 1))
            place.axis[axis] = found->pos.axis[axis];
        if (!(found->keeps >> (AXIS_COUNT + axis) & 1))
            game->state.player.stance.rot.axis[axis] = rotation(found->rot.axis[axis]);
    }
    stand_at(game, place);
}

void kit8_start_at(Game *game, const GameStart *start)
{
    enter_area(game, find_area_index(&game->index, start->area));
    Vec3 place = within_reach(game, start->eye);
    place.y = support_under(solids_here(game), place).top;
    stand_at(game, place);
    game->state.player.stance.rot =
        vec3(rotation(start->rot.x), rotation(start->rot.y), rotation(start->rot.z));
}

void kit8_set_gait(Game *game, Kit8Gait gait)
{
    Vec3 place = feet(game);
    game->state.kit8.gait = gait;
    stand_at(game, place);
}

static void feel(Game *game, const Move *move)
{
    State *state = &game->state;
    if (move->touched_count)
        state->kit8.deeds[DEED_HIT] = object_number(game, object_of_solid(game, move->touched[0]));
    if (move->outcome == MOVE_BUMPED && state->snapshot.pending_sound == NO_SOUND)
        state->snapshot.pending_sound = SOUND8_BUMP;
    if (move->drop > game->world->safe_fall * current_area(game)->scale) {
        state->kit8.fallen = true;
        state->snapshot.pending_sound = SOUND8_FALL;
    }
}

static void stand_up(Game *game)
{
    kit8_set_gait(game, GAIT_WALK);
    if (solid_around(solids_here(game), feet(game), game->state.player.stance.eye.y) != NO_SOLID)
        kit8_set_gait(game, GAIT_CRAWL);
}

void kit8_step(Game *game, Action action, int32_t steps)
{
    Kit8Gait gait = game->state.kit8.gait;
    if (action >= ACTION_RISE && !flies(gait)) {
        if (action == ACTION_FALL)
            kit8_set_gait(game, GAIT_CRAWL);
        else if (gait == GAIT_CRAWL)
            stand_up(game);
        return;
    }
    int32_t speed = game->world->walk_speed;
    speed = gait == GAIT_CRAWL ? speed / 2 : gait == GAIT_RUN ? 2 * speed : speed;
    Body body = body_now(game);
    Vec3 step = body_step(body.mode, game->state.player.stance.rot, action,
                          speed * current_area(game)->scale * steps);
    Vec3 from = feet(game), to = within_reach(game, vec3_add(from, step));
    to.y = flies(gait) ? to.y : from.y;
    Move move = body_move(&body, solids_here(game), vec3_sub(to, from));
    game->state.player.stance.eye = body.eye;
    feel(game, &move);
}

void kit8_settle(Game *game)
{
    Vec3 place = feet(game);
    Support support = support_under(solids_here(game), place);
    if (!flies(game->state.kit8.gait) && support.top < place.y) {
        feel(game, &(Move){ MOVE_FELL, place.y - support.top, { support.solid }, support.solid != NO_SOLID });
        stand_at(game, vec3(place.x, support.top, place.z));
    }
    game->state.kit8.crushed |=
        solid_around(solids_here(game), feet(game), game->state.player.stance.eye.y) != NO_SOLID;
}

bool kit8_senses(const Game *game, int sensor)
{
    const Object *design = object_design(game, sensor);
    return design->type == OBJECT_SENSOR && object_is_there(game, sensor) &&
           vec3_distance(design->pos, game->state.player.stance.eye) <
               design->range * current_area(game)->scale;
}

void kit8_load_viewpoint(Game *game)
{
    State *state = &game->state;
    uint8_t *bytes = state->kit8.viewpoint;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        bytes[2 * axis] = (uint8_t)state->player.stance.eye.axis[axis];
        bytes[2 * axis + 1] = (uint8_t)(state->player.stance.eye.axis[axis] >> 8);
        bytes[V8_ROT - V8_EYE + axis] = (uint8_t)(state->player.stance.rot.axis[axis] / TURN);
    }
    for (int i = 0; i < VIEWPOINT_VARIABLES; i++)
        state->variables[V8_EYE + i] = bytes[i];
    state->variables[V8_AREA] = current_area(game)->id;
}

void kit8_store_viewpoint(Game *game)
{
    Stance *stance = &game->state.player.stance;
    uint8_t *bytes = game->state.kit8.viewpoint;
    for (int i = 0; i < VIEWPOINT_VARIABLES; i++) {
        if (bytes[i] == (uint8_t)game->state.variables[V8_EYE + i])
            continue;
        bytes[i] = (uint8_t)game->state.variables[V8_EYE + i];
        if (V8_EYE + i >= V8_ROT)
            stance->rot.axis[V8_EYE + i - V8_ROT] = bytes[i] * TURN % FULL_TURN;
        else
            stance->eye.axis[i / 2] = bytes[i & ~1] | bytes[i | 1] << 8;
    }
}
