/* It is apart from the preferences because it is written unasked, and so must never replace what was typed.
 */
#include "arrangement.h"

#include "vrstudio/formats/file.h"
#include "vrstudio/formats/record_file.h"

#define FILE_NAME "screen.yaml"
#define HOLDS "screen"

static const Field fields[] = {
    { KEY("window", 1), ROW_NUMBERS(Arrangement, window, 2, 0, INT16_MAX) },
    { KEY("scale", 1), ROW_NUMBER(Arrangement, scale, 0, LARGEST_SCALE) },
    { KEY("outliner", 1), ROW_FLAG(Arrangement, shown[SIDE_OUTLINER]), .initial = { true } },
    { KEY("inspector", 1), ROW_FLAG(Arrangement, shown[SIDE_INSPECTOR]), .initial = { true } },
    { KEY("script", 1), ROW_FLAG(Arrangement, shown[SIDE_SCRIPT]), .initial = { true } },
    { KEY("sizes", 1), ROW_NUMBERS(Arrangement, sizes, SIDE_COUNT, 0, INT16_MAX),
      .initial = { 256, 328, 184 } },
    { KEY("outliner_first", 1), ROW_FLAG(Arrangement, outliner_first) },
    { KEY("plan", 1), ROW_FLAG(Arrangement, plan) },
    { KEY("grid", 1), ROW_FLAG(Arrangement, grid), .initial = { true } },
};

static const RecordType arrangement_record = { RECORD_OF(Arrangement, HOLDS, fields) };

Arrangement arrangement_load(const Host *host)
{
    Arrangement arrangement;
    char *path = host->preferences_folder ? path_join(host->preferences_folder, FILE_NAME) : NULL;
    Error ignored;
    if (!path || !record_load(path, &arrangement_record, &arrangement, HOLDS, &ignored))
        record_init(&arrangement_record, &arrangement);
    free(path);
    return arrangement;
}

void arrangement_save(const Arrangement *arrangement, const Host *host)
{
    if (!host->preferences_folder)
        return;
    char *path = path_join(host->preferences_folder, FILE_NAME);
    record_save(path, &arrangement_record, arrangement, HOLDS, NULL);
    free(path);
}
