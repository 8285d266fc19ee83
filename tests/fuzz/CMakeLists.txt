# fuzz_NAME.c is a libFuzzer target. ./run links and runs them; any other build only compiles them.
option(VRSTUDIO_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)

file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
foreach(source IN LISTS targets)
    string(REGEX REPLACE "\\.c$" "" name ${source})
    if(VRSTUDIO_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} formats game)
endforeach()
