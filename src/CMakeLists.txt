pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 zlib)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)

# A layer is every source in its folder, and sees the layer above it.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(base)
add_layer(fcl base)
add_layer(world fcl)
add_layer(render world)
add_layer(game render)
add_layer(platform base)
add_layer(formats game platform PkgConfig::LIBRARIES m)
add_layer(ui formats)
add_layer(editor ui)
add_layer(app editor PkgConfig::SDL)

add_executable(vrstudio app/main.c)
target_link_libraries(vrstudio app)
set_target_properties(vrstudio PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_layer(web game) # no native program uses it, but so it meets the same warnings and lint

target_include_directories(base PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(base INTERFACE $<LINK_ONLY:platform>) # for memory_run_out
target_link_libraries(platform PRIVATE PkgConfig::SDL)
target_compile_definitions(platform PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
target_compile_definitions(formats PUBLIC VRSTUDIO_VERSION="${PROJECT_VERSION}")

if(VRSTUDIO_WEB)
    include(web/web.cmake)
endif()
include(formats/assets.cmake)
include(formats/stb.cmake)
include(app/install/install.cmake)
