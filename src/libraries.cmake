# Defines lib::sdl, lib::yaml, lib::zlib, lib::xmp and lib::vorbis: the system's, or else static ones from VRSTUDIO_SOURCES.
if(NOT VRSTUDIO_SOURCES)
    find_package(PkgConfig REQUIRED)
    function(system_library name module)
        pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${module})
        add_library(lib::${name} ALIAS PkgConfig::${name})
    endfunction()
    system_library(sdl sdl2)
    system_library(yaml yaml-0.1)
    system_library(zlib zlib)
    system_library(xmp libxmp)
    system_library(vorbis vorbisfile)
    return()
endif()

# With each function in a section of its own, the linker can leave out those that a program never calls.
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(-Wl,--gc-sections -s)

function(static_library name headers pattern)
    file(GLOB sources ${VRSTUDIO_SOURCES}/${pattern})
    list(FILTER sources EXCLUDE REGEX "/gz[a-z]+\\.c$") # zlib's use of files
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(${name} SYSTEM PUBLIC ${VRSTUDIO_SOURCES}/${headers})
    add_library(lib::${name} ALIAS ${name})
endfunction()

static_library(zlib zlib zlib/*.c)
static_library(yaml libyaml/include libyaml/src/*.c)
target_compile_definitions(yaml PUBLIC YAML_DECLARE_STATIC PRIVATE YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0
                                       YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

include(${CMAKE_CURRENT_LIST_DIR}/formats/sounds/sources.cmake)
decoder_sources(${VRSTUDIO_SOURCES})
foreach(name xmp vorbis)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${${name}_sources})
    target_include_directories(${name} SYSTEM PUBLIC ${${name}_headers})
    target_compile_definitions(${name} PRIVATE ${${name}_defines})
    target_compile_options(${name} PRIVATE -w)
    add_library(lib::${name} ALIAS ${name})
endforeach()
target_compile_definitions(xmp INTERFACE BUILDING_STATIC)

# What is left is a window, keys, mouse, gamepads and sound. X11, Wayland, OpenGL, PulseAudio and ALSA are
# looked for when the program runs, which is SDL's own default.
function(static_sdl)
    foreach(part SHARED TEST RPATH POWER LOCALE MISC VULKAN KMSDRM RPI VIVANTE OFFSCREEN DISKAUDIO OSS JACK ESD ARTS
                 NAS SNDIO PIPEWIRE LIBSAMPLERATE VIRTUAL_JOYSTICK WAYLAND_QT_TOUCH)
        set(SDL_${part} OFF CACHE BOOL "")
    endforeach()
    set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
    set(CMAKE_C_FLAGS_RELEASE "-Os -w -DSDL_HAVE_YUV=0 -DSDL_HAVE_RLE=0")
    add_subdirectory(${VRSTUDIO_SOURCES}/libsdl2 sdl EXCLUDE_FROM_ALL)
    add_library(lib::sdl INTERFACE IMPORTED GLOBAL) # imported, so that its headers raise no warnings
    target_link_libraries(lib::sdl INTERFACE SDL2-static)
    target_include_directories(lib::sdl INTERFACE $<TARGET_PROPERTY:SDL2-static,INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()
if(NOT BROWSER)
    static_sdl()
endif()
