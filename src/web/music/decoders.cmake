# For each decoder a WebAssembly module and its licence, beside the engine, which Make adds to a page that needs them.
include(${PROJECT_SOURCE_DIR}/src/formats/sounds/sources.cmake)
decoder_sources(${VRSTUDIO_DECODER_SOURCES})

# add_decoder(NAME LIBRARY OTHER SOURCE...): NAME.wasm, which goes without the OTHER decoder.
function(add_decoder name library other)
    list(TRANSFORM ARGN PREPEND formats/sounds/ OUTPUT_VARIABLE own)
    list(APPEND own formats/sounds/decoders.c formats/sounds/playback.c formats/sounds/soundtracker.c web/music/music.c
         web/out_of_memory.c base/array.c base/error.c base/memory.c base/text.c)
    list(TRANSFORM own PREPEND ${PROJECT_SOURCE_DIR}/src/)
    list(TRANSFORM ${library}_headers PREPEND -I OUTPUT_VARIABLE headers)
    list(TRANSFORM ${library}_defines PREPEND -D OUTPUT_VARIABLE defines)
    file(GLOB seen ${PROJECT_SOURCE_DIR}/src/formats/sounds/*.h ${PROJECT_SOURCE_DIR}/include/vrstudio/game/sound.h)
    add_custom_command(
        OUTPUT ${name}.wasm
        COMMAND ${VRSTUDIO_WASM_COMPILER} ${wasm_flags} -mexec-model=reactor -Os -w -DNDEBUG -DWITHOUT_${other}
                ${defines} ${headers} -I${PROJECT_SOURCE_DIR}/include ${own} ${${library}_sources} -o ${name}.wasm
                -Wl,--export-dynamic,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
        DEPENDS ${own} ${seen}
        COMMENT "Building ${name}.wasm"
        VERBATIM)
endfunction()

add_decoder(module xmp OGG module.c)
add_decoder(ogg vorbis MODULE ogg.c ogg_tune.c)

file(READ ${VRSTUDIO_DECODER_SOURCES}/libxmp/src/player.c notice LIMIT 2000)
string(REGEX MATCH "^[^#]*" notice "${notice}")
file(CONFIGURE OUTPUT module.txt CONTENT "libxmp:\n@notice@" @ONLY)
file(READ ${VRSTUDIO_DECODER_SOURCES}/libvorbis/COPYING notice)
file(CONFIGURE OUTPUT ogg.txt CONTENT "libvorbis and libogg:\n@notice@" @ONLY)
