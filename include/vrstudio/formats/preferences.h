/* preferences.h: how this person likes the editor and the player, kept from one run to the next. */
#pragma once

#include "vrstudio/game/host.h"
#include "vrstudio/world/record.h"

/* Each step has a value for the left button and the keys, then one for the right button. */
typedef struct {
    int32_t move_step[2];   /* of the viewpoint, in world units */
    int32_t angle_step[2];  /* in degrees */
    int32_t object_step[2]; /* in world units */
    int32_t look_speed;     /* of dragging to look, in percent */
    bool invert_look;
    bool full_resolution; /* the view has the window's own pixels */
    bool classic_screen;  /* 640x480, magnified, with no panes */
    bool full_screen;
} Preferences;

extern const RecordType preferences_record;

/* Reads the host's preferences. With no file they are the defaults; so too with a bad one, which fails. */
bool preferences_load(Preferences *preferences, const Host *host, Error *err);
/* Writes them to the host's preferences folder, if it has one. */
bool preferences_save(const Preferences *preferences, const Host *host, Error *err);
