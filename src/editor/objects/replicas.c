/* Taking a piece and putting it in cost as much as the world is large, so each piece holds as much as it can.
 * A source is copied once; then all the copies so far are copied together, which doubles them each round. */
#include "replicas.h"

#include "vrstudio/world/belongings.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/references.h"

static const RecordKind list_kinds[REPLICA_LISTS] = { RECORD_OBJECT, RECORD_TRACK, RECORD_ENTRANCE };

/* What is to be copied as one piece. Until then the replicas' lists have the indices of their models. */
typedef struct {
    int32_t from; /* the models' area */
    ARRAY(Replica *) replicas;
} Batch;

static void push_all(Numbers *to, const Numbers *from)
{
    ARRAY_EACH (const int32_t, number, from)
        ARRAY_PUSH(to, *number);
}

/* The piece's records of one list have been added from index `first` on. */
static void point_at_copies(const World *world, const World *piece, const Batch *batch, int list, int first)
{
    RecordRef ref = { list_kinds[list], batch->from, 0 };
    int32_t *places = memory_new(sizeof(int32_t[MOST_ID + 1])); /* by id: its copy's index, plus 1 */
    for (; ref.index < ref_count(piece, ref.kind, ref.area); ref.index++)
        places[ref_number(piece, ref)] = first + ref.index + 1;
    ARRAY_EACH (Replica *const, replica, &batch->replicas) {
        Numbers *parts = &(*replica)->parts[list];
        int kept = 0;
        ARRAY_EACH (const int32_t, model, parts) {
            ref.index = *model;
            if (places[ref_number(world, ref)])
                parts->items[kept++] = places[ref_number(world, ref)] - 1;
        }
        parts->count = kept;
    }
    free(places);
}

static bool names_any(const Belongings *belongings, const Animator *animator)
{
    RecordRef ref = { RECORD_ANIMATOR, belongings->area, 0 };
    References references = references_in_script(belongings->world, ref, animator->fcl);
    bool any = false;
    ARRAY_EACH (const Reference, reference, &references)
        any |= reference->to.kind == RECORD_OBJECT && reference->to.area == belongings->area &&
               belongings_have(belongings, RECORD_OBJECT, reference->to.number);
    ARRAY_FREE(&references);
    return any;
}

/* An animator that moves a group round the source does not move its instances, so the piece is taken from a
 * view of the world that lacks it. */
static World extract_as_shown(const World *world, int32_t from, const Numbers *ids)
{
    Belongings belongings = belongings_of(world, from, ids);
    const Area *whole = world_area(world, from);
    World view = *world;
    view.areas.items = memory_copy(world->areas.items, (size_t)world->areas.count * sizeof(Area));
    Area *area = &view.areas.items[whole - world->areas.items];
    area->animators.items = NULL;
    ARRAY_FREE(&area->animators);
    ARRAY_EACH (const Animator, animator, &whole->animators)
        if (numbers_find(&belongings.shared_animators, animator->id) < 0 || names_any(&belongings, animator))
            ARRAY_PUSH(&area->animators, *animator);
    World piece = piece_extract(&view, from, ids);
    ARRAY_FREE(&area->animators);
    free(view.areas.items);
    belongings_free(&belongings);
    return piece;
}

/* One that is alone has all that the piece brings, with the groups that keep its source's turn. */
static bool copy_batch(Edit *edit, int32_t area, Batch *batch, Error *err)
{
    if (!batch->replicas.count)
        return true;
    const World *world = edit->world;
    Numbers ids = { 0 };
    ARRAY_EACH (Replica *const, replica, &batch->replicas)
        ARRAY_EACH (const int32_t, index, &(*replica)->parts[REPLICA_OBJECTS])
            ARRAY_PUSH(&ids, ref_number(world, (RecordRef){ RECORD_OBJECT, batch->from, *index }));
    int firsts[REPLICA_LISTS];
    for (int list = 0; list < REPLICA_LISTS; list++)
        firsts[list] = ref_count(world, list_kinds[list], area);
    World piece = extract_as_shown(world, batch->from, &ids);
    bool good = piece_insert(edit, &piece, (Placing){ .area = area }, NULL, err);
    for (int list = 0; good && list < REPLICA_LISTS; list++) {
        if (batch->replicas.count > 1) {
            point_at_copies(world, &piece, batch, list, firsts[list]);
            continue;
        }
        Numbers *parts = &batch->replicas.items[0]->parts[list];
        parts->count = 0;
        for (int i = firsts[list]; i < ref_count(world, list_kinds[list], area); i++)
            ARRAY_PUSH(parts, i);
    }
    world_free(&piece);
    ARRAY_FREE(&ids);
    ARRAY_FREE(&batch->replicas);
    return good;
}

static int compare_sources(const Replica *a, const Replica *b)
{
    return a->source.area != b->source.area ? a->source.area - b->source.area
                                            : a->source.index - b->source.index;
}

