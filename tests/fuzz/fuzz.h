/* fuzz.h: what the libFuzzer targets share. A target aborts when a promise of its parser is broken. */
#pragma once

#include "vrstudio/formats/world_file.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define promise(condition) ((condition) ? (void)0 : (fputs("Broken: " #condition "\n", stderr), abort()))

/* A world that loads must save, and load again as it was; one that does not must say why. */
static inline bool load_and_save(const uint8_t *data, size_t size, World *world, Error *err)
{
    *err = (Error){ 0 };
    if (!world_read(data, size, world, NULL, err)) {
        promise(*err->message);
        return false;
    }
    Text text = { 0 };
    World again;
    world_write(world, FORMAT_WORLD, &text);
    promise(world_read((const uint8_t *)text.items, (size_t)text.count, &again, NULL, NULL));
    promise(record_equal(&world_record, world, &again));
    world_free(&again);
    ARRAY_FREE(&text);
    return true;
}
