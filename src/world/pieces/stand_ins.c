#include "stand_ins.h"

#include "../scripts/binder.h"
#include "parts.h"
#include "reframe.h"

#include "vrstudio/world/pieces.h"

#include <string.h>

static uint64_t hash_of_globals(const World *world)
{
    const Area *globals = world_area(world, GLOBALS_AREA);
    return globals ? record_hash(&area_record, globals) : 0;
}

static Standing standing_at(Standings *standings, const World *world, int32_t area, int32_t id)
{
    return standing_of(standings, world_area(world, area), ref_find(world, RECORD_OBJECT, area, id).index);
}

static void note_lacks(StandIns *stand_ins, const World *world)
{
    Standings *standings = standings_new(world);
    for (int i = 0; i < stand_ins->copies.count; i++) {
        Standing copy = standing_at(standings, world, GLOBALS_AREA, stand_ins->copies.items[i]);
        Standing source = standing_at(standings, world, stand_ins->area, stand_ins->sources.items[i]);
        Affine back = affine_inverse(&copy.outer);
        bool same = memcmp(&copy.outer, &source.outer, sizeof(Affine)) == 0;
        ARRAY_PUSH(&stand_ins->lacks, same ? affine_none : affine_then(&back, &source.outer));
    }
    standings_free(standings);
}

StandIns stand_ins_make(Edit *edit, int32_t area, const Numbers *indices)
{
    const World *world = edit->world;
    StandIns stand_ins = { area, .had_globals = world_area(world, GLOBALS_AREA) };
    for (int i = 0; i < COUNT_OF(part_kinds); i++)
        stand_ins.before[part_kinds[i]] = ref_count(world, part_kinds[i], GLOBALS_AREA);
    int procedures = world->procedures.count;
    References bereft = instances_bereft(world, area, indices);
    if (bereft.count && objects_spare_sources(edit, area, indices, NULL)) {
        ARRAY_EACH (const Reference, reference, &bereft) {
            int32_t copy = ((const Object *)ref_record(world, reference->from))->of;
            if (numbers_find(&stand_ins.copies, copy) >= 0)
                continue;
            ARRAY_PUSH(&stand_ins.copies, copy);
            ARRAY_PUSH(&stand_ins.sources, reference->to.number);
        }
        note_lacks(&stand_ins, world);
        for (; procedures < world->procedures.count; procedures++)
            ARRAY_PUSH(&stand_ins.procedures, world->procedures.items[procedures].id);
    }
    ARRAY_FREE(&bereft);
    return stand_ins;
}

void stand_ins_settle(StandIns *stand_ins, const World *world, const RecordRefs *removed)
{
    ARRAY_EACH (const RecordRef, ref, removed)
        stand_ins->before[ref->kind] -= ref->area == GLOBALS_AREA;
    if (stand_ins->copies.count)
        stand_ins->hash = hash_of_globals(world);
}

static bool is_stand_in(const World *world, const StandIns *stand_ins, RecordRef ref)
{
    if (ref.index >= 0 && ref.kind == RECORD_PROCEDURE)
        return numbers_find(&stand_ins->procedures, ref_number(world, ref)) >= 0;
    return ref.area == GLOBALS_AREA && ref_type(ref.kind)->numbered &&
           ref.index >= stand_ins->before[ref.kind];
}

static void remove_stand_ins(Edit *edit, const StandIns *stand_ins, int32_t area_in_use)
{
    const World *world = edit->world;
    for (int i = 0; i < COUNT_OF(part_kinds); i++)
        for (int at = ref_count(world, part_kinds[i], GLOBALS_AREA); at > stand_ins->before[part_kinds[i]];)
            edit_remove(edit, (RecordRef){ part_kinds[i], GLOBALS_AREA, --at });
    ARRAY_EACH (const int32_t, id, &stand_ins->procedures)
        if (ref_find(world, RECORD_PROCEDURE, 0, *id).index >= 0)
            edit_remove(edit, ref_find(world, RECORD_PROCEDURE, 0, *id));
    if (!stand_ins->had_globals && area_in_use != GLOBALS_AREA)
        edit_remove(edit, ref_find(world, RECORD_AREA, 0, GLOBALS_AREA));
}

References stand_ins_dismiss(Edit *edit, const StandIns *stand_ins, int32_t area_in_use, bool framed)
{
    const World *world = edit->world;
    Standings *standings = standings_new(world);
    References all = stand_ins->copies.count ? references_all(world) : (References){ 0 }, waiting = { 0 };
    bool needless = stand_ins->copies.count && hash_of_globals(world) == stand_ins->hash;
    bool untouched = needless;
    ARRAY_EACH (const Reference, reference, &all) {
        Referent to = reference->to;
        RecordRef from = reference->from;
        if ((to.area != GLOBALS_AREA && to.kind != RECORD_PROCEDURE) ||
            (untouched && is_stand_in(world, stand_ins, from)))
            continue;
        int pair =
            reference_is_to_source(world, reference) ? numbers_find(&stand_ins->copies, to.number) : -1;
        if (pair < 0) {
            needless &= !is_stand_in(world, stand_ins, ref_find(world, to.kind, to.area, to.number));
            continue;
        }
        if (framed) {
            Standing standing = standing_of(standings, world_area(world, from.area), from.index);
            instance_undo_turn(edit_change(edit, from), &standing, &stand_ins->lacks.items[pair]);
        }
        from.index = ref_number(world, from);
        ARRAY_PUSH(&waiting, (Reference){ { RECORD_OBJECT, stand_ins->area, stand_ins->sources.items[pair] },
                                          .from = from });
    }
    standings_free(standings);
    if (needless)
        remove_stand_ins(edit, stand_ins, area_in_use);
    ARRAY_FREE(&all);
    return waiting;
}

void stand_ins_free(StandIns *stand_ins)
{
    ARRAY_FREE(&stand_ins->copies);
    ARRAY_FREE(&stand_ins->sources);
    ARRAY_FREE(&stand_ins->lacks);
    ARRAY_FREE(&stand_ins->procedures);
}
