/* steering.h: getting about with the mouse and the keys around W. */
#pragma once

#include "camera.h"
#include "vrstudio/ui/ui.h"

typedef struct Viewport Viewport;

typedef struct {
    int32_t x, y;  /* where the button went down */
    Pose pose;     /* then */
    unsigned held; /* a bit for each Action whose key is down */
    bool fast;
    int64_t flown_until;
} Steering;

/* Goes round the selection as the mouse is dragged. */
void view_orbit(Viewport *viewport, MouseState mouse);
/* Starts and stops flying by WASD; true if the event was one of those keys. */
bool view_flight_key(Viewport *viewport, const Event *event);
/* Flies on while such a key is held. */
void view_advance(Viewport *viewport);
/* Looks with the right button and flies with the wheel. */
void view_steer(Viewport *viewport, MouseState mouse);
