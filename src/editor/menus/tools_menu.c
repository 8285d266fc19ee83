/* What the 1991 kit did not have. The screen has room for 24 rows and five rules. */
#include "../state.h"

static const Command commands[] = {
    { "tools.draw", "Draw", "Drag on any face to draw a cuboid standing on it", .key = 'B' },
    { "tools.hollow", "Hollow", "Turn the selected cuboid into floor, walls and ceiling",
      .key = KEY_CTRL | 'H' },

    /* Understanding a world */

    /* Taking it elsewhere */
};

const Menu tools_menu = { "TOOLS", commands, COUNT_OF(commands) };
