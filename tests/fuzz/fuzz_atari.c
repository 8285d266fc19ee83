/* NEOchrome and Degas pictures. */
#include "../../src/formats/pictures/atari.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Picture picture;
    Error err;
    if (atari_recognise(data, size) && atari_decode(data, size, &picture, &err)) {
        promise(picture.width > 0 && picture.height > 0 && picture.pixels);
        picture_free(&picture);
    }
    return 0;
}
