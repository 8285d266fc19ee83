/* source_map.h: where a world's records, keys and scripts stand in its file, so that a message can name
 * the line. */
#pragma once

#include "vrstudio/world/record_ref.h"

typedef struct {
    RecordRef ref;
    const Field *field; /* whose key this is; NULL for the record itself */
    int line;
    int script_line; /* of a record's script's first line; 0 if it has none */
    bool verbatim;   /* each line of the script is a line of the file */
} Source;

/* Release it with ARRAY_FREE. */
typedef ARRAY(Source) SourceMap;

/* Maps the .vrw text that the world was read from. Anything else gives an empty map. */
SourceMap source_map_read(const World *world, const uint8_t *data, size_t size);
/* Returns the file's line for a line of the record's script. If that is 0, it is the line of the key that the
 * message is about, or else the record's. Returns 0 if the map does not know. */
int source_map_line(const SourceMap *map, RecordRef ref, int script_line, const char *message);
