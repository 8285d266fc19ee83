/* browser.h: how the studio differs when its system is a web page. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/base/text.h"

#ifdef __wasm__
enum { IN_BROWSER = true };
#define CTRL_N_HERE "Alt+N"
#else
enum { IN_BROWSER = false };
#define CTRL_N_HERE "Ctrl+N"
#endif

/* Whether a file with that extension stays in the browser when it is saved. Any other is downloaded. */
static inline bool browser_keeps(const char *extension)
{
    return string_same(extension, ".vrw") || string_same(extension, ".vro");
}

/* Returns what is pressed for a shortcut. A browser keeps Ctrl with N, W and Q, so there Alt stands in. */
static inline int32_t shortcut_here(int32_t shortcut)
{
    Key key = shortcut & ~(KEY_CTRL | KEY_SHIFT);
    bool kept = (shortcut & KEY_CTRL) && (key == 'N' || key == 'W' || key == 'Q') && IN_BROWSER;
    return kept ? (shortcut & ~KEY_CTRL) | KEY_ALT : shortcut;
}
