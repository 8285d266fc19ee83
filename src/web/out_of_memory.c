/* A page has no unsaved design to rescue. */
#include "vrstudio/base/memory.h"

#include <stdlib.h>

_Noreturn void memory_run_out(void)
{
    abort();
}

void memory_make_room(void)
{
    memory_run_out();
}
