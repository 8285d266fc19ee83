/* record_file.h: any record as a YAML file, by its field table. The file opens with `vrstudio: VERSION` and,
 * unless it is a world, `holds: WHAT`. Defaults are left out. */
#pragma once

#include "vrstudio/world/record.h"

enum { MOST_FILE_BYTES = 256 << 20 };

/* Appends the file's text. `holds` is a word such as "preferences", or NULL for a world. */
void record_write(const RecordType *type, const void *record, const char *holds, Text *out);
/* Writes the record with file_save. */
bool record_save(const char *path, const RecordType *type, const void *record, const char *holds, Error *err);
/* Reads and checks a file that holds that. On failure *record owns nothing and err has the line. */
bool record_load(const char *path, const RecordType *type, void *record, const char *holds, Error *err);
