/* Cut and paste as a move. The world may be changed in any way between the two, so a cutout holds numbers
 * and texts, and on the way back trusts only what it finds again. */
#include "conditions.h"
#include "followers.h"
#include "frames.h"
#include "insert.h"
#include "remove.h"
#include "stand_ins.h"
#include "take_parts.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

/* A group that listed some of the objects, or an area that showed them as globals. */
typedef struct {
    Referent holder;
    Numbers ids; /* its whole list then */
} Listing;

/* A turned group that stayed, and its turn then. */
typedef struct {
    int32_t id;
    Vec3 rot;
} Turner;

struct Cutout {
    World piece;
    Numbers places[RECORD_KIND_COUNT]; /* see Insertion */
    ARRAY(Listing) listings;
    World unframed; /* if there are turners: the parts alone, as they were within those */
    ARRAY(Turner) turners;
    Numbers procedures; /* the ids of those that only the parts call */
    Followers followers;
    StandIns stand_ins;
};

static void note_listing(Cutout *cutout, const Belongings *belongings, Referent holder, const Numbers *ids)
{
    bool lists_any = false;
    ARRAY_EACH (const int32_t, id, ids)
        lists_any |= belongings_have(belongings, RECORD_OBJECT, *id);
    if (!lists_any)
        return;
    Listing listing = { .holder = holder };
    ARRAY_EACH (const int32_t, id, ids)
        ARRAY_PUSH(&listing.ids, *id);
    ARRAY_PUSH(&cutout->listings, listing);
}

static void note_listings(Cutout *cutout, const Belongings *belongings)
{
    const World *world = belongings->world;
    ARRAY_EACH (const Object, group, &world_area(world, belongings->area)->objects)
        if (!belongings_have(belongings, RECORD_OBJECT, group->id))
            note_listing(cutout, belongings, (Referent){ RECORD_OBJECT, belongings->area, group->id },
                         &group->members);
    for (int i = 0; i < world->areas.count && belongings->area == GLOBALS_AREA; i++)
        note_listing(cutout, belongings, (Referent){ RECORD_AREA, 0, world->areas.items[i].id },
                     &world->areas.items[i].globals);
}

static void note_turners(Cutout *cutout, const Belongings *belongings)
{
    const Area *area = world_area(belongings->world, belongings->area);
    Numbers parents = group_parents(area), indices = turners_left(belongings, area, &parents);
    ARRAY_EACH (const int32_t, index, &indices)
        ARRAY_PUSH(&cutout->turners,
                   (Turner){ area->objects.items[*index].id, area->objects.items[*index].rot });
    if (indices.count)
        cutout->unframed = take_parts(belongings);
    ARRAY_FREE(&indices);
    ARRAY_FREE(&parents);
}

/* The piece's lists are in the order of the world's. Its only objects that were not there are the frames. */
static void note_places(Cutout *cutout, const Belongings *belongings, const RecordRefs *refs)
{
    const Area *area = cutout->piece.areas.items;
    const RecordRef *next = refs->items;
    for (const RecordKind *kind = part_kinds; kind < part_kinds + COUNT_OF(part_kinds); kind++) {
        const Field *list = ref_list(*kind);
        for (int i = 0; i < field_array(list, area).count; i++) {
            bool belongs =
                belongings_have(belongings, *kind, record_id(list->type, field_item(list, area, i)));
            ARRAY_PUSH(&cutout->places[*kind], belongs                  ? next++->index
                                               : *kind == RECORD_OBJECT ? INT32_MAX
                                                                        : STAYED);
        }
    }
}

static void remove_parts(Edit *edit, Cutout *cutout, int32_t area, const RecordRefs *refs)
{
    Numbers objects = { 0 };
    ARRAY_EACH (const RecordRef, ref, refs)
        if (ref->kind == RECORD_OBJECT)
            ARRAY_PUSH(&objects, ref->index);
    cutout->stand_ins = stand_ins_make(edit, area, &objects);
    for (int i = refs->count - 1; i >= objects.count; i--)
        edit_remove(edit, refs->items[i]);
    objects_lift(edit, area, &objects);
    stand_ins_settle(&cutout->stand_ins, edit->world, refs);
    ARRAY_FREE(&objects);
}

