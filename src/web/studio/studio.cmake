# vrstudio.html, in a build whose compiler makes WebAssembly. What studio.h and common.h declare is exported, and
# what nothing defines is left for the page to supply.
set(here ${CMAKE_CURRENT_LIST_DIR})
add_executable(studio_module ${here}/studio.c ${here}/../common.c ${here}/../keys.c ${here}/../music/music.c)
target_link_libraries(studio_module studio_assets editor)
target_compile_options(render PRIVATE -msimd128 -mbulk-memory) # as in web.cmake
target_link_options(studio_module PRIVATE -mexec-model=reactor
                    -Wl,--export-dynamic,--allow-undefined,--compress-relocations,--stack-first,-z,stack-size=8388608)

file(GLOB scripts CONFIGURE_DEPENDS ${here}/page/* ${asset_root}/web/*.js)
add_custom_command(
    OUTPUT ${PROJECT_BINARY_DIR}/vrstudio.html
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DMODULE=$<TARGET_FILE:studio_module>
            -DOUTPUT=${PROJECT_BINARY_DIR}/vrstudio.html -P ${here}/page.cmake
    DEPENDS studio_module ${scripts} ${here}/page.cmake
    VERBATIM)
add_custom_target(vrstudio ALL DEPENDS ${PROJECT_BINARY_DIR}/vrstudio.html)
