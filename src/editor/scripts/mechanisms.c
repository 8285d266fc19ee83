#include "mechanisms.h"

#include "../document/poise.h"

enum {
    DOOR_SPEED = 16, /* units in a frame */
    DOOR_FARTHEST_OUT = 8 * GRID,
    SWITCH_THROW = 32,
    LIFT_SPEED = 8,
    LIFT_RISE = 8 * GRID,
    SOUND_OF_DOOR = 22,
    SOUND_OF_PICK_UP = 23,
    SOUND_OF_SWITCH = 24,
    SOUND_OF_LIFT = 25,
};

/* A straight move; one of no length is none. */
typedef struct {
    Direction direction;
    int32_t length;
} Leg;

static Box after(Box box, Leg leg)
{
    return box_offset(box, vec3_towards(leg.direction, leg.length));
}

static bool is_clear(const Site *site, Box box, Leg leg)
{
    const int32_t edge = AREA_SIZE - 1; /* as far as an animator can take anything */
    Box swept = box_union(box, after(box, leg));
    if (!box_contains((Box){ vec3(0, 0, 0), vec3(edge, edge, edge) },
                      box_seen_from(NULL, swept, &site->frame)))
        return false;
    ARRAY_EACH (const Occupant, other, &site->contents)
        if (!shape_of(other->object->type)->holder && !other->invisible && !other->object->yields &&
            !other->object->passable && box_meets_occupant(&site->frame, swept, other) &&
            (other->ref.area != site->area->id || numbers_find(site->parts, other->ref.index) < 0))
            return false;
    return true;
}

/* A negative speed goes back along the leg. */
static void write_leg(Leg leg, int32_t speed, Text *out)
{
    Vec3 step = vec3_towards(leg.direction, speed);
    if (leg.length)
        text_print(out, "  LOOP (%d) MOVE (%d,%d,%d) AGAIN\n", leg.length / abs(speed), step.x, step.y,
                   step.z);
}

static int32_t frames_in(const Site *site, int32_t seconds)
{
    return max32(1, seconds * 50 / site->world->ticks_per_frame);
}

/* Finds a way to slide clear of the doorway: up or sideways, stepping out of the wall first if need be. */
static bool find_door_path(const Site *site, Leg *out, Leg *slide)
{
    Vec3 size = box_size(site->box);
    Axis thin = size.x < size.z ? AXIS_X : AXIS_Z;
    Axis wide = thin == AXIS_X ? AXIS_Z : AXIS_X;
    const Direction slides[] = { PLUS_Y, direction_along(wide, true), direction_along(wide, false) };
    Box shut = site->box;
    for (int32_t distance = 0; distance <= DOOR_FARTHEST_OUT; distance += GRID) {
        for (int way = 0; way < 2 * COUNT_OF(slides); way++) {
            Direction direction = slides[distance ? (way / 2 + 1) % COUNT_OF(slides) : way / 2];
            int32_t steps = (size.axis[direction_axis(direction)] + DOOR_SPEED - 1) / DOOR_SPEED;
            *out = (Leg){ direction_along(thin, way % 2 == 0), distance };
            *slide = (Leg){ direction, max32(steps, 1) * DOOR_SPEED };
            if ((!distance || is_clear(site, shut, *out)) && is_clear(site, after(shut, *out), *slide))
                return true;
        }
    }
    return false;
}

/* Writes the start of one half of a two-way mechanism. */
static void write_turn(const Site *site, int sound, int value, Text *out)
{
    text_print(out, "  WAITTRIG\n  SOUND (%d)\n  LET %s = %d\n", sound, site->variable, value);
}

void write_door(const Site *site, Text *out)
{
    const char *door = site->object;
    Leg step_out;
    Leg slide;
    text_print(out, "INCLUDE (%s)\nSTART\n", door);
    write_turn(site, SOUND_OF_DOOR, 1, out);
    if (find_door_path(site, &step_out, &slide)) {
        write_leg(step_out, DOOR_SPEED, out);
        write_leg(slide, DOOR_SPEED, out);
        write_turn(site, SOUND_OF_DOOR, 0, out);
        write_leg(slide, -DOOR_SPEED, out);
        write_leg(step_out, -DOOR_SPEED, out);
    } else {
        text_print(out,
                   "  ; With no room to slide, it vanishes for a time\n  INVIS (%s)\n  LOOP (%d) WAIT AGAIN\n"
                   "  LET %s = 0\n  VIS (%s)\n",
                   door, frames_in(site, 5), site->variable, door);
    }
    text_print(out, "RESTART");
}

void write_pick_up(const Site *site, Text *out)
{
    text_print(out, "INCLUDE (%s)\nSOUND (%d)\nLET %s = %s + 1\nLOOP (4) MOVE (0,12,0) AGAIN\nDESTROY (%s)",
               site->object, SOUND_OF_PICK_UP, site->variable, site->variable, site->object);
}

void write_switch(const Site *site, Text *out)
{
    static const Direction throws[] = { MINUS_Y, PLUS_X, PLUS_Z, MINUS_X, MINUS_Z, PLUS_Y };
    Leg throw = { 0 };
    for (int i = 0; i < COUNT_OF(throws) && !throw.length; i++)
        if (is_clear(site, site->box, (Leg){ throws[i], SWITCH_THROW }))
            throw = (Leg){ throws[i], SWITCH_THROW };
    text_print(out, "INCLUDE (%s)\nSTART\n", site->object);
    write_turn(site, SOUND_OF_SWITCH, 1, out);
    write_leg(throw, DOOR_SPEED, out);
    write_turn(site, SOUND_OF_SWITCH, 0, out);
    write_leg(throw, -DOOR_SPEED, out);
    text_print(out, "RESTART");
}

void write_lift(const Site *site, Text *out)
{
    Box laden = site->box;
    laden.min.y = laden.max.y;
    laden.max.y += site->world->tallest * site->area->scale + GRID / 2;
    Leg rise = { PLUS_Y, LIFT_RISE };
    while (rise.length > GRID && !is_clear(site, laden, rise))
        rise.length -= GRID;
    text_print(out, "INCLUDE (%s)\n; Time to get on\n  LOOP (%d) WAIT AGAIN\n; Up\n  SOUND (%d)\n",
               site->object, frames_in(site, 1), SOUND_OF_LIFT);
    write_leg(rise, LIFT_SPEED, out);
    text_print(out, "  LET %s = 1\n  LOOP (%d) WAIT AGAIN\n; Down\n  LET %s = 0\n  SOUND (%d)\n",
               site->variable, frames_in(site, 3), site->variable, SOUND_OF_LIFT);
    write_leg(rise, -LIFT_SPEED, out);
}
