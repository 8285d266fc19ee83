/* The player, which has no editor. Make puts a world at its end. */
#include "../command_line.h"

static const CommandRow commands[] = {
    { "", { NULL }, "Play the game", job_play, .options = PLAY_OPTIONS },
    { "",
      { NULL },
      "Play recorded input at full speed, with no window",
      job_run,
      .options = RUN_OPTIONS,
      .required = OPTION_BIT(INPUT) },
};

/* It plays in a window unless it is given an option that only running has. */
int main(int count, char **given)
{
    char **arguments = program_begin(given);
    const Program game = { count > 0 ? path_name(*arguments++) : "game", "A game made with vrstudio.",
                           "vrstudio is under the MIT licence. The font is by VileR, under CC BY-SA 4.0.",
                           commands, COUNT_OF(commands) };
    bool runs = false;
    for (char **word = arguments; *word; word++)
        runs |= (RUN_OPTIONS & ~PLAY_OPTIONS) >> option_named(*word) & 1;
    return (int)command_line_run(&game, &commands[runs], arguments);
}
