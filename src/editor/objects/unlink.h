/* unlink.h: plain copies in the place of instances. */
#pragma once

#include "vrstudio/world/edit.h"

/* Replaces the instances with those ids, and appends to *made the id of what stands for each. On failure the
 * caller cancels the edit. */
bool instances_unlink(Edit *edit, int32_t area, const Numbers *ids, Numbers *made, Error *err);
