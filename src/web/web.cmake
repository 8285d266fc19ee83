# Compiles the engine and this folder again, to one WebAssembly module, and sets web_engine to its path.
find_program(VRSTUDIO_WASM_COMPILER clang DOC "The clang that compiles the engine for web pages")
set(VRSTUDIO_WASM_FLAGS --target=wasm32-wasi CACHE STRING "Its flags; add --sysroot if it cannot find wasi-libc")
if(NOT VRSTUDIO_WASM_COMPILER)
    message(FATAL_ERROR "Making web pages needs clang, lld and wasi-libc. To go without, pass -DVRSTUDIO_WEB=OFF.")
endif()
separate_arguments(wasm_flags UNIX_COMMAND "${VRSTUDIO_WASM_FLAGS}")

# Any browser that can unpack a page has bulk memory, sign extension and SIMD.
set(wasm_compile ${VRSTUDIO_WASM_COMPILER} ${wasm_flags} -std=c11 -DNDEBUG -DENGINE_ALONE -mbulk-memory -msign-ext
                 -I${PROJECT_SOURCE_DIR}/include)

set(wasm_objects "")
foreach(layer base fcl world render game web)
    # Every player downloads the engine, and only drawing is worth bytes for speed.
    set(aim -Oz)
    if(layer STREQUAL render)
        set(aim -Os -msimd128)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${layer}/*.c)
    list(FILTER sources EXCLUDE REGEX "^web/(studio|music)/")
    foreach(source IN LISTS sources)
        set(object ${CMAKE_CURRENT_BINARY_DIR}/wasm/${source}.o)
        cmake_path(GET object PARENT_PATH folder)
        file(MAKE_DIRECTORY ${folder})
        add_custom_command(
            OUTPUT ${object}
            COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${wasm_compile} ${aim} -MD -MF ${object}.d
                    -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${object}
            DEPENDS ${source}
            DEPFILE ${object}.d
            COMMENT "Building WebAssembly object ${source}.o"
            VERBATIM)
        list(APPEND wasm_objects ${object})
    endforeach()
endforeach()
set_property(GLOBAL PROPERTY VRSTUDIO_WASM_COMPILE ${wasm_compile}) # these two are for the benchmark
set_property(GLOBAL PROPERTY VRSTUDIO_WASM_OBJECTS ${wasm_objects})

# What web/entry.h declares is exported, and what web/page.h declares is left for the page to supply.
set(web_engine ${CMAKE_CURRENT_BINARY_DIR}/engine.wasm)
add_custom_command(
    OUTPUT ${web_engine}
    COMMAND ${VRSTUDIO_WASM_COMPILER} ${wasm_flags} -mexec-model=reactor ${wasm_objects} -o ${web_engine}
            -lc-printscan-no-floating-point
            -Wl,--export-dynamic,--allow-undefined,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
    DEPENDS ${wasm_objects}
    COMMENT "Linking engine.wasm"
    VERBATIM)
