/* The commands that change how the world is seen. */
#include "../display/lenses.h"
#include "commands.h"
#include "vrstudio/fcl/kit16.h"

TurnEnd set_light(Step *step)
{
    int area_index = operand_area(step, 0);
    if (area_index == NOBODY)
        report(step, "There is no area %d to light", operand_word(step, 1));
    else
        step->game->state.lights.items[area_index] = clamp32(operand_value(step, 0), 0, MOST_LIGHT);
    step->game->state.snapshot.moved = true;
    return TURN_GOES_ON;
}

TurnEnd switch_lens(Step *step)
{
    int index = find_instrument(step, 0);
    if (index != NOBODY && step->game->world->instruments.items[index].type != INSTRUMENT_LENS)
        report(step, "Instrument %d is not a lens", index + 1);
    else if (index != NOBODY)
        lens_show(step->game, index, step->instruction->opcode == OP_SHOWLENS);
    return TURN_GOES_ON;
}
