/* .vrw and .vro files. One with a single area is also put into a new world, as Load object does. */
#include "fuzz.h"
#include "vrstudio/world/pieces.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    World piece;
    Error err;
    if (!load_and_save(data, size, &piece, &err))
        return 0;
    if (piece.areas.count == 1) {
        World world = world_new();
        Edit edit = edit_begin(&world);
        Placing placing = { .area = 1, .offset = vec3_scale(piece_bounds(&piece).min, -1), .foreign = true };
        if (!piece_insert(&edit, &piece, placing, NULL, &err))
            edit_cancel(&edit);
        else if (edit_commit(&edit, &err))
            edit_free(&edit);
        promise(record_check(&world_record, &world, NULL));
        world_free(&world);
    }
    world_free(&piece);
    return 0;
}
