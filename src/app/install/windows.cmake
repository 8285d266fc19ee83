# Makes each program one file that opens no console, with an icon, a manifest and a version.
enable_language(RC)
find_program(VRSTUDIO_ICOTOOL icotool REQUIRED)
set(picture ${PROJECT_SOURCE_DIR}/assets/icon.png)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/icon.ico)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/windows.manifest)
add_custom_command(OUTPUT ${icon} COMMAND ${VRSTUDIO_ICOTOOL} --create -o ${icon} ${picture} DEPENDS ${picture} VERBATIM)

function(windows_program name description)
    set(resources ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows.rc.in ${resources} @ONLY)
    set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    target_sources(${name} PRIVATE ${resources})
    set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(${name} PRIVATE -static LINKER:--stack,0x800000) # as much stack as Linux gives
endfunction()

windows_program(vrstudio "vrstudio")
windows_program(player "A game made with vrstudio")
windows_program(music_player "A game made with vrstudio")
