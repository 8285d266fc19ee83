#include "vrstudio/formats/sound_file.h"

#include "ogg.h"
#include "steps.h"

#include "vrstudio/formats/file.h"

enum { MOST_FILE_BYTES_OF_SOUND = 128 << 20 };

bool sound_decode(const uint8_t *bytes, size_t size, Bytes *samples, Error *err)
{
    Slice file = { bytes, size };
    *samples = (Bytes){ 0 };
    if (size == 0)
        return error_set(err, "The file is empty");
    return (slice_has(file, 0, OGG_MARK) ? ogg_decode : wav_decode)(file, samples, err);
}

bool sound_load(const char *path, Bytes *samples, Error *err)
{
    Bytes file = { 0 };
    *samples = (Bytes){ 0 };
    bool loaded = file_read(path, MOST_FILE_BYTES_OF_SOUND, &file, err) &&
                  sound_decode(file.items, (size_t)file.count, samples, err);
    ARRAY_FREE(&file);
    return loaded;
}
