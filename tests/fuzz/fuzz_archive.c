/* Zips and snapshots. Each world that one lists must load or say why not, and one loads whole only if it is
 * alone. */
#include "../../src/formats/readers.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Slice file = { data, size };
    if (!is_archive(file))
        return 0;
    World world;
    Error err = { 0 };
    Paths paths = { 0 };
    promise(archive_list_worlds(file, &paths, &err) ? paths.count > 0 : *err.message != '\0');
    for (int i = 0; i < paths.count; i++) {
        LoadReport report = { 0 };
        world = (World){ 0 };
        promise(archive_read_named(file, paths.items[i], &world, &report, &err) || *err.message);
        ARRAY_FREE(&report.notes);
        world_free(&world);
    }
    promise(!load_and_save(data, size, &world, &err) || paths.count == 1);
    world_free(&world);
    paths_free(&paths);
    return 0;
}
