# How to compile the decoders' libraries from what .ci/sources has put in a folder: sets xmp_sources, xmp_headers and
# xmp_defines, and the same three for vorbis.
function(decoder_sources folder)
    # These parts are what its authors call libxmp-lite, which unlike the whole is under the MIT licence.
    set(xmp control dataio effects filter hio lfo load load_helpers memio misc mix_all mixer period player read_event
        scan smix virtual win32 loaders/common loaders/itsex loaders/sample)
    foreach(format xm mod it s3m)
        list(APPEND xmp loaders/${format}_load)
        string(APPEND declared "extern const struct format_loader libxmp_loader_${format};\n")
        string(APPEND listed "&libxmp_loader_${format}, ")
    endforeach()
    list(TRANSFORM xmp REPLACE ".+" "${folder}/libxmp/src/\\0.c")
    set(made ${PROJECT_BINARY_DIR}/decoder_sources)
    file(CONFIGURE OUTPUT ${made}/xmp_formats.c @ONLY CONTENT [[
#include "format.h"
@declared@
const struct format_loader *const format_loaders[] = { @listed@NULL };
const char *const *format_list(void) { return NULL; }
/* For songs whose samples are in other files, which a world cannot hold. */
int libxmp_copy_name_for_fopen(char *to, const char *name, int size) { return -1; }
FILE *xmp_opens_no_file(const char *name, const char *mode) { return NULL; }
]])
    set(xmp_sources ${xmp} ${made}/xmp_formats.c PARENT_SCOPE)
    set(xmp_headers ${folder}/libxmp/include ${folder}/libxmp/src PARENT_SCOPE)
    set(xmp_defines BUILDING_STATIC LIBXMP_CORE_PLAYER LIBXMP_NO_DEPACKERS LIBXMP_NO_PROWIZARD
        fopen=xmp_opens_no_file libxmp_decode_noisetracker_event=libxmp_decode_protracker_event PARENT_SCOPE)

    set(vorbis bitrate block codebook envelope floor0 floor1 info lpc lsp mapping0 mdct psy registry res0 sharedbook
        smallft synthesis vorbisfile window)
    list(TRANSFORM vorbis REPLACE ".+" "${folder}/libvorbis/lib/\\0.c")
    set(INCLUDE_STDINT_H 1)
    set(INCLUDE_INTTYPES_H 0)
    set(INCLUDE_SYS_TYPES_H 0)
    foreach(bits 16 32 64)
        set(SIZE${bits} int${bits}_t)
        set(USIZE${bits} uint${bits}_t)
    endforeach()
    configure_file(${folder}/libogg/include/ogg/config_types.h.in ${made}/ogg/config_types.h)
    set(vorbis_sources ${vorbis} ${folder}/libogg/src/bitwise.c ${folder}/libogg/src/framing.c PARENT_SCOPE)
    set(vorbis_headers ${folder}/libvorbis/include ${folder}/libogg/include ${made} PARENT_SCOPE)
    set(vorbis_defines "" PARENT_SCOPE)
endfunction()
