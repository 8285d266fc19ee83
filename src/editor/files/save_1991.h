/* save_1991.h: FILE > Save for 1991, and GENERAL > 1991 DOS edition. */
#pragma once

#include "../viewport/viewport.h"

/* Asks which kind of file, and then either lists what it cannot hold or asks for its name. */
void save_for_1991(Editor *editor);
/* Makes a 16-bit world a 1991 DOS one, or the reverse, as one step. */
void switch_edition(Editor *editor);
/* Whether the world is of the 1991 DOS edition. */
bool is_dos_edition(const Viewport *viewport);
