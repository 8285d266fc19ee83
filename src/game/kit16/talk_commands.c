/* SAY and ASK. */
#include "commands.h"
#include "talk.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/text_window.h"

/* Appends an operand with its values spelt out and its escapes read as PRINT reads them. */
static void append_operand(Text *out, Step *step, int index, uint32_t new_line)
{
    Numbers characters = { 0 };
    operand_text(step, index, &characters);
    charge(step, characters.count);
    text_append_shown(out, characters.items, characters.count, new_line);
    ARRAY_FREE(&characters);
}

TurnEnd say(Step *step)
{
    int last = step->instruction->operand_count - 1;
    Text words = { 0 }, answers = { 0 };
    append_operand(&words, step, 0, '\n');
    for (int i = 1; i < last; i++) {
        append_operand(&answers, step, i, ' ');
        text_append_code(&answers, '\n');
    }
    uint8_t variable = answers.items ? (uint8_t)operand(step, last).value : 0;
    talk_begin(step->game, (Talk){ .words = words.items, .answers = answers.items, .variable = variable });
    return TURN_GOES_ON;
}
