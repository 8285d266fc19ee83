/* finder.h: one field in which to type part of any command, area, object or piece of the library. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Opens the dialog. */
void finder_open(Editor *editor);
/* Releases what it keeps from one opening to the next. */
void finder_release_library(Editor *editor);
