/* host.h: what the windowless layers ask of whatever runs them: a window, a web page or a test. */
#pragma once

#include "vrstudio/base/crew.h"
#include "vrstudio/game/sound.h"

/* Each function is given `context`. The test screen calls only the first eight. */
typedef struct {
    void *context;

    /* Hides the pointer and keeps it in, so that moves bring only their dx and dy; or frees it. */
    void (*capture_mouse)(void *context, bool captured);
    /* Starts the sound in one of the world's slots, and keeps no pointer to it. */
    void (*play_sound)(void *context, const World *world, int32_t slot);
    /* Loops a tune from its start in place of any other, and keeps no pointer to it. NULL is silence. */
    void (*play_music)(void *context, const Tune *tune);
    /* Until this is called they are USUAL_VOLUMES. */
    void (*set_volumes)(void *context, Volumes volumes);
    /* Keeps a saved position under a name of letters, digits and hyphens, beyond the end of the program. */
    bool (*store_position)(void *context, const char *name, const Bytes *position, Error *err);
    /* Appends what was stored under the name; false if there is nothing. */
    bool (*fetch_position)(void *context, const char *name, Bytes *position);
    /* Returns the seconds since 1970 began. */
    int64_t (*date)(void *context);
    /* Writes such a date in the player's time zone, as 1991-06-30 17:05. */
    void (*spell_date)(void *context, int64_t date, char *text, size_t size);

    /* Returns the clipboard's text for the caller to free, or NULL if it has none. */
    char *(*get_clipboard)(void *context);
    void (*set_clipboard)(void *context, const char *text);
    void (*set_full_screen)(void *context, bool full);

    /* These two are NULL except in a browser, whose files are its own and not the computer's. */
    /* Hands a file to the computer. */
    void (*download)(void *context, const char *name, const void *data, size_t size);
    /* Lets the designer choose one of the computer's files, which then comes as an EVENT_FILE_DROPPED. The
     * extensions are such as ".png .gif", or NULL for all. */
    void (*pick_file)(void *context, const char *extensions);

    /* An existing folder for preferences and autosaves, ending in '/'; NULL if there is none. */
    const char *preferences_folder;
    Crew *crew; /* threads to draw with, or NULL */
} Host;

/* Rows of 0xFFRRGGBB, the top one first, for a host to show at 4:3. */
typedef struct {
    const uint32_t *pixels;
    int32_t width, height;
} Display;
