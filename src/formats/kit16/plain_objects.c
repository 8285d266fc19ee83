/* An instance of one shape becomes that shape, under the instance's number. One of several becomes a group of
 * that number, and its parts get numbers that nothing uses. */
#include "vrstudio/world/belongings.h"
#include "vrstudio/world/hull.h"
#include "writer.h"

typedef struct {
    Writer *writer;
    const Area *area;
    const Occupant *contents;
    Plains plains;
    Numbers free_ids;
    int ids_taken;
} Making;

static int count_parts(const Occupant *first, const Occupant *end)
{
    int count = 0;
    for (const Occupant *occupant = first; occupant < end; occupant++)
        count += is_part(occupant);
    return count;
}

bool becomes_group(const World *world, const Area *area, const Object *object)
{
    if (object->type != OBJECT_INSTANCE)
        return object->type == OBJECT_GROUP;
    int32_t index = (int32_t)(object - area->objects.items);
    Contents contents = contents_at(world, area, &(Numbers){ &index, 1, 1 });
    int parts = count_parts(contents.items, contents.items + contents.count);
    contents_free(&contents);
    return parts != 1;
}

/* Adds the shape as it stands; false if it had to be left unturned. */
static bool add_shape(Making *making, const Occupant *occupant, const Object *owner, int32_t id)
{
    Plain plain = { .object = *occupant->object, occupant->ref };
    bool square = occupant_squared(occupant, &plain.object);
    if (square && hull_is_needed(making->writer->world, occupant->object, occupant->turn) &&
        !hull_is_needed(making->writer->world, &plain.object, NULL))
        differ(making->writer->problems, occupant->ref,
               "In 1991 this turned shape is as solid as the box round it");
    plain.object.id = id;
    plain.object.moveable |= owner->moveable;
    plain.has_condition = owner == occupant->object && owner->fcl;
    plain.condition = (Given){ occupant->ref, id };
    plain.object.members = (Numbers){ 0 };
    ARRAY_PUSH(&making->plains, plain);
    return square;
}

static void add_group(Making *making, const Occupant *occupant, Numbers members)
{
    Plain plain = { .object = *occupant->object, occupant->ref };
    plain.object.type = OBJECT_GROUP;
    plain.object.members = members;
    ARRAY_PUSH(&making->plains, plain);
}

static bool add_parts(Making *making, const Occupant *instance, const Occupant *end)
{
    int count = count_parts(instance, end);
    bool alone = count == 1, square = true;
    Numbers members = { 0 };
    for (const Occupant *part = instance; part < end; part++) {
        if (!is_part(part))
            continue;
        int32_t id = instance->object->id;
        if (!alone) {
            id = making->ids_taken < making->free_ids.count ? making->free_ids.items[making->ids_taken++] : 0;
            ARRAY_PUSH(&members, id);
        }
        square &= add_shape(making, part, instance->object, id);
    }
    if (count)
        give_instance_conditions(making->writer, &(Showing){ making->contents, instance, end },
                                 &making->plains.items[making->plains.count - count], count);
    if (!alone)
        add_group(making, instance, members);
    return square;
}

/* The objects are written as they stand, which would leave their animators going the old way. */
static void check_moves_within(const Making *making, const Occupant *group)
{
    int32_t id = group->object->id;
    Belongings belongings = belongings_of(making->writer->world, group->ref.area, &(Numbers){ &id, 1, 1 });
    ARRAY_EACH (const Duty, duty, &belongings.duties)
        if (duty->directs && numbers_find(&duty->includes, id) < 0)
            refuse(making->writer->problems, group->ref,
                   "1991 cannot turn the moves of animator %d. Turn this with the Edit panel's TURN instead",
                   duty->animator);
    belongings_free(&belongings);
}

static void add_object(Making *making, const Occupant *first, const Occupant *end)
{
    const Object *object = first->object;
    if (object->type == OBJECT_GROUP) {
        Numbers members = { 0 };
        ARRAY_EACH (const int32_t, member, &object->members)
            ARRAY_PUSH(&members, *member);
        add_group(making, first, members);
        if (object_is_turned(object))
            check_moves_within(making, first);
    } else if (!(object->type == OBJECT_INSTANCE ? add_parts(making, first, end)
                                                 : add_shape(making, first, object, object->id))) {
        refuse(making->writer->problems, first->ref,
               "1991 turns objects only by quarters: 90, 180 or 270 degrees");
    }
}

