#include "vrstudio/world/world.h"

static const Field tune_fields[] = {
    { KEY("id", 2), ROW_NUMBER(Tune, id, 1, MOST_TUNES), .label = "Number", .required = field_always },
    { KEY("name", 2), ROW_NAME(Tune, name), .label = "Name" },
    { KEY("file", 2), ROW_BYTES(Tune, file, 1, MOST_TUNE_BYTES), .label = "File", .packs = true },
};

const RecordType tune_record = { COMMENTED_RECORD_OF(Tune, "tune", tune_fields), .numbered = true };

const Tune *world_tune(const World *world, int32_t id)
{
    ARRAY_EACH (const Tune, tune, &world->tunes)
        if (tune->id == id)
            return tune;
    return NULL;
}
