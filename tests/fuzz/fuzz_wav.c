/* WAV files. */
#include "fuzz.h"

#include "vrstudio/formats/sound_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes samples;
    Error err = { 0 };
    if (sound_decode(data, size, &samples, &err))
        promise(samples.count > 0 && samples.count <= 2 * SOUND_RATE * MOST_SOUND_SECONDS);
    else
        promise(*err.message && !samples.items);
    ARRAY_FREE(&samples);
    return 0;
}
