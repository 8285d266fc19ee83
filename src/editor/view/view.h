/* view.h: the view window, for commands and tools. Places are in world units and pixels are the screen's. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/render/paint.h"
#include "vrstudio/ui/ui.h"
#include "vrstudio/world/place.h"

typedef enum { SHOW_EXCLUSIVE, SHOW_HIGHLIGHT, SHOW_CROSS_HAIR, SHOW_COUNT } Show;

/* What is under a pixel. */
typedef struct {
    Place place; /* an object, of this area or a global one, or an entrance */
    int face;    /* which of the object's shades */
    Vec3 point;
} Pick;

/* Returns a view for the caller to pass to view_free. */
struct View *view_new(void);
void view_free(struct View *view);

/* Puts the picture there on the screen. */
void view_place(Editor *editor, Rect rect);
/* Paints the scene that view_scene last gave, and the marks over it. */
void view_paint(Editor *editor);
/* Steers by the wheel and the other buttons, and returns what the left one did. The hint may be NULL. */
Touch view_touch(Editor *editor, const char *hint);
/* The picture may have finer pixels than the rest of the screen. This sets how many of them go across one of
 * those, before a pass that paints, and returns whether that is a change. */
bool view_set_scale(struct View *view, int32_t scale);
/* Lays the screen that such a pass has painted over the picture, for view_display. */
void view_cover(struct View *view, const uint32_t *screen);
Display view_display(const struct View *view);

/* Selects, moves and stretches with the left button, and paints the handles. */
void view_handle(Editor *editor, Touch touch);
/* Goes round the selection as the touch is dragged. */
void view_orbit(Editor *editor, Touch touch);
/* Starts and stops flying by WASD; true if the event was one of those keys. */
bool view_flight_key(Editor *editor, const Event *event);
/* Flies on while such a key is held. */
void view_advance(Editor *editor);
/* Whether a drag is changing the world. */
bool view_is_dragging(const Editor *editor);
/* Puts back what a drag has changed, and lets go of every key. */
void view_let_go(Editor *editor);

bool view_shows(const Editor *editor, Show show);
void view_toggle(Editor *editor, Show show);

/* Returns where the picture is on the screen. */
Rect view_rect(const Editor *editor);
/* Returns the present viewpoint, whose pixels count from that rectangle's corner. */
Viewpoint view_viewpoint(const Editor *editor);
/* Returns the way from the eye to a point; without perspective, from an eye that would see about as much. */
Vec3 view_look(const Editor *editor, Vec3 point);
/* Returns what the view shows, without its outlines and marks; borrowed until the next pass. */
Scene *view_scene(Editor *editor);
/* Finds the pixel at which a point shows, and its depth; false if it is behind the eye. */
bool view_project(const Editor *editor, Vec3 point, ViewPixel *pixel);
/* Finds where the ray through a pixel meets the plane on which `axis` equals `level`. */
bool view_meet_plane(const Editor *editor, int32_t x, int32_t y, Axis axis, int32_t level, Vec3 *point);
/* Finds the face that is drawn at a pixel; false for the sky and the ground. */
bool view_pick_face(Editor *editor, int32_t x, int32_t y, Pick *pick);
/* As that, but also finds lines, and whatever is shown only as an outline. */
bool view_pick(Editor *editor, int32_t x, int32_t y, Pick *pick);
/* Whether what was clicked is locked; if so the hint line says so. */
bool view_refuses(Editor *editor, Pick pick);
/* Whether the middle of the box is in the picture, with nothing in front of the box there. */
bool view_has_in_sight(Editor *editor, Box box);

/* For painting over the picture; in a pass that does not paint they do nothing. */
/* Paints a line, in its second colour where it is hidden. */
void view_line(Editor *editor, Vec3 from, Vec3 to, LineColors colors);
/* Paints the edges of an object. */
void view_outline(Editor *editor, const Object *object, LineColors colors);
/* Paints a person who stands at the entrance. */
void view_figure(Editor *editor, const Entrance *entrance, LineColors colors);
/* Paints the grid around the base of a box, and plumb lines from there to the ground. */
void view_grid(Editor *editor, Box box);
/* Paints a track, with an arrow at its start. */
void view_track(Editor *editor, const Track *track, LineColors colors);
/* Paints a small square on a pixel. */
void view_knob(Editor *editor, ViewPixel at, int32_t size, uint32_t color);
