#include "shelf.h"

#include "frames.h"
#include "insert.h"
#include "take_parts.h"

#include "vrstudio/world/entrances.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/standing.h"

/* An instance, and what must be copied for it: its source, or a turned group that that is in. */
typedef struct {
    RecordRef instance;
    int32_t area, source, root;
} Need;

typedef ARRAY(Need) Needs;

/* Returns the index of the furthest group that turns the source and not the instance, or else the source's.
 */
static int root_of(const Area *area, const Numbers *parents, RecordRef instance, int source)
{
    int root = source;
    for (int at = parents->items[source]; at != NO_GROUP; at = parents->items[at])
        if (object_is_turned(&area->objects.items[at]) &&
            (instance.area != area->id || !descends_from(parents, instance.index, at)))
            root = at;
    return root;
}

static Needs needs_of(const World *world, const References *instances)
{
    Needs needs = { 0 };
    Numbers parents[GLOBALS_AREA + 1] = { 0 };
    ARRAY_EACH (const Reference, reference, instances) {
        RecordRef instance = reference->from;
        RecordRef source = instance_source(world, instance.area, ref_record(world, instance));
        if (source.index < 0)
            continue;
        const Area *area = world_area(world, source.area);
        if (!parents[area->id].count)
            parents[area->id] = group_parents(area);
        int root = root_of(area, &parents[area->id], instance, source.index);
        ARRAY_PUSH(&needs,
                   (Need){ instance, area->id, ref_number(world, source), area->objects.items[root].id });
    }
    for (int area = 0; area <= GLOBALS_AREA; area++)
        ARRAY_FREE(&parents[area]);
    return needs;
}

void shelf_make(Edit *edit, int32_t shelf)
{
    if (world_area(edit->world, shelf))
        return;
    Area area;
    record_init(&area_record, &area);
    area.id = shelf;
    string_fit(area.name, sizeof area.name, "Globals");
    edit_add(edit, RECORD_AREA, 0, &area);
}

/* Tracks and entrances have been through the turns of the groups that the copy leaves behind. */
static void unturn_places(const Affine *outer, Area *into)
{
    Affine back = affine_inverse(outer);
    ARRAY_EACH (Track, track, &into->tracks)
        for (int i = 0; i < track_point_count(track); i++)
            track_set_point(track, i, affine_apply(&back, track_point(track, i), 1));
    ARRAY_EACH (Entrance, entrance, &into->entrances)
        entrance_turn(entrance, &back);
}

static World take_root(const World *world, Need need)
{
    Belongings belongings = belongings_of(world, need.area, &(Numbers){ &need.root, 1, 1 });
    World piece = take_parts(&belongings);
    piece.nested_groups = world->nested_groups;
    Standings *standings = standings_new(world);
    Standing root = standing_of(standings, world_area(world, need.area),
                                ref_find(world, RECORD_OBJECT, need.area, need.root).index);
    standings_free(standings);
    take_frames_within(&belongings, ref_find(world, RECORD_OBJECT, need.area, need.root).index, &piece);
    take_tracks(world, &piece);
    unturn_places(&root.outer, piece.areas.items);
    belongings_free(&belongings);
    return piece;
}

/* Meets the first need and all that have its root, and strikes them off. */
static bool shelve_root(Edit *edit, int32_t shelf, Needs *needs, Error *err)
{
    Need first = *needs->items;
    World piece = take_root(edit->world, first);
    Insertion insertion = insertion_new(edit, &piece, (Placing){ .area = shelf }, NULL);
    insertion.theirs = insertion.ours; /* it is seen in the colours of the instance's area */
    bool good = put_piece(&insertion, NULL, err);
    int left = 0;
    ARRAY_EACH (const Need, need, needs) {
        if (need->area != first.area || need->root != first.root)
            needs->items[left++] = *need;
        else if (good)
            instance_point(edit_change(edit, need->instance), need->instance.area, shelf,
                           fresh_number(&insertion, RECORD_OBJECT, need->source));
    }
    needs->count = left;
    insertion_free(&insertion);
    world_free(&piece);
    return good;
}

bool shelve_sources(Edit *edit, int32_t shelf, const References *instances, Error *err)
{
    Needs needs = needs_of(edit->world, instances);
    bool good = true;
    if (needs.count)
        shelf_make(edit, shelf);
    while (good && needs.count)
        good = shelve_root(edit, shelf, &needs, err);
    ARRAY_FREE(&needs);
    return good;
}

World piece_side(const World *piece, int index)
{
    World side = *piece;
    side.areas.items += index;
    side.areas.count = 1;
    side.start_area = side.areas.items->id;
    if (index)
        side.initial_condition = side.conditions.count = 0;
    side.procedures.items = NULL;
    ARRAY_FREE(&side.procedures);
    for (int taken = -1; taken < side.procedures.count;) {
        taken = side.procedures.count;
        take_referred(piece, RECORD_PROCEDURE, &side);
    }
    return side;
}

void piece_side_free(World *side)
{
    ARRAY_EACH (Procedure, procedure, &side->procedures)
        record_free(ref_type(RECORD_PROCEDURE), procedure);
    ARRAY_FREE(&side->procedures);
}
