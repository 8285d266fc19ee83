/* Which actions each key stands for: the world's controls, and then any arrows that it leaves free. With
 * WASD, the classic keys that it leaves free work too. */
#include "keys.h"

#include "../play/game_state.h"

static const struct {
    KitKey key;
    Action action;
} arrows[] = {
    { KIT_KEY_UP, ACTION_FORWARD },
    { KIT_KEY_DOWN, ACTION_BACK },
    { KIT_KEY_LEFT, ACTION_TURN_LEFT },
    { KIT_KEY_RIGHT, ACTION_TURN_RIGHT },
};

/* Whether one instruction names both the key's variable and the key's code. */
static bool looks_for_key(const FclCode *code, int32_t variable, KitKey key)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        bool names_variable = false, names_key = false;
        for (int i = 0; i < instruction->operand_count; i++) {
            FclOperand operand = fcl_operand(code, instruction, i);
            bool is_variable = operand.form == FORM_VARIABLE ||
                               (instruction->command && i < FCL_MOST_PARAMETERS &&
                                instruction->command->parameters[i].kind == OPERAND_VARIABLE);
            names_variable |= is_variable && operand.value == variable;
            names_key |= operand.form == FORM_NUMBER && operand.value == key;
        }
        if (names_variable && names_key)
            return true;
    }
    return false;
}

static bool is_free(const Game *game, KitKey key)
{
    ARRAY_EACH (const Script, script, &game->index.scripts)
        if (looks_for_key(&script->code, game->rules->key_variable, key))
            return false;
    return !game->key_actions[key];
}

/* An action that the designer has left without a key stays so. */
static void bind_classic_keys(Game *game)
{
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++) {
        KitKey classic = preset_control(game->world, PRESET_CLASSIC, action).key;
        if (classic != KIT_KEY_NONE && classic != preset_control(game->world, PRESET_WASD, action).key &&
            world_control(game->world, action).key != KIT_KEY_NONE && is_free(game, classic))
            game->key_actions[classic] = action_bit(action);
    }
}

void keys_bind(Game *game)
{
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++) {
        KitKey key = world_control(game->world, action).key;
        if (key != KIT_KEY_NONE && action_names[action] &&
            (action != ACTION_SWITCH_VIEW || game->world->figure))
            game->key_actions[key] |= action_bit(action);
    }
    for (int i = 0; i < COUNT_OF(arrows); i++)
        if (is_free(game, arrows[i].key))
            game->key_actions[arrows[i].key] = action_bit(arrows[i].action);
    if (game->world->keys == PRESET_WASD)
        bind_classic_keys(game);
}

uint64_t game_key_actions(const Game *game, KitKey key)
{
    return game->key_actions[key];
}

uint64_t keys_held_actions(const Game *game)
{
    const GameInput *input = &game->state.frame.input;
    uint64_t actions = input->actions;
    for (int i = 0; i < input->key_count; i++)
        actions |= game->key_actions[input->keys[i]];
    return actions;
}
