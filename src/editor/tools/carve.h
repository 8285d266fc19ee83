/* carve.h: taking a box out of cuboids, which is all that Hollow and Cut opening do. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Replaces objects of the area in view with what a hole leaves of them, as one step, and selects that; a
 * refusal is shown. Pieces have the object's shades and condition, and take its place in groups and lists of
 * globals. If it is in no group, or a script names it, its number becomes that of a group of them. `filling`,
 * which may be NULL, is added as one more piece of the first. */
bool carve(Editor *editor, const Numbers *ids, Box hole, const Object *filling);
