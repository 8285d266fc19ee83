/* Nothing jumps. THEN, ELSE and ENDIF switch the ordinary commands off and on, while the tests and those
 * words themselves always run. A test leaves its answer in the zero flag. */
#include "interpreter.h"

#include "../collision/area_solids.h"
#include "../display/instruments.h"
#include "../play/game_state.h"
#include "../play/reports.h"
#include "display.h"
#include "frame.h"
#include "machines.h"
#include "player.h"
#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/scope.h"

enum { LONGEST_DELAY = 256, SLOW_STEPS = 32, SLOWEST_STEPS = 1024 };

typedef struct {
    Game *game;
    Kit8State *kit8;
    const Script *script;
    const FclInstruction *instruction;
} Step;

static uint8_t operand(const Step *step, int index)
{
    return (uint8_t)fcl_operand(&step->script->code, step->instruction, index).value;
}

static Error error_here(const Step *step, const char *format, int32_t number)
{
    Error error;
    error_write(&error, format, number);
    error_locate(&error, step->instruction->span.line, step->instruction->span.column);
    return error;
}

static void report(const Step *step, const char *format, int32_t number)
{
    Error error = error_here(step, format, number);
    step->game->state.frame.steps += SLOW_STEPS;
    game_add_report(step->game, step->script->ref, &error);
}

static void stop_runaway(const Step *step, const char *format, int32_t limit)
{
    Error error = error_here(step, format, limit);
    game_stop(step->game, step->script->ref, &error);
}

static void answer(Kit8State *kit8, bool zero)
{
    kit8->zero = kit8->join == JOIN_AND  ? zero && kit8->remembered
                 : kit8->join == JOIN_OR ? zero || kit8->remembered
                                         : zero;
    kit8->join = JOIN_NONE;
}

/* Returns the result before it is cut to a byte. */
static int32_t calculate(int opcode, int32_t value, int32_t target, bool carry)
{
    switch (opcode) {
    case OP8_ADDV:
    case OP8_ADCV:
        return target + value + (carry && opcode == OP8_ADCV);
    case OP8_SUBV:
    case OP8_SBCV:
        return target - value - (carry && opcode == OP8_SBCV);
    case OP8_ANDV:
    case OP8_TESTV:
        return target & value;
    case OP8_ORV:
        return target | value;
    case OP8_XORV:
        return target ^ value;
    case OP8_CMPV:
        return value - target;
    default:
        return value;
    }
}

static void assign(const Step *step)
{
    int32_t *variables = step->game->state.variables;
    int opcode = step->instruction->opcode;
    bool literal = fcl_operand(&step->script->code, step->instruction, 0).form != FORM_VARIABLE;
    uint8_t value = literal ? operand(step, 0) : (uint8_t)variables[operand(step, 0) % V8_COUNT];
    int32_t *target = &variables[operand(step, 1) % V8_COUNT];
    int32_t result = calculate(opcode, value, (uint8_t)*target, step->kit8->carry);
    if (opcode != OP8_TESTV && opcode != OP8_CMPV)
        *target = (uint8_t)result;
    step->kit8->carry = result != (uint8_t)result;
    answer(step->kit8, opcode == OP8_SETV ? literal : (uint8_t)result == 0);
}

static int32_t area_named(const Step *step)
{
    Scope scope = operand_scope(step->instruction, 0);
    int32_t named = scope.area_operand == NO_OPERAND ? 0 : operand(step, scope.area_operand);
    return named ? named : current_area(step->game)->id;
}

/* Returns the object that the operands name, or NOBODY with a report. */
static int object_named(const Step *step)
{
    int area_index = find_area_index(&step->game->index, area_named(step));
    int object = area_index == NOBODY
                     ? NOBODY
                     : find_object_index(area_index_at(step->game, area_index), operand(step, 0));
    if (object == NOBODY)
        report(step, "There is no object %d in that area", operand(step, 0));
    return object;
}

static void test_deed(const Step *step)
{
    int32_t here = current_area(step->game)->id;
    bool elsewhere = area_named(step) != here;
    int32_t actual = elsewhere ? here : step->kit8->deeds[step->instruction->opcode - OP8_IFSHOT];
    int32_t wanted = elsewhere ? area_named(step) : operand(step, 0);
    step->kit8->carry = actual < wanted;
    answer(step->kit8, actual == wanted);
}

static void test_object(const Step *step)
{
    const Game *game = step->game;
    int object = object_named(step);
    step->kit8->carry = false;
    if (object == NOBODY || step->instruction->opcode == OP8_IFVIS)
        answer(step->kit8, object == NOBODY || object_is_there(game, object));
    else
        answer(step->kit8, area_named(step) == current_area(game)->id && kit8_senses(game, object));
}

