/* A dynamic object or a camera that follows a track, chases another or drifts gets an animator. Morfit's
 * manual names no unit of time, so a second is taken. */
#include "conversion.h"

#include "vrstudio/base/text.h"

enum { USUAL_SPEED = 400 };

static const char *const chase_types[] = { "CHASE_FLEXIBLE", "CHASE_LOCATION", "CHASE_PRECISE" };

bool block_moves(const Block *block)
{
    return block->chase_type.length && !word_is(block->chase_type, "NO_CHASE");
}

static void add_track(Conversion *conversion, const Block *block)
{
    Track track = { .id = conversion->area->tracks.count + 1, .cyclic = word_is(block->cyclic, "YES") };
    word_copy(block->name, track.name, sizeof track.name);
    ARRAY_EACH (const Point, place, &block->points) {
        if (point_is_sound(*place))
            track_insert_point(&track, track_point_count(&track),
                               point_round(frame_place(&conversion->fit, *place), 0, AREA_SIZE));
        else
            conversion->losses[LOSS_UNSOUND]++;
    }
    ARRAY_PUSH(&conversion->area->tracks, track);
}

static const Mover *find_quarry(const Conversion *conversion, const Mover *chaser)
{
    bool chases = false;
    for (int i = 0; i < COUNT_OF(chase_types); i++)
        chases |= word_is(chaser->block->chase_type, chase_types[i]);
    for (int i = 0; chases && i < conversion->movers.count; i++) {
        const Mover *other = &conversion->movers.items[i];
        if (other != chaser && other->block->kind == BLOCK_DYNAMIC &&
            word_compare(other->block->name, chaser->block->quarry) == 0)
            return other;
    }
    return NULL;
}

static void print_triple(Text *script, const char *command, Point values)
{
    Vec3 whole = point_is_sound(values) ? point_round(values, -INT16_MAX, INT16_MAX) : vec3(0, 0, 0);
    text_print(script, "%s (%d,%d,%d)\n", command, whole.x, whole.y, whole.z);
}

static void print_subject(Text *script, const Mover *mover)
{
    const Block *block = mover->block;
    bool plane = word_is(block->chase_type, "CHASE_TRACK_AIRPLANE") || word_is(block->type, "PLANE") ||
                 word_is(block->type, "AIRPLANE");
    bool turns = word_is(block->chase_type, "CHASE_PHYSICS") ? plane || word_is(block->type, "CAR")
                                                             : !word_is(block->chase_type, "CHASE_LOCATION");
    if (block->kind == BLOCK_CAMERA)
        text_print(script, "CAMERA (%d)\n", 1 + plane);
    else
        text_print(script, "INCLUDE (%d)\n", mover->id);
    if (mover->steers && turns)
        text_print(script, "STEER (%d)\n", 1 + plane);
}

/* Morfit leads an object by its origin, and an animator by its foot. */
static void print_following(Text *script, const Conversion *conversion, const Mover *mover)
{
    const Block *block = mover->block;
    double speed = block->speed.x * conversion->scale;
    print_triple(script, "OFFSET", point_add(frame_step(&conversion->fit, block->track_offset), mover->foot));
    text_print(script, "START\nFOLLOW (%d,%d)\nRESTART", block->track,
               fabs(speed) > 0 ? nearest_within(copysign(ceil(fabs(speed)), speed), -INT16_MAX, INT16_MAX)
                               : USUAL_SPEED);
}

static void print_chase(Text *script, const Conversion *conversion, const Mover *mover, const Mover *quarry)
{
    const Block *block = mover->block;
    bool flexible = word_is(block->chase_type, chase_types[0]);
    print_triple(
        script, "OFFSET",
        point_add(frame_step(&conversion->fit, block->chase_offset), point_sub(mover->foot, quarry->foot)));
    text_print(script, "START\nCHASE (%d,%d,%d)\nRESTART",
               flexible ? nearest_within(block->distance * conversion->scale, 0, AREA_SIZE) : 0,
               flexible ? nearest_within(100 * (1 - block->softness), 0, 99) : 0, quarry->id);
}

/* Morfit's friction is the part of the speed that is lost, and ours the rate at which it goes. */
static void print_drift(Text *script, const Conversion *conversion, const Block *block)
{
    double top_speed = block->top_speed * conversion->scale;
    bool stuck = block->friction >= 1;
    print_triple(script, "VELOCITY", point_scale(frame_step(&conversion->fit, block->speed), !stuck));
    print_triple(script, "ACCEL", point_scale(frame_step(&conversion->fit, block->force), !stuck));
    if (block->friction < 1 && block->friction != 0)
        text_print(script, "FRICTION (%d)\n",
                   nearest_within(-100 * log(1 - block->friction), -INT16_MAX, INT16_MAX));
    if (top_speed > 0 && top_speed < INT16_MAX)
        text_print(script, "TOPSPEED (%d)\n", nearest_within(top_speed, 1, INT16_MAX));
    text_print(script, "BOUNCE (%d)\nSTART\nDRIFT\nRESTART", nearest_within(100 * block->elasticity, 0, 100));
}

/* Returns an empty script for one that stays where it is. */
static Text script_of(const Conversion *conversion, const Mover *mover)
{
    const Mover *quarry = find_quarry(conversion, mover);
    Text script = { 0 };
    print_subject(&script, mover);
    if (mover->block->track)
        print_following(&script, conversion, mover);
    else if (quarry)
        print_chase(&script, conversion, mover, quarry);
    else if (word_is(mover->block->chase_type, "CHASE_PHYSICS"))
        print_drift(&script, conversion, mover->block);
    else
        ARRAY_FREE(&script);
    return script;
}

/* There is one view, so of the cameras only the one at the start is set going. */
void add_motion(Conversion *conversion)
{
    Area *area = conversion->area;
    for (int i = 0; i < conversion->design->tracks.count; i++)
        add_track(conversion, conversion->design->tracks.items[i]);
    ARRAY_EACH (const Mover, mover, &conversion->movers) {
        Text script = area->animators.count < MOST_CONDITIONS ? script_of(conversion, mover) : (Text){ 0 };
        conversion->losses[LOSS_MOTION] += block_moves(mover->block) && !script.items;
        if (!script.items)
            continue;
        Animator animator = { .id = area->animators.count + 1,
                              .fcl = script.items,
                              .autostart = mover->block->kind == BLOCK_DYNAMIC ||
                                           mover->id == conversion->model.world->start_entrance };
        word_copy(mover->block->name, animator.name, sizeof animator.name);
        ARRAY_PUSH(&area->animators, animator);
    }
}
