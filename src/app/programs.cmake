# The programs: a player without music and one with, which Make copies into games, and vrstudio, which holds them.
set(asset_root ${PROJECT_SOURCE_DIR}/assets)

function(add_program name folder)
    add_executable(${name} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${folder}/main.c)
    target_link_libraries(${name} ${folder}_assets app ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${asset_root} ${asset_root}/*)
list(FILTER names EXCLUDE REGEX "\\.bak$") # left by saving a sample in the editor
list(FILTER names EXCLUDE REGEX "\\.ttf$") # baked by stb.cmake
foreach(name IN LISTS names)
    list(APPEND carried ${name} ${asset_root}/${name})
endforeach()

set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${docs} ${docs}/manual/*.md ${docs}/reference/*.md)
foreach(name IN LISTS pages ITEMS README.md changelog.md)
    list(APPEND carried docs/${name} ${docs}/${name})
endforeach()

if(VRSTUDIO_WEB_ENGINE)
    set(web_engine ${VRSTUDIO_WEB_ENGINE})
elseif(VRSTUDIO_WEB)
    include(${PROJECT_SOURCE_DIR}/src/web/web.cmake)
endif()
if(web_engine)
    list(APPEND carried web/engine.wasm ${web_engine})
endif()

file(GLOB has_decoder_sources CONFIGURE_DEPENDS ${VRSTUDIO_DECODER_SOURCES}/libvorbis) # the last to be fetched
if(web_engine AND has_decoder_sources)
    if(NOT VRSTUDIO_WEB_ENGINE)
        include(${PROJECT_SOURCE_DIR}/src/web/music/decoders.cmake)
    endif()
    cmake_path(GET web_engine PARENT_PATH beside)
    foreach(name module.wasm module.txt ogg.wasm ogg.txt)
        list(APPEND carried web/${name} ${beside}/${name})
    endforeach()
endif()

foreach(system LINUX WINDOWS)
    string(TOLOWER ${system} name)
    string(TOUPPER ${CMAKE_SYSTEM_NAME} own_system)
    if(system STREQUAL own_system)
        list(APPEND carried players/${name} $<TARGET_FILE:player> players/${name}-music $<TARGET_FILE:music_player>)
    elseif(VRSTUDIO_${system}_PLAYER)
        string(REGEX REPLACE "[^/]+$" "music_\\0" with_music ${VRSTUDIO_${system}_PLAYER}) # which is beside it
        list(APPEND carried players/${name} ${VRSTUDIO_${system}_PLAYER} players/${name}-music ${with_music})
    endif()
endforeach()

add_assets(studio_assets ${carried})
if(BROWSER)
    include(${PROJECT_SOURCE_DIR}/src/web/studio/studio.cmake)
    return()
endif()

add_assets(player_assets icon.png ${asset_root}/icon.png)
add_program(music_player player)
add_program(player player)
target_sources(player PRIVATE ${PROJECT_SOURCE_DIR}/src/formats/sounds/decoders.c)
target_compile_definitions(player PRIVATE WITHOUT_MODULE WITHOUT_OGG)
add_program(vrstudio studio editor)

# The sample for the DOS runner of 1991, saved by the program that has just been built.
if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(
        OUTPUT ${PROJECT_BINARY_DIR}/vault.run
        COMMAND ${CMAKE_COMMAND} -E rm -f vault.run
        COMMAND vrstudio convert ${asset_root}/worlds/vault.vrw vault.run
        DEPENDS vrstudio ${asset_root}/worlds/vault.vrw
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
        VERBATIM)
    add_custom_target(dos_sample ALL DEPENDS ${PROJECT_BINARY_DIR}/vault.run)
endif()

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/install/windows.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/install/install.cmake)
endif()
