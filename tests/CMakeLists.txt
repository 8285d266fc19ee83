find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(SDL_IMAGE REQUIRED IMPORTED_TARGET SDL2_image) # a second opinion on pictures

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_sources(support INTERFACE $<TARGET_OBJECTS:studio_assets>)
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC app editor PkgConfig::CMOCKA PkgConfig::SDL_IMAGE m)
target_compile_definitions(support PUBLIC _XOPEN_SOURCE=700 PROJECT_DIR="${PROJECT_SOURCE_DIR}"
                                          PROGRAM="${PROJECT_BINARY_DIR}/vrstudio" BUILD_DIR="${PROJECT_BINARY_DIR}")

# tests/LAYER/test_NAME.c is the program and the test LAYER_NAME.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS programs)
    string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1_\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} support)
    if(name MATCHES "^app_")
        add_dependencies(${name} vrstudio)
    endif()
    add_test(NAME ${name} COMMAND ${name})
endforeach()

add_dependencies(app_dos dos_sample)
target_link_options(editor_drives PRIVATE -Wl,--wrap=drives_list)
foreach(name editor_out_of_memory app_safekeeping) # for support/scarcity.c
    target_link_options(${name} PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=fsync)
endforeach()

# It is loaded ahead of the sanitizers' library, and so cannot use that.
add_library(mishap MODULE app/preload/mishap.c)
target_compile_definitions(mishap PRIVATE _GNU_SOURCE)
target_compile_options(mishap PRIVATE -fno-sanitize=all)
target_link_options(mishap PRIVATE -fno-sanitize=all)
add_dependencies(app_mishaps mishap)

if(VRSTUDIO_WEB)
    add_test(NAME web_page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/page.js $<TARGET_FILE:vrstudio>)
endif()

add_subdirectory(bench)
add_subdirectory(fuzz)
