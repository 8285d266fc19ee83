/* about.h: the version and the credits. */
#pragma once

#include "vrstudio/editor/editor.h"

/* About: show the version and the credits. */
void file_about_command(Editor *editor);
