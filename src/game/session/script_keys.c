/* A script looks for a key by comparing the key's variable, or a copy of it, with a number. Two bounds name
 * the keys between them, and any other comparison waits for any key. */
#include "script_keys.h"

#include "../play/game_state.h"

#include <string.h>

enum { WIDEST_RANGE = 26 };

typedef enum { USE_NONE, USE_COPY, USE_LET, USE_EQUAL, USE_GREATER, USE_LESS, USE_AT_LEAST, USE_AT_MOST } Use;

static const struct {
    const char *command;
    Use use;
} uses[] = { { "SETVAR", USE_COPY }, { "SETV", USE_COPY },  { "LET", USE_LET },  { "VAR=?", USE_EQUAL },
             { "CMPV", USE_EQUAL },  { "=", USE_EQUAL },    { "<>", USE_EQUAL }, { "VAR>?", USE_GREATER },
             { ">", USE_GREATER },   { "VAR<?", USE_LESS }, { "<", USE_LESS },   { ">=", USE_AT_LEAST },
             { "<=", USE_AT_MOST } };

typedef struct {
    bool holds_key[VARIABLE_COUNT];
    ScriptKeys keys;
    bool any;
    int32_t above, below; /* the bounds so far in this script, or 0 */
} Search;

static Use use_of(const FclInstruction *instruction)
{
    for (int i = 0; instruction->command && i < COUNT_OF(uses); i++)
        if (strcmp(instruction->command->name, uses[i].command) == 0)
            return uses[i].use;
    return USE_NONE;
}

/* Returns the variable that an operand names, or -1. */
static int32_t variable_of(const FclCode *code, const FclInstruction *instruction, int index)
{
    FclOperand operand = fcl_operand(code, instruction, index);
    bool is_variable =
        operand.form == FORM_VARIABLE || instruction->command->parameters[index].kind == OPERAND_VARIABLE;
    return is_variable && operand.value < VARIABLE_COUNT ? operand.value : -1;
}

static bool is_key(const Search *search, int32_t variable)
{
    return variable >= 0 && search->holds_key[variable];
}

static void find_copies(Search *search, const FclCode *code)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        Use use = use_of(instruction);
        int from = use == USE_LET, to = 1 - from;
        if ((use == USE_COPY || use == USE_LET) && is_key(search, variable_of(code, instruction, from)) &&
            variable_of(code, instruction, to) >= 0)
            search->holds_key[variable_of(code, instruction, to)] = true;
    }
}

/* Returns false if no key has that code. */
static bool name_key(Search *search, int32_t code)
{
    bool exists = code > KIT_KEY_NONE && code < KIT_KEY_COUNT && kit_key_names[code];
    if (exists)
        search->keys.named[code] = true;
    return exists;
}

static void take_bound(Search *search, bool is_lower, int64_t bound)
{
    *(is_lower ? &search->above : &search->below) = clamp32(bound, 0, KIT_KEY_COUNT);
    search->any |= bound <= 1;
    if (!search->above || !search->below || search->below - search->above > WIDEST_RANGE + 1)
        return;
    for (int32_t code = search->above + 1; code < search->below; code++)
        name_key(search, code);
    search->above = search->below = 0;
}

/* `side` is that of the key. */
static void take_comparison(Search *search, const FclCode *code, const FclInstruction *instruction, int side)
{
    Use use = use_of(instruction);
    FclOperand other = fcl_operand(code, instruction, 1 - side);
    bool is_lower = ((use == USE_GREATER || use == USE_AT_LEAST) == (side == 0)) != instruction->negated;
    bool inclusive = (use == USE_AT_LEAST || use == USE_AT_MOST) != instruction->negated;
    if (other.form == FORM_EXPRESSION || variable_of(code, instruction, 1 - side) >= 0)
        search->any = true;
    else if (use == USE_EQUAL)
        search->any |= !name_key(search, other.value);
    else
        take_bound(search, is_lower, (int64_t)other.value + (is_lower ? -inclusive : inclusive));
}

static void find_comparisons(Search *search, const FclCode *code)
{
    search->above = search->below = 0;
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions)
        for (int side = 0; use_of(instruction) >= USE_EQUAL && side < 2; side++)
            if (is_key(search, variable_of(code, instruction, side)))
                take_comparison(search, code, instruction, side);
    search->any |= search->above || search->below;
}

ScriptKeys script_keys_of(const Game *game)
{
    Search search = { 0 };
    search.holds_key[game->rules->key_variable] = true;
    ARRAY_EACH (const Script, script, &game->index.scripts)
        find_copies(&search, &script->code);
    ARRAY_EACH (const Script, script, &game->index.scripts)
        find_comparisons(&search, &script->code);
    for (int key = KIT_KEY_RETURN; search.any && !search.keys.any && key < KIT_KEY_COUNT; key++)
        if (key != KIT_KEY_ESC && kit_key_names[key] && !search.keys.named[key] && !game->key_actions[key])
            search.keys.any = (KitKey)key;
    return search.keys;
}
