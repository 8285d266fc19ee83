# bench_NAME.c is the program bench_NAME, with any sources in the folder NAME. They are built with the tests,
# and run by ./run.
pkg_check_modules(OSMESA IMPORTED_TARGET osmesa)

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} bench_*.c)
if(NOT OSMESA_FOUND)
    list(REMOVE_ITEM programs bench_renderer.c)
endif()

foreach(source IN LISTS programs)
    string(REGEX REPLACE "bench_(.*)\\.c" "\\1" name ${source})
    file(GLOB parts CONFIGURE_DEPENDS ${name}/*.c)
    add_executable(bench_${name} ${source} ${parts})
    target_link_libraries(bench_${name} support)
endforeach()
target_link_libraries(bench_files lib::yaml)

if(OSMESA_FOUND)
    target_link_libraries(bench_renderer PkgConfig::OSMESA)
    target_link_options(bench_renderer PRIVATE -Wl,--wrap=realloc)
endif()

# The renderer's trials again, linked with the objects of a page's engine.
get_property(wasm_compile GLOBAL PROPERTY VRSTUDIO_WASM_COMPILE)
get_property(wasm_objects GLOBAL PROPERTY VRSTUDIO_WASM_OBJECTS)
if(wasm_objects)
    list(FILTER wasm_objects EXCLUDE REGEX "/wasm/(game|web)/")
    add_custom_target(renderer_wasm
        COMMAND ${wasm_compile} -Os -D_XOPEN_SOURCE=700 -I.. renderer_wasm.c renderer/trial.c renderer/scenes.c
                ../support/built_scene.c ../support/random.c ${wasm_objects} -mexec-model=reactor
                -Wl,--export-dynamic,--allow-undefined,-z,stack-size=1048576 -o ${CMAKE_CURRENT_BINARY_DIR}/renderer.wasm
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        VERBATIM)
    add_dependencies(renderer_wasm studio_assets)
endif()
