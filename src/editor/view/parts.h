/* parts.h: what the files of the view share. */
#pragma once

#include "../state.h"
#include "view.h"

/* Something that the renderer would not show, or not enough to be picked, and that is drawn as lines. */
typedef struct {
    Place place;
    Object shape; /* owns nothing; every face has a shade */
} Ghost;

typedef enum { GRIP_NONE, GRIP_BODY, GRIP_MOVE, GRIP_STRETCH } GripKind;

/* Somewhere to take hold of the selection. */
typedef struct {
    GripKind kind;
    Direction side; /* of a handle */
    Vec3 point;
    ViewPixel at;
} Grip;

typedef ARRAY(Grip) Grips;

typedef struct {
    Grip grip;       /* its kind is GRIP_NONE between drags */
    int32_t x, y;    /* of the press */
    Box box;         /* of the selection at the press */
    int32_t clicked; /* the object or group that was pressed on */
    bool moved;      /* far enough not to be a click */
    Box to;          /* where that has been pulled */
} Drag;

typedef struct {
    int32_t x, y;  /* where the button went down */
    Pose pose;     /* then */
    unsigned held; /* a bit for each Action whose key is down */
    bool fast;
    int64_t flown_until;
} Steering;

struct View {
    Rect rect;
    bool shows[SHOW_COUNT];
    Scene scene;
    ARRAY(Ghost) ghosts;
    Spans *spans;
    int32_t scale;          /* of the picture: its pixels across one of the screen's */
    ARRAY(uint32_t) pixels; /* the whole screen at that scale; the view is painted here first */
    Drag drag;
    Steering steering;
};

/* Fills the scene and the ghosts from the world as it now is. */
void view_gather(Editor *editor);
/* Returns the object that a scene item's tag stands for. */
Place view_tagged(const Editor *editor, int32_t tag);
/* Paints the ghosts, the highlight and the cross-hair. */
void view_paint_marks(Editor *editor);
/* Looks with the right button and flies with the wheel. */
void view_steer(Editor *editor, Touch touch);

/* Returns the selection's handles, for ARRAY_FREE. None lies on another. */
Grips grips_find(const Editor *editor);
/* Returns the handle under the pointer, or one of kind GRIP_NONE. */
Grip grips_under_pointer(const Editor *editor, const Grips *grips);
/* Paints the handles, with that one lit. */
void grips_paint(Editor *editor, const Grips *grips, Grip lit);
