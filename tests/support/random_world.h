/* random_world.h: worlds drawn from the field tables, so that a new row is tried without a change here. */
#pragma once

#include "support/testing.h"
#include "vrstudio/world/world.h"

/* Returns a small world that passes record_check and has any values that the tables allow, for the caller to
 * pass to world_free. Its names and scripts are tidy, awkward text, not FCL. */
World random_world(Random *random);
