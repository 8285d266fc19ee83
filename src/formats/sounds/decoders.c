/* A program that compiles this file with WITHOUT_MODULE or WITHOUT_OGG does not link that library. */
#include "decoders.h"

#ifdef WITHOUT_MODULE
#define MODULE NULL
#else
#define MODULE (&module_decoder)
#endif

#ifdef WITHOUT_OGG
#define OGG NULL
#else
#define OGG (&ogg_decoder)
#endif

const Decoder *const decoders[DECODER_COUNT] = { [DECODER_MODULE] = MODULE, [DECODER_OGG] = OGG };
