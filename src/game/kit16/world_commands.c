/* The commands that act on the player, the clock, the screen and the loudspeaker. */
#include "../collision/area_solids.h"
#include "../display/instruments.h"
#include "../play/copies.h"
#include "../play/reports.h"
#include "commands.h"
#include "controls.h"
#include "player.h"
#include "variables.h"
#include "view.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/entrances.h"

/* Within an instance, an entrance that goes with a part of the source stands where the instance has that
 * part. Returns the index of the area that it is then in. */
static int bring_to_instance(const Step *step, int area_index, Entrance *entrance)
{
    const WorldIndex *index = &step->game->index;
    const Script *origin = script_at(step->game, step->thread->origin);
    int part =
        entrance->with ? find_object_index(area_index_at(step->game, area_index), entrance->with) : NOBODY;
    if (copy_within(index, origin->shown_by, part) == part)
        return area_index;
    Affine placing = copy_placing(index, step->thread->origin);
    entrance_turn(entrance, &placing);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        entrance->pos.axis[axis] = clamp32(entrance->pos.axis[axis], 0, AREA_SIZE - 1);
    return origin->area_index;
}

TurnEnd go_to(Step *step)
{
    Game *game = step->game;
    State *state = &game->state;
    int area_index = operand_area(step, 0);
    if (area_index == NOBODY) {
        report(step, "There is no area %d to go to", operand_word(step, 1));
        area_index = state->player.stance.area_index;
    }
    const Area *area = area_index_at(game, area_index)->area;
    const Entrance *found = area_entrance(area, operand_word(step, 0));
    Entrance entrance = found ? *found : (Entrance){ 0 };
    if (!found)
        report(step, "There is no entrance %d in area %d", operand_word(step, 0), area->id);
    area_index = bring_to_instance(step, area_index, &entrance);
    if (area_index != state->player.stance.area_index) {
        state->tune = game_tune(game);
        state->tune_chosen = false;
    }
    player_set_height(game, variables_height(game));
    player_enter_at(game, area_index, found ? &entrance : NULL);
    state->timer_count = 0;
    variables_load_stance(game);
    return combine(step);
}

/* While scripts run the player is where the variables say, so the change of mode is made there too. */
static void change_mode_in_variables(Game *game, Mode mode)
{
    Body body = player_body(game);
    int32_t height = variables_height(game);
    body.eye = variables_eye(game);
    body.height = height ? height : body.height;
    Body before = body;
    body_change_mode(&body, solids_here(game), mode);
    if (body.eye.y != before.eye.y)
        game->state.variables[V_EYE + AXIS_Y] = body.eye.y;
    if (body.height != before.height)
        game->state.variables[V_HEIGHT] = body.height;
}

/* The drop into WALK is heard and felt, but the variables keep the player in the air. One who does not slide
 * hangs there until the next step, as in 1991. */
TurnEnd set_mode(Step *step)
{
    Game *game = step->game;
    int32_t mode = operand_word(step, 0) - 1;
    if (mode < MODE_WALK || mode >= MODE_COUNT)
        return TURN_GOES_ON;
    change_mode_in_variables(game, (Mode)mode);
    game->state.player.chosen_mode = (Mode)mode;
    game->state.player.settling_due |= game->world->slide;
    player_select_mode(game);
    controls_forget_keys(game);
    return TURN_GOES_ON;
}

TurnEnd end_game(Step *step)
{
    step->game->state.reset_due = true;
    return TURN_GOES_ON;
}

/* If a frame has both, the first counts. */
TurnEnd win_or_lose(Step *step)
{
    Intermission *intermission = &step->game->state.intermission;
    if (!intermission->due)
        *intermission =
            (Intermission){ step->instruction->opcode == OP_WIN ? SCREEN_WIN : SCREEN_LOSE, .due = true };
    return end_game(step);
}

TurnEnd delay(Step *step)
{
    int32_t ticks = (uint16_t)operand_value(step, 0);
    clock_advance(step->game, ticks);
    if (ticks > 0)
        game_suspend(step->game, ticks);
    return TURN_GOES_ON;
}

/* The picture stays up for as long as a frame's does, so that a loop of REDRAWs can be watched. */
TurnEnd redraw(Step *step)
{
    Game *game = step->game;
    variables_store(game);
    game->state.snapshot.rebuild_due = game->state.frame.redrawn = true;
    view_update(game);
    instruments_refresh(game, NOBODY);
    game_suspend(game, game->world->ticks_per_frame);
    combine(step);
    return step->in_animator ? TURN_WAITS : TURN_GOES_ON;
}

TurnEnd start_sound(Step *step)
{
    ARRAY_PUSH(&step->game->sounds, operand_word(step, 0));
    return combine(step);
}

TurnEnd sync_sound(Step *step)
{
    step->game->state.snapshot.pending_sound = operand_word(step, 0);
    return combine(step);
}

TurnEnd choose_tune(Step *step)
{
    State *state = &step->game->state;
    int32_t tune = operand_word(step, 0);
    bool known = world_tune(step->game->world, tune);
    if (tune && !known)
        report(step, "There is no tune %d", tune);
    state->tune = known ? tune : 0;
    state->tune_chosen = true;
    return TURN_GOES_ON;
}

int find_instrument(const Step *step, int index)
{
    int32_t number = operand_word(step, index);
    if (number >= 1 && number <= step->game->world->instruments.count)
        return number - 1;
    report(step, "There is no instrument %d", number);
    return NOBODY;
}

TurnEnd update_instrument(Step *step)
{
    int instrument = find_instrument(step, 0);
    if (instrument != NOBODY)
        instruments_refresh(step->game, instrument);
    return combine(step);
}

TurnEnd print(Step *step)
{
    int instrument = find_instrument(step, 1);
    FclOperand text = operand(step, 0);
    charge(step, text.length);
    if (instrument != NOBODY && text.length > 0)
        instrument_print(step->game, instrument, &step->script->code.characters.items[text.value],
                         text.length);
    return TURN_GOES_ON;
}
