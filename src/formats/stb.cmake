# stb's headers are compiled by us, so the build machine's copy serves every target.
find_path(STB_FOLDER stb_image.h PATHS /usr/include PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
target_include_directories(formats SYSTEM PRIVATE ${STB_FOLDER})
# A damaged JPEG makes its sums overflow.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/pictures/stb.c PROPERTIES COMPILE_OPTIONS -fwrapv)

# The fonts become a table of glyphs, by a tool that runs on the build machine.
set(VRSTUDIO_HOST_CC cc CACHE STRING "The compiler for tools that the build itself runs")
set(baker_source ${CMAKE_CURRENT_LIST_DIR}/fonts/main.c)
set(font_folder ${PROJECT_SOURCE_DIR}/assets/fonts)
file(GLOB font_files ${font_folder}/*.ttf)
add_custom_command(OUTPUT baked_fonts.c DEPENDS ${baker_source} ${font_files} VERBATIM
    COMMAND ${VRSTUDIO_HOST_CC} -I${PROJECT_SOURCE_DIR}/include -isystem ${STB_FOLDER} ${baker_source} -lm -o bake_fonts
    COMMAND ./bake_fonts ${font_folder} baked_fonts.c)
set_source_files_properties(baked_fonts.c PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/fonts)
target_sources(formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/baked_fonts.c)
