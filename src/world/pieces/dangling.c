/* What a piece's scripts refer to that did not come with it. */
#include "vrstudio/world/pieces.h"

#include "../scripts/binder.h"
#include "shelf.h"

static void describe_sound(const World *world, const World *piece, int32_t slot, Text *out)
{
    const Sound *theirs = world_sound(piece, slot);
    if (theirs && !world_sound_like(world, theirs))
        text_print(out, "Sound %d was left behind, since no slot is free", slot);
    else if (!theirs && world_sound(world, slot))
        text_print(out, "Sound %d was a standard one; here it is this world's own", slot);
}

/* Appends a sentence if the mention is of something that the piece, now in that area, did not bring. */
static void describe_loose_end(Binder *binder, const Mention *mention, const World *world, Placing placing,
                               Text *out)
{
    Referent to = mention->to;
    int32_t area = placing.area;
    bool at_home = ref_in_area(to.kind) && to.area == binder->world->areas.items->id;
    int index = mention->operand - mention->instruction->first_operand;
    if (!placing.foreign && (!at_home || operand_kind(mention->instruction, index + 1) == OPERAND_AREA))
        return; /* it still means what it did */
    if (to.kind == RECORD_SOUND)
        describe_sound(world, binder->world, to.number, out);
    if (to.kind != RECORD_AREA && (at_home || !ref_in_area(to.kind)) && binder_finds(binder, to))
        return;
    if (mention_operand(binder, mention).name)
        return;
    bool names_area = mention->area_operand >= 0 && binder->code.operands.items[mention->area_operand].value;
    RecordRef here = ref_find(world, to.kind, at_home && !names_area ? area : to.area, to.number);
    text_print(out, "%s %d is outside the piece", ref_type(to.kind)->name, to.number);
    out->items[0] = ascii_upper(out->items[0]);
    if (here.index >= 0) {
        text_print(out, "; here it is ");
        ref_describe(world, here, out);
    }
}

/* A name says what it means, so only one that finds nothing in its new world is worth a warning. */
static void add_unbound_names(Binder *here, RecordRef ref, Problems *problems)
{
    FclMistakes mistakes = { 0 };
    fcl_skim(world_language(here->world), script_text(here->world, ref), &here->code, NULL);
    names_bind(&here->names, ref, &here->code, &mistakes);
    ARRAY_EACH (const FclMistake, mistake, &mistakes)
        ARRAY_PUSH(problems, (Problem){ PROBLEM_WARNING, ref, mistake->span,
                                        .text = string_copy(mistake->error.message) });
    ARRAY_FREE(&mistakes);
}

/* A script in the piece, and where it is in the world. */
typedef struct {
    RecordRef was, now;
} Arrival;

typedef ARRAY(Arrival) Arrivals;

/* Adds the procedures that a script calls, which has just been read both there and here. */
static void follow_calls(const Binder *there, const Binder *here, Arrivals *arrivals)
{
    for (int i = 0; i < min32(there->code.instructions.count, here->code.instructions.count); i++) {
        const FclInstruction *instruction = &there->code.instructions.items[i];
        FclOperand old = fcl_operand(&there->code, instruction, 0);
        FclOperand new = fcl_operand(&here->code, &here->code.instructions.items[i], 0);
        if (operand_kind(instruction, 0) != OPERAND_PROCEDURE || old.form != FORM_NUMBER ||
            new.form != FORM_NUMBER)
            continue;
        Arrival called = { ref_find(there->world, RECORD_PROCEDURE, 0, old.value),
                           ref_find(here->world, RECORD_PROCEDURE, 0, new.value) };
        bool wanted = called.was.index >= 0 && called.now.index >= 0;
        ARRAY_EACH (const Arrival, known, arrivals)
            wanted &= known->was.kind != RECORD_PROCEDURE || known->was.index != called.was.index;
        if (wanted)
            ARRAY_PUSH(arrivals, called);
    }
}

/* The piece's objects and animators are the last in their lists. */
static Arrivals placed_scripts(const World *world, int32_t area, const World *piece)
{
    Arrivals arrivals = { 0 };
    ScriptTexts scripts = world_scripts(piece);
    ARRAY_EACH (const ScriptText, script, &scripts) {
        RecordRef was = script->ref;
        int first = ref_count(world, was.kind, area) - ref_count(piece, was.kind, was.area);
        if (was.kind == RECORD_OBJECT || was.kind == RECORD_ANIMATOR)
            ARRAY_PUSH(&arrivals, (Arrival){ was, { was.kind, area, first + was.index } });
    }
    ARRAY_FREE(&scripts);
    return arrivals;
}

static void add_dangling(const World *world, Placing placing, const World *piece, Problems *problems)
{
    Binder binder = { .world = piece }, here = { .world = world, .names.world = world };
    Arrivals arrivals = placed_scripts(world, placing.area, piece);
    for (int i = 0; i < arrivals.count; i++) {
        RecordRef was = arrivals.items[i].was, now = arrivals.items[i].now;
        add_unbound_names(&here, now, problems);
        binder_bind(&binder, (RecordRef){ was.kind, piece->areas.items->id, was.index },
                    script_text(piece, was), NULL);
        ARRAY_EACH (const Mention, mention, &binder.mentions) {
            Text text = { 0 };
            if (mention == binder.mentions.items || mention[-1].area_operand != mention->operand)
                describe_loose_end(&binder, mention, world, placing, &text);
            if (text.items)
                ARRAY_PUSH(problems, (Problem){ PROBLEM_WARNING, now, mention_operand(&binder, mention).span,
                                                .text = text.items });
        }
        follow_calls(&binder, &here, &arrivals);
    }
    ARRAY_FREE(&arrivals);
    binder_free(&binder);
    binder_free(&here);
}

Problems piece_dangling(const World *world, Placing placing, const World *piece, bool with_sources)
{
    Problems problems = { 0 };
    int sides = placing.area == GLOBALS_AREA || !with_sources ? 1 : min32(piece->areas.count, 2);
    for (int i = 0; i < sides; i++, placing.area = GLOBALS_AREA) {
        World side = piece_side(piece, i);
        add_dangling(world, placing, &side, &problems);
        piece_side_free(&side);
    }
    return problems;
}
