/* Morfit worlds: what opens must lie within the area, and its scripts must be sound. */
#include "../../src/formats/morfit/morfit.h"
#include "fuzz.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/edition.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World world;
    Error err;
    if (!morfit_recognises(data, size) || !load_and_save(data, size, &world, &err))
        return 0;
    ARRAY_EACH (const Object, object, &world.areas.items->objects)
        promise(box_contains(world_bounds(&world), object_box(object)));
    Problems problems = { 0 };
    check_design(&world, &problems);
    promise(problems.count == 0);
    world_free(&world);
    return 0;
}
