/* The animators are judged first. Every track and procedure that is then within reach is marked, and those
 * that something else uses too are struck off again. */
#include "vrstudio/world/belongings.h"

#include "../scripts/binder.h"
#include "parts.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/group.h"

enum { MOVES_OURS = 1, MOVES_OTHERS = 2 };
enum { PLAYERS_X = 0, PLAYERS_Z = 2 }; /* variables */

/* What one script does by itself. */
typedef struct {
    bool known;
    int moves;
    Duty duty;
} Summary;

typedef struct {
    Belongings *belongings;
    Binder binder;
    Summary procedures[PROCEDURE_NUMBERS];
    bool *holders;    /* by id: it is a group through which a command reaches one of the objects */
    bool any_reached; /* track or procedure */
} Search;

bool belongings_have(const Belongings *belongings, RecordKind kind, int32_t number)
{
    return number >= 0 && number <= MOST_ID && belongings->kinds[number] >> kind & 1;
}

bool belongings_hold(const Belongings *belongings, RecordRef ref)
{
    return ref_type(ref.kind)->numbered && (!ref_in_area(ref.kind) || ref.area == belongings->area) &&
           belongings_have(belongings, ref.kind, ref_number(belongings->world, ref));
}

static void mark(Belongings *belongings, RecordKind kind, int32_t number)
{
    belongings->kinds[number] |= 1U << kind;
}

static void duty_free(Duty *duty)
{
    ARRAY_FREE(&duty->includes);
    ARRAY_FREE(&duty->calls);
    ARRAY_FREE(&duty->tracks);
}

static void note_commands(const FclCode *code, Duty *duty)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        int op = instruction->opcode;
        bool falls = op == OP_ACCEL || (op >= OP_BOUNCEX && op <= OP_BOUNCEZ);
        duty->directs |= falls || op == OP_MOVE || op == OP_MOVETO || op == OP_TURNTO || op == OP_VELOCITY ||
                         op == OP_ATTRACT || op == OP_OFFSET;
        duty->aims |= op == OP_GETXPOS || op == OP_GETZPOS;
        for (int axis = AXIS_X; (op == OP_MOVETO || op == OP_ATTRACT) && axis < AXIS_COUNT; axis += AXIS_Z) {
            FclOperand place = fcl_operand(code, instruction, axis);
            duty->aims |= !find_constant(code, &place);
        }
        duty->habits |= op == OP_FACE || op == OP_STEER    ? HABIT_TURNS | HABIT_FACES
                        : op == OP_TURN || op == OP_TURNTO ? HABIT_TURNS
                        : falls                            ? HABIT_FALLS
                                                           : 0;
    }
}

static int moves_with(const Search *search, Referent object)
{
    if (object.area != search->belongings->area || object.number < 0 || object.number > MOST_ID)
        return MOVES_OTHERS;
    if (belongings_have(search->belongings, RECORD_OBJECT, object.number))
        return MOVES_OURS;
    return search->holders[object.number] ? MOVES_OURS | MOVES_OTHERS : MOVES_OTHERS;
}

/* A procedure is read as if it were in the area, since it is called from there. */
static Summary summarize(Search *search, RecordKind kind, const char *text)
{
    const Belongings *belongings = search->belongings;
    Summary summary = { .known = true };
    binder_bind(&search->binder, (RecordRef){ kind, belongings->area, 0 }, text, NULL);
    ARRAY_EACH (const Mention, mention, &search->binder.mentions) {
        Referent to = mention->to;
        summary.duty.aims |= to.kind == RECORD_VARIABLE && (to.number == PLAYERS_X || to.number == PLAYERS_Z);
        if (to.kind == RECORD_OBJECT && fcl_role(mention->instruction) == ROLE_INCLUDE) {
            summary.moves |= moves_with(search, to);
            ARRAY_PUSH(&summary.duty.includes, to.number);
        } else if (to.kind == RECORD_PROCEDURE && binder_finds(&search->binder, to)) {
            ARRAY_PUSH(&summary.duty.calls, to.number);
        } else if (to.kind == RECORD_TRACK && to.area == belongings->area &&
                   binder_finds(&search->binder, to)) {
            ARRAY_PUSH(&summary.duty.tracks, to.number);
        }
    }
    note_commands(&search->binder.code, &summary.duty);
    return summary;
}

static void append_new(Numbers *list, const Numbers *more)
{
    ARRAY_EACH (const int32_t, number, more)
        if (numbers_find(list, *number) < 0)
            ARRAY_PUSH(list, *number);
}

/* As summarize, with all that the script does by way of procedures. */
static Summary summarize_whole(Search *search, RecordKind kind, const char *text)
{
    const World *world = search->belongings->world;
    Summary whole = summarize(search, kind, text);
    for (int i = 0; i < whole.duty.calls.count; i++) {
        int32_t id = whole.duty.calls.items[i];
        Summary *called = &search->procedures[id];
        if (!called->known)
            *called = summarize(search, RECORD_PROCEDURE,
                                script_text(world, ref_find(world, RECORD_PROCEDURE, 0, id)));
        whole.moves |= called->moves;
        whole.duty.directs |= called->duty.directs;
        whole.duty.aims |= called->duty.aims;
        whole.duty.habits |= called->duty.habits;
        append_new(&whole.duty.includes, &called->duty.includes);
        append_new(&whole.duty.calls, &called->duty.calls);
        append_new(&whole.duty.tracks, &called->duty.tracks);
    }
    return whole;
}

