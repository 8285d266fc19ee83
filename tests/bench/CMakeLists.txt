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

if(OSMESA_FOUND)
    target_link_libraries(bench_renderer PkgConfig::OSMESA)
    target_link_options(bench_renderer PRIVATE -Wl,--wrap=realloc)
endif()
