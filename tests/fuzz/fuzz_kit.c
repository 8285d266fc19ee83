/* Worlds of the 16-bit Kit. A DOS one is tried as an ST one too, for which there are no seeds. */
#include "fuzz.h"
#include "vrstudio/fcl/kit16.h"

#include <string.h>

static void assert_compiles(const char *script)
{
    FclCode code;
    promise(fcl_compile(&kit16_language, script, &code, NULL));
    fcl_free(&code);
}

static void try_world(const uint8_t *data, size_t size)
{
    World world;
    Error err;
    if (!load_and_save(data, size, &world, &err))
        return;
    ARRAY_EACH (const Condition, condition, &world.conditions)
        assert_compiles(condition->fcl);
    ARRAY_EACH (const Area, area, &world.areas)
        ARRAY_EACH (const Object, object, &area->objects)
            assert_compiles(object->fcl);
    world_free(&world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const uint8_t st_signature[] = { 'A', 'M', '0', '1' };
    try_world(data, size);
    if (size >= sizeof st_signature && *data == 'C') {
        uint8_t *copy = memcpy(memory_copy(data, size), st_signature, sizeof st_signature);
        try_world(copy, size);
        free(copy);
    }
    return 0;
}