static void mark_reached(Search *search, const Summary *summary)
{
    ARRAY_EACH (const int32_t, id, &summary->duty.calls)
        mark(search->belongings, RECORD_PROCEDURE, *id);
    ARRAY_EACH (const int32_t, id, &summary->duty.tracks)
        mark(search->belongings, RECORD_TRACK, *id);
    search->any_reached |= summary->duty.calls.count || summary->duty.tracks.count;
}

static void mark_objects(Search *search, const Area *area, const Numbers *ids)
{
    Numbers indices = group_expand(area, ids);
    ARRAY_EACH (const int32_t, index, &indices) {
        const Object *object = &area->objects.items[*index];
        mark(search->belongings, RECORD_OBJECT, object->id);
        if (object->fcl && search->belongings->world->procedures.count) {
            Summary summary = summarize(search, RECORD_OBJECT, object->fcl);
            mark_reached(search, &summary);
            duty_free(&summary.duty);
        }
    }
    ARRAY_FREE(&indices);
}

/* Each round reaches at least one level further out. */
static void find_holders(Search *search, const Area *area)
{
    bool nested = search->belongings->world->nested_groups, *holders = search->holders;
    for (bool found = true; found;) {
        found = false;
        ARRAY_EACH (const Object, group, &area->objects)
            for (int i = 0; i < group->members.count && !holders[group->id]; i++) {
                int32_t id = group->members.items[i];
                holders[group->id] =
                    belongings_have(search->belongings, RECORD_OBJECT, id) || (nested && holders[id]);
                found |= holders[group->id];
            }
    }
}

static void mark_animators(Search *search, const Area *area)
{
    ARRAY_EACH (const Animator, animator, &area->animators) {
        Summary summary = summarize_whole(search, RECORD_ANIMATOR, animator->fcl);
        ARRAY_EACH (const int32_t, id, &summary.duty.includes)
            if (belongings_have(search->belongings, RECORD_OBJECT, *id))
                search->belongings->habits |= summary.duty.habits;
        if (summary.moves == MOVES_OURS) {
            mark(search->belongings, RECORD_ANIMATOR, animator->id);
            mark_reached(search, &summary);
            summary.duty.animator = animator->id;
            ARRAY_PUSH(&search->belongings->duties, summary.duty);
            continue;
        }
        if (summary.moves & MOVES_OURS)
            ARRAY_PUSH(&search->belongings->shared_animators, animator->id);
        duty_free(&summary.duty);
    }
}

/* Marks what the objects' procedures call in their turn. */
static void mark_further_calls(Search *search)
{
    ARRAY_EACH (const Procedure, procedure, &search->belongings->world->procedures) {
        if (!belongings_have(search->belongings, RECORD_PROCEDURE, procedure->id))
            continue;
        Summary summary = summarize_whole(search, RECORD_PROCEDURE, procedure->fcl);
        mark_reached(search, &summary);
        duty_free(&summary.duty);
    }
}

/* A procedure that is struck off may take others with it, so it goes round until none is. */
static void strike_off_shared(Belongings *belongings)
{
    References references = references_all(belongings->world);
    for (bool struck = true; struck;) {
        struck = false;
        ARRAY_EACH (const Reference, reference, &references) {
            Referent to = reference->to;
            bool in_question =
                to.kind == RECORD_PROCEDURE ||
                reference_may_mean(reference, (Referent){ RECORD_TRACK, belongings->area, to.number });
            if (!in_question || !belongings_have(belongings, to.kind, to.number) ||
                belongings_hold(belongings, reference->from))
                continue;
            belongings->kinds[to.number] &= ~(1U << to.kind);
            struck = true;
        }
    }
    ARRAY_FREE(&references);
}

Belongings belongings_of(const World *world, int32_t area_id, const Numbers *ids)
{
    const Area *area = world_area(world, area_id);
    Belongings belongings = { world, area_id, .kinds = memory_new(sizeof(uint32_t[MOST_ID + 1])) };
    Search search = { &belongings, .binder.world = world, .holders = memory_new(sizeof(bool[MOST_ID + 1])) };
    mark_objects(&search, area, ids);
    ARRAY_EACH (const Entrance, entrance, &area->entrances)
        if (entrance->with && belongings_have(&belongings, RECORD_OBJECT, entrance->with))
            mark(&belongings, RECORD_ENTRANCE, entrance->id);
    mark_further_calls(&search);
    find_holders(&search, area);
    mark_animators(&search, area);
    if (search.any_reached)
        strike_off_shared(&belongings);
    for (int i = 0; i < PROCEDURE_NUMBERS; i++)
        duty_free(&search.procedures[i].duty);
    binder_free(&search.binder);
    free(search.holders);
    return belongings;
}

RecordRefs belongings_refs(const Belongings *belongings)
{
    RecordRefs refs = { 0 };
    const Area *area = world_area(belongings->world, belongings->area);
    for (const RecordKind *kind = part_kinds; kind < part_kinds + COUNT_OF(part_kinds); kind++) {
        const Field *list = ref_list(*kind);
        for (int i = 0; i < field_array(list, area).count; i++)
            if (belongings_have(belongings, *kind, record_id(list->type, field_item(list, area, i))))
                ARRAY_PUSH(&refs, (RecordRef){ *kind, area->id, i });
    }
    return refs;
}

void belongings_free(Belongings *belongings)
{
    free(belongings->kinds);
    ARRAY_FREE(&belongings->shared_animators);
    ARRAY_EACH (Duty, duty, &belongings->duties)
        duty_free(duty);
    ARRAY_FREE(&belongings->duties);
}