Cutout *cutout_take(Edit *edit, int32_t area_id, const Numbers *ids)
{
    const World *world = edit->world;
    Belongings belongings = belongings_of(world, area_id, ids);
    RecordRefs refs = belongings_refs(&belongings);
    Cutout *cutout = memory_new(sizeof *cutout);
    cutout->piece = piece_extract(world, area_id, ids);
    cutout->followers = followers_of(&belongings);
    note_places(cutout, &belongings, &refs);
    note_listings(cutout, &belongings);
    note_turners(cutout, &belongings);
    ARRAY_EACH (const Procedure, procedure, &world->procedures)
        if (belongings_have(&belongings, RECORD_PROCEDURE, procedure->id))
            ARRAY_PUSH(&cutout->procedures, procedure->id);
    belongings_free(&belongings);
    remove_parts(edit, cutout, area_id, &refs);
    ARRAY_FREE(&refs);
    return cutout;
}

bool cutout_rejoins_turned(const Cutout *cutout, const World *world, int32_t area)
{
    bool unchanged = cutout->turners.count && area == cutout->piece.areas.items->id;
    ARRAY_EACH (const Turner, turner, &cutout->turners) {
        const Object *group = unchanged ? area_object(world_area(world, area), turner->id) : NULL;
        unchanged = group && group->type == OBJECT_GROUP && vec3_equal(group->rot, turner->rot);
    }
    return unchanged;
}

static void rejoin(const Insertion *insertion, const Listing *listing)
{
    Referent holder = listing->holder;
    RecordRef ref = ref_find(insertion->edit->world, holder.kind, holder.area, holder.number);
    const void *record = ref_record(insertion->edit->world, ref);
    if (!record || (holder.kind == RECORD_OBJECT && ((const Object *)record)->type != OBJECT_GROUP))
        return;
    void *changed = edit_change(insertion->edit, ref);
    Numbers *ids = holder.kind == RECORD_OBJECT ? &((Object *)changed)->members : &((Area *)changed)->globals;
    for (int i = 0; i < listing->ids.count; i++) {
        int32_t id = fresh_number(insertion, RECORD_OBJECT, listing->ids.items[i]);
        int place = min32(i, ids->count);
        if (id)
            ARRAY_INSERT(ids, place, id);
    }
}

/* Whether the reference, which is not in a script, waits for one of the parts. */
static bool awaits_part(Insertion *insertion, Referent to)
{
    return ref_in_area(to.kind) && to.area == insertion->source->id && binder_finds(&insertion->there, to) &&
           !binder_finds(&insertion->here, to);
}

/* An instance stays where it was, though its source is put somewhere else. */
static void follow_outside_scripts(const Insertion *insertion, const Reference *reference)
{
    Edit *edit = insertion->edit;
    int32_t area = insertion->placing.area,
            number = renumbered(insertion, reference->to.kind, reference->to.number);
    if (reference->from.kind == RECORD_OBJECT) {
        Object *instance = edit_change(edit, reference->from);
        instance_point(instance, reference->from.area, area, number);
        instance->move = vec3_sub(instance->move, insertion->placing.offset);
        pivot_offset(instance, insertion->placing.offset);
    } else if (reference->from.kind == RECORD_INSTRUMENT) {
        Instrument *lens = edit_change(edit, reference->from);
        lens->area = area;
        lens->entrance = number;
    } else {
        World *world = edit_change(edit, reference->from);
        world->start_area = area;
        world->start_entrance = number;
    }
}

/* Adds those of instances, lenses and the start. The `from` of an instance has its id
 * in place of its index, which is about to change. */
static void add_waiting(Insertion *insertion, References *waiting)
{
    const World *world = insertion->edit->world;
    References all = references_outside_scripts(world);
    ARRAY_EACH (Reference, reference, &all) {
        const Object *object =
            reference->from.kind == RECORD_OBJECT ? ref_record(world, reference->from) : NULL;
        if (!(object ? object->type == OBJECT_INSTANCE : reference->to.kind == RECORD_ENTRANCE) ||
            !awaits_part(insertion, reference->to))
            continue;
        reference->from.index = object ? object->id : reference->from.index;
        ARRAY_PUSH(waiting, *reference);
    }
    ARRAY_FREE(&all);
}

