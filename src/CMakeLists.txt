if(WIN32)
    set(other_systems "posix|browser")
elseif(BROWSER)
    set(other_systems "posix|windows")
else()
    set(other_systems "windows|browser")
endif()

# A layer is every source in its folder, and sees the layer above it.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/(main|platform/(${other_systems})(/[^/]+)?)\\.c$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(base)
add_layer(fcl base)
add_layer(world fcl)
add_layer(render world)
add_layer(game render)
add_layer(platform base)
add_layer(formats game platform lib::yaml lib::zlib lib::xmp lib::vorbis m)
add_layer(ui formats)
add_layer(editor ui)
if(NOT BROWSER)
    add_layer(app formats lib::sdl) # of its two programs only vrstudio links the editor
    add_layer(web editor) # no native program uses it, but so it meets the same warnings and lint
endif()

target_include_directories(base PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(base INTERFACE $<LINK_ONLY:platform>) # for memory_run_out
target_compile_definitions(formats PUBLIC VRSTUDIO_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_link_libraries(platform PRIVATE bcrypt)
elseif(NOT BROWSER)
    target_link_libraries(platform PRIVATE lib::sdl)
    target_compile_definitions(platform PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
endif()

include(formats/assets.cmake)
include(formats/stb.cmake)
include(app/programs.cmake)
