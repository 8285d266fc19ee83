/* Wavefront models: what opens must lie within the area. The input is its own MTL too, by way of a zip. */
#include "../../src/formats/readers.h"
#include "../../src/formats/wavefront/read.h"
#include "fuzz.h"
#include "vrstudio/world/edition.h"

#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World world;
    Error err;
    if (!wavefront_recognises(data, size) || !load_and_save(data, size, &world, &err))
        return 0;
    ARRAY_EACH (const Object, object, &world.areas.items->objects)
        promise(box_contains(world_bounds(&world), object_box(object)));
    world_free(&world);
    Slice file = { data, size };
    Member materials = { (char[]){ "hut.mtl" }, file, size,
                         .checksum = (uint32_t)crc32(0, data, (uInt)size) };
    Archive zip = { .members = { &materials, 1, 1 } };
    promise(world_read_with(file, beside_file("hut.obj", &zip), &world, NULL, NULL));
    world_free(&world);
    return 0;
}
