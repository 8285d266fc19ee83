#include "own_variables.h"

#include "../scripts/binder.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"

enum { IS_SET = 1, IS_COUNTED = 2 };

/* A LET counts if its value has the variable in it. Mentions are in the order of the text. */
static bool counts(const Binder *binder, const Mention *target)
{
    const FclInstruction *instruction = target->instruction;
    const Mention *end = binder->mentions.items + binder->mentions.count;
    for (const Mention *later = target + 1; fcl_role(instruction) == ROLE_LET && later < end; later++) {
        if (mention_operand(binder, later).span.offset >= instruction->span.offset + instruction->span.length)
            break;
        if (referents_equal(later->to, target->to))
            return true;
    }
    return instruction->opcode == OP_ADDVAR || instruction->opcode == OP_SUBVAR ||
           instruction->opcode == OP_ORV;
}

static void note_uses(const World *world, const World *piece, uint8_t uses[VARIABLE_COUNT])
{
    Binder binder = { .world = world };
    ScriptTexts scripts = world_scripts(piece);
    ARRAY_EACH (const ScriptText, script, &scripts) {
        binder_bind(&binder, script->ref, script->text, NULL);
        ARRAY_EACH (const Mention, mention, &binder.mentions) {
            OperandKind kind =
                operand_kind(mention->instruction, mention->operand - mention->instruction->first_operand);
            if (mention->to.kind == RECORD_VARIABLE && (kind == OPERAND_TARGET || kind == OPERAND_VARIABLE))
                uses[mention->to.number] |= counts(&binder, mention) ? IS_SET | IS_COUNTED : IS_SET;
        }
    }
    ARRAY_FREE(&scripts);
    binder_free(&binder);
}

static VariableScope scope_of(const World *world, int32_t id)
{
    const Variable *variable = ref_record(world, ref_find(world, RECORD_VARIABLE, 0, id));
    return variable ? variable->scope : VARIABLE_USUAL;
}

void find_own_variables(const Belongings *belongings, const World *piece, bool own[VARIABLE_COUNT])
{
    const World *world = belongings->world;
    uint8_t uses[VARIABLE_COUNT] = { 0 };
    bool unless_shared[VARIABLE_COUNT] = { 0 }, any = false;
    note_uses(world, piece, uses);
    for (int32_t id = world_edition(world)->first_variable; id <= world_edition(world)->last_variable; id++) {
        unless_shared[id] = uses[id] == IS_SET && scope_of(world, id) == VARIABLE_USUAL;
        own[id] = unless_shared[id] || (uses[id] && scope_of(world, id) == VARIABLE_OF_PIECE);
        any |= unless_shared[id];
    }
    References references = any ? references_all(world) : (References){ 0 };
    ARRAY_EACH (const Reference, reference, &references)
        if (reference->to.kind == RECORD_VARIABLE && unless_shared[reference->to.number] &&
            !belongings_hold(belongings, reference->from))
            own[reference->to.number] = false;
    ARRAY_FREE(&references);
}
