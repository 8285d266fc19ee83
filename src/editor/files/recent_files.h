/* recent_files.h: the worlds last opened or saved, kept beside the preferences as a path to a line. */
#pragma once

#include "vrstudio/game/host.h"
#include "vrstudio/platform/platform.h"

/* Returns those that still exist, the latest first. The caller frees each, and the list. */
Paths recent_files(const Host *host);
/* Puts a full path first. The list is only a convenience, so a failure is let pass. */
void recent_add(const Host *host, const char *path);