/* Returns what a command reaches through a group, in the order in which it does. */
static Numbers reached_through(const Making *making, const Numbers *places, const Plain *group)
{
    bool *seen = memory_new((size_t)making->plains.count);
    Numbers reached = { 0 }, waiting = { 0 };
    ARRAY_PUSH(&waiting, group->object.id);
    while (waiting.count) {
        int32_t id = waiting.items[--waiting.count], place = places->items[id];
        const Plain *plain = place ? &making->plains.items[place - 1] : NULL;
        if (!plain || seen[place - 1])
            continue;
        seen[place - 1] = true;
        if (plain->object.type != OBJECT_GROUP)
            ARRAY_PUSH(&reached, id);
        for (int i = plain->object.members.count - 1; i >= 0; i--)
            ARRAY_PUSH(&waiting, plain->object.members.items[i]);
    }
    ARRAY_FREE(&waiting);
    free(seen);
    return reached;
}

/* Without nested_groups only an instance is looked into. */
static Numbers with_instances_opened(const Making *making, const Numbers *places, const Plain *group)
{
    Numbers listed = { 0 };
    ARRAY_EACH (const int32_t, id, &group->object.members) {
        const Plain *plain = places->items[*id] ? &making->plains.items[places->items[*id] - 1] : NULL;
        if (!plain || plain->object.type != OBJECT_GROUP ||
            making->area->objects.items[plain->ref.index].type != OBJECT_INSTANCE) {
            ARRAY_PUSH(&listed, *id);
            continue;
        }
        ARRAY_EACH (const int32_t, part, &plain->object.members)
            ARRAY_PUSH(&listed, *part);
    }
    return listed;
}

/* The runner does not look into a group within a group. An empty one would stop a script, so none is emptied.
 * Once the members alone would fill a file, the world is refused whatever the rest come to. */
static void open_groups(Making *making)
{
    Numbers places = { 0 };
    ARRAY_RESIZE(&places, MOST_ID + 1);
    for (int i = 0; i < making->plains.count; i++)
        places.items[making->plains.items[i].object.id] = i + 1;
    int listed = 0;
    ARRAY_EACH (Plain, group, &making->plains) {
        if (!group->object.members.count || listed > INT16_MAX)
            continue;
        Numbers members = (making->writer->world->nested_groups ? reached_through : with_instances_opened)(
            making, &places, group);
        listed += members.count + HEAD / 2;
        if (members.count)
            memory_swap(&members, &group->object.members, sizeof members);
        ARRAY_FREE(&members);
    }
    ARRAY_EACH (const Plain, group, &making->plains)
        if (group->object.fcl && making->area->objects.items[group->ref.index].type == OBJECT_GROUP)
            share_condition(making->writer, &making->plains, &places, group);
    ARRAY_FREE(&places);
}

Plains plain_objects(Writer *writer, const Area *area)
{
    const World *world = writer->world;
    Contents contents = area_contents(world, area);
    while (contents.count && contents.items[contents.count - 1].ref.area != area->id)
        contents.count--; /* the globals */
    if (!contents.count) {
        contents_free(&contents);
        return (Plains){ 0 };
    }
    const Occupant *end = contents.items + contents.count;
    int parts = count_parts(contents.items, end);
    Making making = { writer, area, .contents = contents.items };
    if (parts)
        making.free_ids = references_free_numbers(world, RECORD_OBJECT, area->id, parts, NULL);
    for (const Occupant *first = contents.items, *next = first; first < end; first = next) {
        while (next < end && next->ref.index == first->ref.index)
            next++;
        add_object(&making, first, next);
    }
    open_groups(&making);
    ARRAY_FREE(&making.free_ids);
    contents_free(&contents);
    return making.plains;
}

void plains_free(Plains *plains)
{
    ARRAY_EACH (Plain, plain, plains)
        ARRAY_FREE(&plain->object.members);
    ARRAY_FREE(plains);
}
