/* fake_host.h: a host that only remembers what it was asked. */
#pragma once

#include "vrstudio/game/host.h"

typedef struct {
    char *name;
    Bytes bytes;
} Stored;

typedef struct {
    Host host; /* preferences_folder is NULL until a test sets it */
    bool mouse_captured, full_screen;
    int sounds_played;
    int32_t last_sound;
    int32_t tune; /* the id of the one that is playing, or 0 */
    int tunes_started;
    Volumes volumes;
    char *clipboard;
    ARRAY(Stored) stored;
    int64_t date;
    bool disk_full; /* makes storing fail */
} FakeHost;

/* Returns a host for the caller to pass to fake_host_free. */
FakeHost *fake_host_new(void);
void fake_host_free(FakeHost *fake);
