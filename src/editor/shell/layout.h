/* layout.h: the main screen, from the top: menu line, view, script pane, information bar, icons or a docked
 * pane, the guide, hints. The outliner is on the left of those and the inspector on the right, where there is
 * room. */
#pragma once

#include "arrangement.h"
#include "vrstudio/ui/ui.h"

typedef struct Shell Shell;

enum {
    MENU_LINE_HEIGHT = 20,
    BAND_HEIGHT = 76,
    HINT_LINE_HEIGHT = 15,
    SCREEN_EDGE = 2,
    SIDE_EDGE = 4,
    SIDE_TITLE_HEIGHT = 14
};

/* What is not showing has an empty rectangle. */
typedef struct {
    Rect middle;     /* between the outliner and the inspector */
    Rect view, plan; /* each with the edge of its well */
    Rect sides[SIDE_COUNT];
    Rect guide;
} Layout;

/* Shares out the screen, with so many pixels for the icons or the docked pane. */
void layout_update(Shell *shell, int32_t dock_height);
/* Whether the pane at that side is on the screen. */
bool side_is_showing(const Shell *shell, Side side);
/* Returns its rectangle, less its frame and title. */
Rect side_inside(const Shell *shell, Side side);
/* Returns the rectangle of a pane of that height: across the middle, just above the hint line. */
Rect pane_wide_dock(const Shell *shell, int32_t height);
/* Returns the central part of that, as wide as the classic screen, for a panel of buttons. */
Rect pane_dock(const Shell *shell, int32_t height);
/* Returns the rectangle of the information bar, above so many pixels of icons or pane. */
Rect info_bar_rect(const Shell *shell, int32_t height_below);
/* Paints a line in the manner of the information bar. Numbers are yellow and what follows a tab is white. */
void info_bar_paint(Ui *ui, Rect rect, const char *text);
/* Appends a point as the information bar shows it: "  POS: 4000,0290,4000". */
void info_bar_point(const char *label, Vec3 point, Text *out);