static void offset_procedures(const Insertion *insertion, const Numbers *ids)
{
    const World *world = insertion->edit->world;
    ARRAY_EACH (const int32_t, id, ids) {
        RecordRef ref = ref_find(world, RECORD_PROCEDURE, 0, *id);
        char *text = script_offset(world, script_text(world, ref), insertion->placing.offset);
        if (text)
            script_store(insertion->edit, ref, text);
        free(text);
    }
}

static void warn_of_split_animators(const Insertion *insertion, Problems *lost)
{
    for (int i = 0; i < insertion->source->animators.count; i++) {
        const Animator *animator = &insertion->source->animators.items[i];
        if (insertion->places[RECORD_ANIMATOR].items[i] != STAYED || animator->autostart)
            continue;
        Text text = { 0 };
        text_print(&text,
                   "Animator %d of area %d moves other objects too, so this is a copy. What starts that one "
                   "may need to start this",
                   animator->id, insertion->source->id);
        RecordRef copy = ref_find(insertion->edit->world, RECORD_ANIMATOR, insertion->placing.area,
                                  fresh_number(insertion, RECORD_ANIMATOR, animator->id));
        ARRAY_PUSH(lost, (Problem){ PROBLEM_WARNING, copy, .text = text.items });
    }
}

static void settle(Insertion *insertion, const Cutout *cutout, bool framed, References *waiting,
                   Problems *lost)
{
    ARRAY_EACH (Reference, reference, waiting) {
        RecordRef *from = &reference->from;
        if (from->kind == RECORD_OBJECT)
            *from = ref_find(insertion->edit->world, RECORD_OBJECT, from->area, from->index);
        follow_outside_scripts(insertion, reference);
    }
    offset_procedures(insertion, &cutout->procedures);
    if (insertion_returns(insertion)) {
        for (int i = 0; !framed && i < cutout->listings.count; i++)
            rejoin(insertion, &cutout->listings.items[i]);
    } else {
        put_conditions(insertion);
        warn_of_split_animators(insertion, lost);
    }
}

bool cutout_put(Edit *edit, const Cutout *cutout, Placing placing, Numbers *added, Problems *lost, Error *err)
{
    const World *piece = &cutout->piece;
    World parts = world_blank(); /* all else has stayed in the world */
    parts.edition = piece->edition;
    parts.nested_groups = edit->world->nested_groups;
    Area area = *piece->areas.items;
    bool rejoins =
        vec3_equal(placing.offset, vec3(0, 0, 0)) && cutout_rejoins_turned(cutout, edit->world, placing.area);
    bool framed = cutout->turners.count && !rejoins;
    if (rejoins)
        area.objects = cutout->unframed.areas.items->objects;
    parts.areas = piece->areas;
    parts.areas.items = &area;
    parts.pictures = piece->pictures;
    parts.palette = piece->palette;
    parts.patterns = piece->patterns;
    References waiting = stand_ins_dismiss(edit, &cutout->stand_ins, placing.area, framed);
    Insertion insertion = insertion_new(edit, &parts, placing, cutout->places);
    Readings readings = followers_read(&cutout->followers, &insertion);
    add_waiting(&insertion, &waiting);
    bool good = put_piece(&insertion, added, err);
    if (good) {
        followers_follow(&readings, &insertion, lost);
        settle(&insertion, cutout, framed, &waiting, lost);
        edit->keeps_meanings = true;
    }
    ARRAY_FREE(&waiting);
    readings_free(&readings);
    insertion_free(&insertion);
    return good;
}

bool cutout_left_copies(const Cutout *cutout)
{
    return cutout->stand_ins.copies.count > 0;
}

void cutout_free(Cutout *cutout)
{
    if (!cutout)
        return;
    world_free(&cutout->piece);
    world_free(&cutout->unframed);
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++)
        ARRAY_FREE(&cutout->places[kind]);
    ARRAY_EACH (Listing, listing, &cutout->listings)
        ARRAY_FREE(&listing->ids);
    ARRAY_FREE(&cutout->listings);
    ARRAY_FREE(&cutout->turners);
    ARRAY_FREE(&cutout->procedures);
    followers_free(&cutout->followers);
    stand_ins_free(&cutout->stand_ins);
    free(cutout);
}
