/* Made games, as pages and as programs. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World world;
    Error err;
    if (load_and_save(data, size, &world, &err))
        world_free(&world);
    return 0;
}
