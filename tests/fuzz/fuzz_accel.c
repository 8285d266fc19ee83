/* ACCEL scripts and tables: what reads must be printed as a table, and what does not must say why. */
#include "fuzz.h"
#include "vrstudio/formats/accel.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = tmpfile();
    promise(file && fwrite(data, 1, size, file) == size && fflush(file) == 0);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));

    Positions positions;
    Error err = { 0 };
    if (accel_load(path, &positions, &err)) {
        promise(positions.count > 0 && positions.count <= MOST_ACCEL_FRAMES);
        Text table = { 0 };
        accel_write(&positions, &table);
        ARRAY_FREE(&table);
        ARRAY_FREE(&positions);
    } else {
        promise(*err.message && !positions.items);
    }
    fclose(file);
    return 0;
}
