/* menu_bar.h: which menu is open, and where in it the designer is. */
#pragma once

#include "commands.h"

typedef struct MenuBar MenuBar;

struct MenuBar {
    const Menu *open; /* or NULL */
    int item;         /* the command that is highlighted, or one of the submenu that is; or -1 */
    bool by_key;      /* so it does not close when the pointer is elsewhere */
    enum { SUBMENU_SHUT, SUBMENU_SHOWN, SUBMENU_ENTERED } submenu; /* once entered, the highlight is in it */
    int32_t from_x, from_y; /* where the pointer last was on the submenu's row */
};
