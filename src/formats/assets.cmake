# add_assets(TARGET NAME FILE [NAME FILE]...): an object library that holds the files, as the table that
# formats/assets.h declares. Each program links one, and so carries only what it uses.
function(add_assets target)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target})
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    add_library(${target} OBJECT ${folder}/table.c)
    target_link_libraries(${target} PRIVATE base)
    while(ARGN)
        list(POP_FRONT ARGN name path)
        string(MAKE_C_IDENTIFIER "asset_${name}" symbol)
        add_custom_command(
            OUTPUT ${folder}/${symbol}.c
            COMMAND ${CMAKE_COMMAND} -DINPUT=${path} -DSYMBOL=${symbol} -DOUTPUT=${folder}/${symbol}.c -P ${script}
            DEPENDS ${path} ${script}
            COMMENT "Embedding ${name}"
            VERBATIM)
        target_sources(${target} PRIVATE ${folder}/${symbol}.c)
        string(APPEND symbols "extern const uint8_t ${symbol}[];\nextern const size_t ${symbol}_size;\n")
        string(APPEND rows "    { \"${name}\", ${symbol}, &${symbol}_size },\n")
    endwhile()
    file(CONFIGURE OUTPUT ${folder}/table.c @ONLY CONTENT [[
#include "vrstudio/formats/assets.h"

@symbols@
const Asset assets[] = {
@rows@    { 0 },
};
]])
endfunction()
