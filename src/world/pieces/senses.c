/* Each round reads the text and makes the least change to each operand that means something else: its own
 * spelling, then its area, and last its number in place of its name. A change to a GOTO moves what follows
 * it, which the next round sees. */
#include "senses.h"

#include "../scripts/respell.h"

#include <string.h>

enum { MOST_ROUNDS = 8 };

typedef struct {
    Binder *binder;
    int32_t home;
    Respellings changes;
    ARRAY(FclSpan) drops; /* made last of all, since they change which node is which */
    Senses lost;
} Speller;

/* One operand of the text as it now is. */
typedef struct {
    const FclInstruction *instruction;
    FclOperand operand;
    FclOperand area; /* its span is empty if none is written */
    bool takes_area;
    Referent now; /* its kind is RECORD_WORLD if it means nothing */
    Referent wanted;
} Spot;

Sense sense_of(const Binder *binder, const Mention *mention, int32_t home)
{
    const FclCode *code = &binder->code;
    const FclInstruction *instruction = mention->instruction;
    bool is_operation = (uintptr_t)instruction - (uintptr_t)code->operations.items <
                        (size_t)code->operations.count * sizeof *instruction;
    Sense sense = { is_operation ? code->instructions.count + (int)(instruction - code->operations.items)
                                 : (int)(instruction - code->instructions.items),
                    mention->operand - instruction->first_operand, mention->to };
    bool varies =
        mention->area_operand >= 0 && code->operands.items[mention->area_operand].form != FORM_NUMBER;
    if (ref_in_area(sense.to.kind) && sense.to.area == ANY_AREA && !varies)
        sense.to.area = home;
    return sense;
}

FclOperand sense_operand(const Binder *binder, Sense sense)
{
    return fcl_operand(&binder->code, fcl_node(&binder->code, sense.node), sense.index);
}

static void write_number(Speller *speller, const Spot *spot)
{
    Text *text = respell(&speller->changes, spot->operand.span);
    if (spot->operand.name || spot->operand.form == FORM_VARIABLE)
        spell_number(spot->wanted, text);
    else
        text_print(text, "%d", spot->wanted.number);
}

/* Returns whether it had to be changed. A name stays a name if the thing has one of its own. */
static bool mend_operand(Speller *speller, const Spot *spot)
{
    const World *world = speller->binder->world;
    Referent to = spot->wanted;
    if (!spot->operand.name && spot->operand.value == to.number)
        return false;
    const char *name = spot->operand.name ? binder_name(speller->binder, to) : "";
    if (names_find(&speller->binder->names, to.kind, to.area, name).count != 1)
        write_number(speller, spot);
    else if (!names_match(name, fcl_name(&speller->binder->code, spot->operand)))
        fcl_spell_name(world_language(world), name, respell(&speller->changes, spot->operand.span));
    else
        return false;
    return true;
}

/* Returns whether it had to be changed or added. */
static bool mend_area(Speller *speller, const Spot *spot)
{
    if (!spot->takes_area || (spot->area.form == FORM_NUMBER && spot->area.value == spot->wanted.area))
        return false;
    bool written = spot->area.span.length > 0;
    FclSpan after = { .offset = spot->operand.span.offset + spot->operand.span.length };
    Text *text = respell(&speller->changes, written ? spot->area.span : after);
    Referent area = { RECORD_AREA, 0, spot->wanted.area };
    if (!written)
        text_print(text, world_language(speller->binder->world)->brackets ? "," : " ");
    if (written ? spot->area.name : spot->operand.name)
        spell_referent(&speller->binder->names, ANY_AREA, area, text);
    else
        spell_number(area, text);
    return true;
}

static void mend(Speller *speller, const Spot *spot, Sense sense)
{
    bool confined = ref_in_area(sense.to.kind) && !spot->takes_area;
    int32_t reach = spot->operand.name ? speller->home : spot->now.area;
    CommandRole role = fcl_role(spot->instruction);
    if (confined && reach != ANY_AREA && reach != sense.to.area) {
        if (role == ROLE_INCLUDE || role == ROLE_REMOVE)
            ARRAY_PUSH(&speller->drops, spot->instruction->span);
        else
            ARRAY_PUSH(&speller->lost, sense);
    } else if (mend_operand(speller, spot) || mend_area(speller, spot) || !spot->operand.name) {
        return;
    } else if (confined && reach == ANY_AREA) {
        ARRAY_PUSH(&speller->lost, sense);
    } else {
        write_number(speller, spot);
    }
}

static void mend_all(Speller *speller, const Senses *senses)
{
    const Binder *binder = speller->binder;
    const FclCode *code = &binder->code;
    ARRAY(Referent) now = { 0 }; /* by operand */
    Bytes done = { 0 };
    ARRAY_RESIZE(&now, code->operands.count + 1);
    ARRAY_RESIZE(&done, now.count);
    ARRAY_EACH (const Mention, mention, &binder->mentions)
        now.items[mention->operand] = sense_of(binder, mention, speller->home).to;
    for (int i = senses->count - 1; i >= 0; i--) {
        Sense sense = senses->items[i];
        const FclInstruction *instruction =
            sense.node < fcl_node_count(code) ? fcl_node(code, sense.node) : NULL;
        if (!instruction || sense.index >= instruction->operand_count)
            continue;
        int at = instruction->first_operand + sense.index;
        Spot spot = { instruction,
                      fcl_operand(code, instruction, sense.index),
                      fcl_operand(code, instruction, sense.index + 1),
                      ref_in_area(sense.to.kind) &&
                          operand_kind(instruction, sense.index + 1) == OPERAND_AREA,
                      now.items[at],
                      sense.to };
        if (!done.items[at] && !referents_equal(spot.now, sense.to))
            mend(speller, &spot, sense);
        done.items[at] = true;
    }
    ARRAY_FREE(&now);
    ARRAY_FREE(&done);
}

static bool apply(Respellings *respellings, char **text)
{
    char *changed = respellings_apply(respellings, *text);
    if (changed) {
        free(*text);
        *text = changed;
    }
    return changed;
}

char *senses_spell(Binder *binder, RecordRef ref, int32_t home, const char *text, const Senses *senses,
                   Senses *lost)
{
    Speller speller = { binder, .home = home };
    char *spelt = string_copy(string_or_empty(text));
    for (int round = 0; senses->count && round < MOST_ROUNDS; round++) {
        binder_bind(binder, ref, spelt, NULL);
        speller.lost.count = speller.drops.count = 0;
        mend_all(&speller, senses);
        if (apply(&speller.changes, &spelt))
            continue;
        ARRAY_EACH (const FclSpan, span, &speller.drops)
            text_append(respell(&speller.changes, *span), "", 0);
        apply(&speller.changes, &spelt);
        break;
    }
    ARRAY_FREE(&speller.drops);
    for (int i = speller.lost.count - 1; lost && i >= 0; i--)
        ARRAY_PUSH(lost, speller.lost.items[i]);
    ARRAY_FREE(&speller.lost);
    return spelt;
}
