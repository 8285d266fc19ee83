/* scarcity.h: memory that runs out on cue. The test must be linked so that its allocations come here. */
#pragma once

#include <stdint.h>

/* Grants so many more allocations and refuses the next. From then on the program gets only what it frees. */
void memory_grant(int64_t count);