static void test_mishap(const Step *step)
{
    bool *mishap = step->instruction->opcode == OP8_IFFALL ? &step->kit8->fallen : &step->kit8->crushed;
    answer(step->kit8, *mishap);
    *mishap = false;
}

static void test_timer(const Step *step)
{
    step->kit8->carry = false;
    answer(step->kit8, step->game->state.timer_due);
}

static void test_flags(const Step *step)
{
    Kit8State *kit8 = step->kit8;
    int opcode = step->instruction->opcode;
    answer(kit8, opcode == OP8_IFEQ ? kit8->zero : !kit8->zero && kit8->carry == (opcode == OP8_IFGT));
}

static void join(const Step *step)
{
    step->kit8->remembered = step->kit8->zero;
    step->kit8->join = step->instruction->opcode == OP8_AND ? JOIN_AND : JOIN_OR;
}

static void branch(const Step *step)
{
    Kit8State *kit8 = step->kit8;
    int opcode = step->instruction->opcode;
    kit8->skipping = opcode == OP8_THEN ? !kit8->zero : opcode == OP8_ELSE && !kit8->skipping;
}

static void change_object(const Step *step)
{
    int object = object_named(step), opcode = step->instruction->opcode;
    if (object == NOBODY || object_state(step->game, object)->destroyed)
        return;
    ObjectState *state = object_state(step->game, object);
    state->invisible = opcode == OP8_TOGVIS ? !state->invisible : opcode != OP8_VIS;
    state->destroyed = opcode == OP8_DESTROY;
    solid_update(step->game, object);
}

static void go_to(const Step *step)
{
    Game *game = step->game;
    int area_index = find_area_index(&game->index, area_named(step));
    if (area_index == NOBODY || area_named(step) == GLOBALS_AREA) {
        report(step, "There is no area %d to go to", area_named(step));
        return;
    }
    if (!area_entrance(area_index_at(game, area_index)->area, operand(step, 0)))
        report(step, "There is no entrance %d in that area", operand(step, 0));
    kit8_store_viewpoint(game);
    kit8_enter(game, area_index, operand(step, 0));
    kit8_load_viewpoint(game);
}

static void set_mode(const Step *step)
{
    if (operand(step, 0) > GAIT_FLY_FREELY)
        return;
    kit8_store_viewpoint(step->game);
    kit8_set_gait(step->game, (Kit8Gait)operand(step, 0));
    kit8_load_viewpoint(step->game);
}

void kit8_call(Game *game, int script)
{
    Kit8State *kit8 = &game->state.kit8;
    ARRAY_PUSH(&kit8->calls, script);
    ARRAY_PUSH(&kit8->calls, 0);
    kit8->skipping = false;
    kit8->join = JOIN_NONE;
}

static void call(const Step *step)
{
    int index = ref_find(step->game->world, RECORD_PROCEDURE, 0, operand(step, 0)).index;
    if (index < 0)
        report(step, "There is no procedure %d", operand(step, 0));
    else if (step->kit8->calls.count >= 2 * MOST_CALLS)
        stop_runaway(step, "The CALLs here go %d deep, so the game has been stopped", MOST_CALLS);
    else
        kit8_call(step->game, step->game->index.first_procedure + index);
}

static void leave(const Step *step)
{
    step->kit8->calls.count -= 2;
}

static void end_game(const Step *step)
{
    kit8_end_game(step->game);
}

static void set_timer(const Step *step)
{
    step->kit8->timer_period = max32(1, operand(step, 0));
}

static void suspend(Game *game, int32_t ticks)
{
    kit8_pass_time(game, ticks);
    game_suspend(game, ticks);
}

static void delay(const Step *step)
{
    suspend(step->game, operand(step, 0) ? operand(step, 0) : LONGEST_DELAY);
}

static void redraw(const Step *step)
{
    kit8_store_viewpoint(step->game);
    screen_uncover_view(step->game);
    kit8_draw(step->game);
    suspend(step->game, step->game->world->ticks_per_frame);
}

static void set_cross(const Step *step)
{
    step->kit8->cross_hidden = operand(step, 0) == 0;
}

static void set_color(const Step *step)
{
    const World *world = step->game->world;
    const uint8_t *last = world_edition(world)->last_colors;
    world_machine(world)->set_color(step->kit8->colors, last, operand(step, 0), operand(step, 1));
}

static void set_text_colors(const Step *step)
{
    step->kit8->text_colors = operand(step, 0);
}

