cmake_minimum_required(VERSION 3.20)
project(vrstudio VERSION 2.0.0 LANGUAGES C)

option(VRSTUDIO_WERROR "Treat compiler warnings as errors" OFF)
option(VRSTUDIO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(VRSTUDIO_WEB "Build the engine as WebAssembly too, so that Make can write web pages" ON)
option(VRSTUDIO_TESTS "Build the tests" OFF)
set(VRSTUDIO_SOURCES "" CACHE PATH "Build the libraries from what .ci/sources has put here, and link them in")
set(VRSTUDIO_DECODER_SOURCES ${PROJECT_SOURCE_DIR}/build/parts/sources CACHE PATH
    "Where .ci/sources has put libxmp, libogg and libvorbis; without them Make cannot put music in a web page")
set(VRSTUDIO_WEB_ENGINE "" CACHE FILEPATH "The engine.wasm of another build, to use in place of building one")
set(VRSTUDIO_LINUX_PLAYER "" CACHE FILEPATH "The player of a Linux build, for Make to use on another system")
set(VRSTUDIO_WINDOWS_PLAYER "" CACHE FILEPATH "The player.exe of a Windows build, for Make to use on another system")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE -O2)
include(src/libraries.cmake) # before the warnings, which are for our own code

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla)
if(MINGW)
    # Its own printf is the standard one, but the compiler would check our formats against Microsoft's; and its
    # isnan converts to float.
    add_compile_options(-D__USE_MINGW_ANSI_STDIO -Wno-format -Wno-float-conversion)
endif()
if(VRSTUDIO_WERROR)
    add_compile_options(-Werror)
endif()
if(VRSTUDIO_SANITIZE)
    add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src)
if(VRSTUDIO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
