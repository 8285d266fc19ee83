/* viewport.h: the view window and its picture. Places are in world units and pixels are the screen's. */
#pragma once

#include "drag.h"
#include "steering.h"
#include "vrstudio/render/outlines.h"
#include "vrstudio/render/paint.h"

typedef enum { SHOW_EXCLUSIVE, SHOW_HIGHLIGHT, SHOW_CROSS_HAIR, SHOW_COUNT } Show;

/* Something that the renderer would not show, or not enough to be picked, and that is drawn as lines. */
typedef struct {
    RecordRef ref;
    Object shape;       /* owns nothing; every face has a shade */
    const Affine *turn; /* of that, or NULL */
    int32_t tag;        /* as a scene item's; -1 for an entrance */
} Ghost;

struct Viewport {
    Document *document;
    Shell *shell;
    Camera camera;
    Rect rect;
    bool shows[SHOW_COUNT];

    const Affine *frame; /* see view_in_frame; NULL in the viewport itself */

    Contents contents; /* a scene item's tag is an index of this */
    Scene scene;
    ARRAY(Ghost) ghosts;
    Spans *spans;
    int32_t scale;          /* of the picture: its pixels across one of the screen's */
    ARRAY(uint32_t) pixels; /* the whole screen at that scale; the view is painted here first */

    OrthoView plan;    /* the one beside the view */
    int32_t plan_area; /* that it was last fitted to */

    Drag drag;
    Steering steering;
};

/* Puts the picture there on the screen. */
void view_place(Viewport *viewport, Rect rect);
/* Paints the scene that view_scene last gave, and the marks over it. */
void view_paint(Viewport *viewport);
/* Steers by the wheel and the other buttons, and returns what the left one did. The hint may be NULL. */
MouseState view_mouse(Viewport *viewport, const char *label, const char *hint);
/* The picture may have finer pixels than the rest of the screen. This sets how many of them go across one of
 * those, before a pass that paints, and returns whether that is a change. */
bool view_set_scale(Viewport *viewport, int32_t scale);
/* Lays the screen that such a pass has painted over the picture, for view_display. At a scale of 1 there is
 * no need, since the pass can paint on viewport->pixels themselves. */
void view_cover(Viewport *viewport, const uint32_t *screen);
/* Returns the finished screen. */
Display view_display(const Viewport *viewport);
/* Whether that switch is on. */
bool view_shows(const Viewport *viewport, Show show);
/* Turns it on or off. */
void view_toggle(Viewport *viewport, Show show);
/* Returns where the picture is on the screen. */
Rect view_rect(const Viewport *viewport);
/* Returns the present viewpoint, whose pixels count from that rectangle's corner. */
Viewpoint view_viewpoint(const Viewport *viewport);
/* Returns the way from the eye to a point; without perspective, from an eye that would see about as much. */
Vec3 view_look(const Viewport *viewport, Vec3 point);
/* Returns what the view shows, without its outlines and marks; borrowed until the next pass. */
Scene *view_scene(Viewport *viewport);
/* Finds the pixel at which a point shows, and its depth; false if it is behind the eye. */
bool view_project(const Viewport *viewport, Vec3 point, ViewPixel *pixel);
/* Finds where the ray through a pixel meets the plane on which `axis` equals `level`. */
bool view_meet_plane(const Viewport *viewport, int32_t x, int32_t y, Axis axis, int32_t level, Vec3 *point);
/* Paints a line, in its second colour where it is hidden. */
void view_line(Viewport *viewport, Vec3 from, Vec3 to, LineColors colors);
/* Outlines what shows of the scene's items, each in the colour for its tag. Only for a pass that paints. */
void view_outline_tagged(Viewport *viewport, const OutlineColors *colors);
/* Fills the scene and the ghosts from the world as it now is. */
void view_gather(Viewport *viewport);
/* Returns a stand-in for the viewport, for looking, projecting and painting in the present pass, whose places
 * are on other axes. It borrows everything, and the turn, which may be NULL, from those to the area's. */
Viewport view_in_frame(const Viewport *viewport, const Affine *turn);
/* As camera_direction, on the viewport's axes. */
Direction view_direction(const Viewport *viewport, Direction seen);
/* Returns a viewport that borrows both, for viewport_release. */
Viewport viewport_new(Document *document, Shell *shell);
/* Releases what it owns. */
void viewport_release(Viewport *viewport);