static void print(const Step *step)
{
    const World *world = step->game->world;
    RecordRef message = ref_find(world, RECORD_MESSAGE, 0, operand(step, 0));
    if (message.index < 0)
        report(step, "There is no message %d", operand(step, 0));
    kit8_print(step->game, ref_name(world, message), operand(step, 1), operand(step, 2));
}

static void sound(const Step *step)
{
    Game *game = step->game;
    int32_t number = operand(step, 0) % world_machine(game->world)->sounds;
    if (step->instruction->opcode == OP8_SOUND)
        ARRAY_PUSH(&game->sounds, number);
    else
        game->state.snapshot.pending_sound = number ? number : NO_SOUND;
}

static const struct {
    void (*run)(const Step *step);
    int extra_steps; /* that it counts for, against running away */
} commands[OP8_END + 1] = {
    [OP8_SETV] = { assign, 0 },
    [OP8_ADDV] = { assign, 0 },
    [OP8_ADCV] = { assign, 0 },
    [OP8_ANDV] = { assign, 0 },
    [OP8_SUBV] = { assign, 0 },
    [OP8_SBCV] = { assign, 0 },
    [OP8_ORV] = { assign, 0 },
    [OP8_XORV] = { assign, 0 },
    [OP8_TESTV] = { assign, 0 },
    [OP8_CMPV] = { assign, 0 },
    [OP8_VIS] = { change_object, 0 },
    [OP8_INVIS] = { change_object, 0 },
    [OP8_TOGVIS] = { change_object, 0 },
    [OP8_DESTROY] = { change_object, 0 },
    [OP8_GOTO] = { go_to, SLOW_STEPS },
    [OP8_MODE] = { set_mode, SLOW_STEPS },
    [OP8_IFSHOT] = { test_deed, 0 },
    [OP8_IFHIT] = { test_deed, 0 },
    [OP8_IFACTIVE] = { test_deed, 0 },
    [OP8_IFSENSED] = { test_object, 0 },
    [OP8_IFVIS] = { test_object, 0 },
    [OP8_IFFALL] = { test_mishap, 0 },
    [OP8_IFCRUSH] = { test_mishap, 0 },
    [OP8_IFTIMER] = { test_timer, 0 },
    [OP8_IFEQ] = { test_flags, 0 },
    [OP8_IFGT] = { test_flags, 0 },
    [OP8_IFLT] = { test_flags, 0 },
    [OP8_AND] = { join, 0 },
    [OP8_OR] = { join, 0 },
    [OP8_ELSE] = { branch, 0 },
    [OP8_THEN] = { branch, 0 },
    [OP8_ENDIF] = { branch, 0 },
    [OP8_TIMER] = { set_timer, 0 },
    [OP8_CROSS] = { set_cross, 0 },
    [OP8_ENDGAME] = { end_game, 0 },
    [OP8_COLOUR] = { set_color, 0 },
    [OP8_SOUND] = { sound, SLOW_STEPS },
    [OP8_SYNCSND] = { sound, 0 },
    [OP8_DELAY] = { delay, SLOWEST_STEPS },
    [OP8_TEXTCOL] = { set_text_colors, 0 },
    [OP8_PRINT] = { print, SLOWEST_STEPS },
    [OP8_REDRAW] = { redraw, SLOWEST_STEPS },
    [OP8_CALL] = { call, SLOW_STEPS },
    [OP8_END] = { leave, 0 },
};

static void run(const Step *step)
{
    int opcode = step->instruction->opcode;
    int32_t *steps = &step->game->state.frame.steps;
    if (++*steps > MOST_SCRIPT_STEPS) {
        stop_runaway(step, "The CALLs here have taken %d steps in one frame, so the game has been stopped",
                     MOST_SCRIPT_STEPS);
    } else if (step->kit8->skipping && (opcode < OP8_IFSHOT || opcode > OP8_ENDIF)) {
        return;
    } else if (!step->instruction->command) {
        report(step, "Opcode %d is not a command, so the script stops there", opcode);
        leave(step);
    } else {
        *steps += commands[opcode].extra_steps;
        commands[opcode].run(step);
    }
}

void kit8_interpret(Game *game)
{
    Step step = { game, .kit8 = &game->state.kit8 };
    Numbers *calls = &step.kit8->calls;
    while (calls->count && game->result.status == FRAME_FINISHED) {
        step.script = script_at(game, calls->items[calls->count - 2]);
        int next = calls->items[calls->count - 1]++;
        if (next >= step.script->code.instructions.count) {
            leave(&step);
        } else {
            step.instruction = &step.script->code.instructions.items[next];
            if (!step.kit8->skipping)
                script_note_run(step.script, next, game->state.ticks_played);
            run(&step);
        }
    }
}
