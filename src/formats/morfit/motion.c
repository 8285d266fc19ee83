/* A dynamic object that follows a track or chases another gets an animator, which the initial condition
 * starts. */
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

static const Dynamic *find_quarry(const Conversion *conversion, const Dynamic *chaser)
{
    bool chases = false;
    for (int i = 0; i < COUNT_OF(chase_types); i++)
        chases |= word_is(chaser->block->chase_type, chase_types[i]);
    for (int i = 0; chases && i < conversion->dynamics.count; i++) {
        const Dynamic *other = &conversion->dynamics.items[i];
        if (other != chaser && word_compare(other->block->name, chaser->block->quarry) == 0)
            return other;
    }
    return NULL;
}

/* Morfit leads an object by its origin, and an animator by its foot. */
static void print_start(Text *script, const Conversion *conversion, int32_t group, Point offset, Point foot)
{
    Point shift = point_add(frame_step(&conversion->fit, offset), foot);
    Vec3 whole = point_is_sound(shift) ? point_round(shift, -AREA_SIZE, AREA_SIZE) : vec3(0, 0, 0);
    text_print(script, "INCLUDE (%d)\nOFFSET (%d,%d,%d)\nSTART\n", group, whole.x, whole.y, whole.z);
}

/* Returns an empty script for an object that stays where it is. */
static Text script_of(const Conversion *conversion, const Dynamic *dynamic)
{
    const Block *block = dynamic->block;
    const Dynamic *quarry = find_quarry(conversion, dynamic);
    Text script = { 0 };
    if (block->track) {
        double speed = block->speed.x * conversion->scale;
        print_start(&script, conversion, dynamic->group, block->track_offset, dynamic->foot);
        text_print(&script, "FOLLOW (%d,%d)\nRESTART", block->track,
                   fabs(speed) > 0 ? nearest_within(copysign(ceil(fabs(speed)), speed), -INT16_MAX, INT16_MAX)
                                   : USUAL_SPEED);
    } else if (quarry) {
        bool flexible = word_is(block->chase_type, chase_types[0]);
        print_start(&script, conversion, dynamic->group, block->chase_offset,
                    point_sub(dynamic->foot, quarry->foot));
        text_print(&script, "CHASE (%d,%d,%d)\nRESTART",
                   flexible ? nearest_within(block->distance * conversion->scale, 0, AREA_SIZE) : 0,
                   flexible ? nearest_within(100 * (1 - block->softness), 0, 99) : 0, quarry->group);
    }
    return script;
}

void add_motion(Conversion *conversion)
{
    Area *area = conversion->area;
    for (int i = 0; i < conversion->design->tracks.count; i++)
        add_track(conversion, conversion->design->tracks.items[i]);
    Text start = { 0 };
    ARRAY_EACH (const Dynamic, dynamic, &conversion->dynamics) {
        Text script = area->animators.count < MOST_CONDITIONS ? script_of(conversion, dynamic) : (Text){ 0 };
        conversion->losses[LOSS_MOTION] += block_moves(dynamic->block) && !script.items;
        if (!script.items)
            continue;
        Animator animator = { .id = area->animators.count + 1, .fcl = script.items };
        word_copy(dynamic->block->name, animator.name, sizeof animator.name);
        ARRAY_PUSH(&area->animators, animator);
        text_print(&start, "STARTANIM (%d)\n", animator.id);
    }
    if (start.items) {
        ARRAY_PUSH(&conversion->world->conditions, (Condition){ start.items, .name = "Set things moving" });
        conversion->world->initial_condition = 1;
    }
}