static int compare_replicas(const void *first, const void *second)
{
    const Replica *a = first, *b = second;
    return compare_sources(a, b) ? compare_sources(a, b) : a->instance - b->instance;
}

/* Returns, by id, whether an entrance goes with each object or an animator may move it. The caller frees it.
 */
static bool *find_busy(const World *world, const Area *area)
{
    bool *busy = memory_new(sizeof(bool[MOST_ID + 1]));
    Numbers ids = { 0 }, included = { 0 };
    ARRAY_EACH (const Object, object, &area->objects)
        ARRAY_PUSH(&ids, object->id);
    Belongings belongings = belongings_of(world, area->id, &ids);
    ARRAY_EACH (const Duty, duty, &belongings.duties)
        push_all(&included, &duty->includes);
    Numbers indices = group_expand(area, belongings.shared_animators.count ? &ids : &included);
    ARRAY_EACH (const int32_t, index, &indices)
        busy[area->objects.items[*index].id] = true;
    ARRAY_EACH (const Entrance, entrance, &area->entrances)
        busy[entrance->with] = true;
    belongings_free(&belongings);
    ARRAY_FREE(&indices);
    ARRAY_FREE(&included);
    ARRAY_FREE(&ids);
    return busy;
}

/* Whether a source brings nothing along, not even a group for its turn, and refers to nothing. Others can
 * then be in the same piece. */
static bool is_inert(const Area *area, const Numbers *parents, int source, const Numbers *parts,
                     const bool *busy)
{
    bool inert = true;
    for (int at = parents->items[source]; at != NO_GROUP; at = parents->items[at])
        inert &= !object_is_turned(&area->objects.items[at]);
    ARRAY_EACH (const int32_t, index, parts) {
        const Object *object = &area->objects.items[*index];
        int at = *index;
        while (at != NO_GROUP && at != source)
            at = parents->items[at];
        inert &= at == source && !object->fcl && object->type != OBJECT_INSTANCE && !busy[object->id];
    }
    return inert;
}

/* Makes the first replica of each source in one area. */
static bool copy_sources(Edit *edit, int32_t area, const Area *from, Replicas *replicas, Error *err)
{
    Batch together = { .from = from->id };
    ARRAY(Replica *) apart = { 0 };
    GroupWalk *walk = group_walk_new(from);
    Numbers parents = group_parents(from);
    bool *busy = find_busy(edit->world, from);
    ARRAY_EACH (Replica, replica, replicas) {
        if (replica->source.area != from->id ||
            (replica > replicas->items && !compare_sources(replica, replica - 1)))
            continue;
        Numbers *objects = &replica->parts[REPLICA_OBJECTS];
        *objects = group_walk_within(walk, ref_number(edit->world, replica->source));
        if (!is_inert(from, &parents, replica->source.index, objects, busy)) {
            ARRAY_PUSH(&apart, replica);
            continue;
        }
        ARRAY_PUSH(&together.replicas, replica);
        ARRAY_EACH (const int32_t, index, objects)
            busy[from->objects.items[*index].id] = true;
    }
    free(busy);
    ARRAY_FREE(&parents);
    group_walk_free(walk);
    bool good = copy_batch(edit, area, &together, err);
    for (int i = 0; good && i < apart.count; i++) {
        ARRAY_PUSH(&together.replicas, apart.items[i]);
        good = copy_batch(edit, area, &together, err);
    }
    ARRAY_FREE(&apart);
    return good;
}

/* Each source has `made` replicas, or all that it needs. */
static bool double_copies(Edit *edit, int32_t area, Replicas *replicas, int made, Error *err)
{
    Batch batch = { .from = area };
    for (int i = 0, rank = 0; i < replicas->count; i++) {
        Replica *replica = &replicas->items[i];
        rank = i > 0 && !compare_sources(replica, replica - 1) ? rank + 1 : 0;
        if (rank < made || rank >= 2 * made)
            continue;
        for (int list = 0; list < REPLICA_LISTS; list++)
            push_all(&replica->parts[list], &replica[-made].parts[list]);
        ARRAY_PUSH(&batch.replicas, replica);
    }
    return copy_batch(edit, area, &batch, err);
}

bool replicas_make(Edit *edit, int32_t area, Replicas *replicas, Error *err)
{
    qsort(replicas->items, (size_t)replicas->count, sizeof(Replica), compare_replicas);
    bool good = true;
    for (int i = 0; good && i < replicas->count; i++) {
        int32_t from = replicas->items[i].source.area;
        if (i == 0 || from != replicas->items[i - 1].source.area)
            good = copy_sources(edit, area, world_area(edit->world, from), replicas, err);
    }
    for (int made = 1; good && made < replicas->count; made *= 2)
        good = double_copies(edit, area, replicas, made, err);
    return good;
}

void replicas_free(Replicas *replicas)
{
    ARRAY_EACH (Replica, replica, replicas)
        for (int list = 0; list < REPLICA_LISTS; list++)
            ARRAY_FREE(&replica->parts[list]);
    ARRAY_FREE(replicas);
}
