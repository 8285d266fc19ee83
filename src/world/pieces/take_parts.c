#include "take_parts.h"

#include "../scripts/binder.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

typedef struct {
    const Belongings *belongings;
    Binder binder;
    ObjectIndex index;
} Confiner;

static bool is_taken(const Belongings *belongings, int32_t id)
{
    return belongings_have(belongings, RECORD_OBJECT, id);
}

static void take_object(const Belongings *belongings, const Object *object, Area *into)
{
    Object copy;
    record_copy(&object_record, &copy, object);
    copy.members.count = 0;
    ARRAY_EACH (const int32_t, member, &object->members)
        if (is_taken(belongings, *member))
            ARRAY_PUSH(&copy.members, *member);
    ARRAY_PUSH(&into->objects, copy);
}

/* Writes an INCLUDE or REMOVE again for each taken member of what it names. */
static void write_for_members(const Confiner *confiner, const Mention *mention, Text *out)
{
    const Object *group = object_index_find(&confiner->index, mention->to.number);
    Numbers members = { 0 };
    for (int i = 0; group && i < group->members.count; i++)
        ARRAY_PUSH(&members, group->members.items[i]);
    if (members.count && confiner->binder.world->nested_groups)
        group_relist(confiner->index.area, false, &members);
    const char *space = "";
    ARRAY_EACH (const int32_t, id, &members) {
        if (is_taken(confiner->belongings, *id)) {
            text_print(out, "%s%s (%d)", space, mention->instruction->command->name, *id);
            space = " ";
        }
    }
    ARRAY_FREE(&members);
}

/* Rewrites an animator or procedure so that it leaves alone the objects that stay behind. */
static void confine(const Belongings *belongings, RecordKind kind, void *record)
{
    const World *world = belongings->world;
    Confiner confiner = { belongings,
                          { .world = world },
                          object_index_new(world_area(world, belongings->area)) };
    char **fcl = field_member(field_find(ref_type(kind), "fcl"), record);
    binder_bind(&confiner.binder, (RecordRef){ kind, belongings->area, 0 }, *fcl, NULL);
    Text text = { 0 };
    int copied = 0;
    ARRAY_EACH (const Mention, mention, &confiner.binder.mentions) {
        CommandRole role = fcl_role(mention->instruction);
        if ((role != ROLE_INCLUDE && role != ROLE_REMOVE) || mention->to.kind != RECORD_OBJECT ||
            is_taken(belongings, mention->to.number))
            continue;
        FclSpan span = mention->instruction->span;
        text_append(&text, *fcl + copied, (size_t)(span.offset - copied));
        write_for_members(&confiner, mention, &text);
        copied = span.offset + span.length;
    }
    text_print(&text, "%s", confiner.binder.text + copied);
    string_replace(fcl, text.items);
    record_tidy(ref_type(kind), record);
    ARRAY_FREE(&text);
    object_index_free(&confiner.index);
    binder_free(&confiner.binder);
}

References references_so_far(const World *world, const World *piece)
{
    References references = references_outside_scripts(piece);
    Binder binder = { .world = world };
    ScriptTexts scripts = world_scripts(piece);
    ARRAY_EACH (const ScriptText, script, &scripts)
        references_add_script(&binder, *script, &references);
    ARRAY_FREE(&scripts);
    binder_free(&binder);
    return references;
}

void take_referred(const World *world, RecordKind kind, World *piece)
{
    const Field *list = ref_list(kind);
    References references = ref_count(world, kind, 0) ? references_so_far(world, piece) : (References){ 0 };
    for (int i = 0; i < ref_count(world, kind, 0); i++) {
        const void *record = field_item(list, world, i);
        bool used = false;
        ARRAY_EACH (const Reference, reference, &references)
            used =
                used || reference_may_mean(reference, (Referent){ kind, 0, record_id(list->type, record) });
        if (used && ref_find(piece, kind, 0, record_id(list->type, record)).index < 0)
            record_copy(list->type, field_add_item(list, piece), record);
    }
    ARRAY_FREE(&references);
}

void take_tracks(const World *world, World *piece)
{
    ARRAY_EACH (Area, into, &piece->areas) {
        const Area *area = world_area(world, into->id);
        References references = area->tracks.count ? references_so_far(world, piece) : (References){ 0 };
        ARRAY_EACH (const Track, track, &area->tracks) {
            bool followed = false;
            ARRAY_EACH (const Reference, reference, &references)
                followed |= reference_may_mean(reference, (Referent){ RECORD_TRACK, area->id, track->id });
            if (followed)
                record_copy(&track_record, field_add_item(ref_list(RECORD_TRACK), into), track);
        }
        ARRAY_FREE(&references);
    }
}

/* Each round takes those that the last round's call. */
void take_procedures(const Belongings *belongings, World *piece)
{
    for (int taken = -1; taken < piece->procedures.count;) {
        taken = piece->procedures.count;
        take_referred(belongings->world, RECORD_PROCEDURE, piece);
        for (int i = taken; belongings->shared_animators.count && i < piece->procedures.count; i++)
            confine(belongings, RECORD_PROCEDURE, &piece->procedures.items[i]);
    }
}

static void take_animators(const Belongings *belongings, const Area *area, Area *into)
{
    ARRAY_EACH (const Animator, whole, &area->animators) {
        bool shared = numbers_find(&belongings->shared_animators, whole->id) >= 0;
        if (!shared && !belongings_have(belongings, RECORD_ANIMATOR, whole->id))
            continue;
        Animator *animator = field_add_item(ref_list(RECORD_ANIMATOR), into);
        record_copy(&animator_record, animator, whole);
        if (shared)
            confine(belongings, RECORD_ANIMATOR, animator);
    }
}

World take_parts(const Belongings *belongings)
{
    const World *world = belongings->world;
    const Area *area = world_area(world, belongings->area);
    World piece = world_blank();
    piece.edition = world->edition;
    piece.view = world_edition(world)->screen;
    Area *into = field_add_item(ref_list(RECORD_AREA), &piece);
    piece.start_area = into->id = area->id;
    if (world_language(world)->expressions) /* for VIS (door,yard) */
        string_fit(into->name, sizeof into->name, area->name);
    ARRAY_EACH (const Object, object, &area->objects)
        if (is_taken(belongings, object->id))
            take_object(belongings, object, into);
    ARRAY_EACH (const Entrance, entrance, &area->entrances)
        if (belongings_have(belongings, RECORD_ENTRANCE, entrance->id))
            record_copy(&entrance_record, field_add_item(ref_list(RECORD_ENTRANCE), into), entrance);
    take_animators(belongings, area, into);
    take_procedures(belongings, &piece);
    return piece;
}
