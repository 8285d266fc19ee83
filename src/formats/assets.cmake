# Embeds everything under assets/, and the web engine if there is one, as the table that formats/assets.h declares.
set(asset_root ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${asset_root}/*)
list(FILTER asset_files EXCLUDE REGEX "\\.bak$") # left by saving a sample in the editor
list(FILTER asset_files EXCLUDE REGEX "\\.ttf$") # baked by stb.cmake
list(APPEND asset_files ${web_engine})

set(blobs "")
set(rows "")
foreach(path IN LISTS asset_files)
    file(RELATIVE_PATH name ${asset_root} ${path})
    if(path STREQUAL web_engine)
        set(name web/engine.wasm)
    endif()
    string(MAKE_C_IDENTIFIER "asset_${name}" symbol)
    string(APPEND blobs "EMBED(${symbol}, \"${path}\");\n")
    string(APPEND rows "    { \"${name}\", ${symbol}, ${symbol}_end },\n")
endforeach()

set(asset_table ${CMAKE_CURRENT_BINARY_DIR}/asset_table.c)
file(CONFIGURE OUTPUT ${asset_table} @ONLY CONTENT [[
#include "vrstudio/formats/assets.h"

#define EMBED(symbol, path) \
    __asm__(".pushsection .rodata\n" #symbol ": .incbin \"" path "\"\n" #symbol "_end: .byte 0\n.popsection"); \
    extern const uint8_t symbol[], symbol##_end[]

@blobs@
const Asset assets[] = {
@rows@    { 0 },
};
]])
set_source_files_properties(${asset_table} PROPERTIES OBJECT_DEPENDS "${asset_files}")
target_sources(formats PRIVATE ${asset_table})
