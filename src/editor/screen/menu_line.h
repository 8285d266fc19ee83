/* menu_line.h: the menus. */
#pragma once

#include "../menus/commands.h"

typedef struct MenuBar MenuBar;

/* The state of the menu line. */
struct MenuBar {
    const Menu *open; /* or NULL */
    int item;         /* highlighted, or -1 */
    bool by_key;      /* so it does not close when the pointer is elsewhere */
};

/* Lays out the headings and any open menu. */
void menu_line_run(Editor *editor);
