/* page_view.h: a widget that shows a page of the manual, and scrolls it. */
#pragma once

#include "manual.h"
#include "typeset.h"
#include "vrstudio/ui/ui.h"

/* Starts as zeros. Release its galley with galley_free. */
typedef struct {
    Passage marked; /* on the page that is shown */
    Galley galley;
    int top;     /* the first row in view */
    bool placed; /* `top` has been set for the mark */
    int link;    /* the one that Tab has chosen, as Letter counts them, or 0 */
} PageView;

/* Turns to a passage, and marks it. */
void page_view_show(PageView *view, Passage passage);
/* Lays it out, and returns the link that was clicked or had Enter pressed on it, as Letter counts them; or 0.
 */
int page_view_run(Ui *ui, Rect rect, PageView *view, const Manual *manual);
