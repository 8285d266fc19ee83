# cmake -DROOT=FOLDER -DMODULE=FILE.wasm -DOUTPUT=FILE.html -P page.cmake: fills the {{blanks}} of page/studio.html.
# A blank is the module, the icon, or else a file of the project.
execute_process(COMMAND gzip -9nc ${MODULE} COMMAND base64 OUTPUT_VARIABLE module COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND base64 INPUT_FILE ${ROOT}/assets/icon.png OUTPUT_VARIABLE icon COMMAND_ERROR_IS_FATAL ANY)

file(READ ${CMAKE_CURRENT_LIST_DIR}/page/studio.html page)
string(REGEX MATCHALL "{{[^}]+}}" blanks "${page}")
foreach(blank IN LISTS blanks)
    string(REGEX REPLACE "[{}]" "" name ${blank})
    if(DEFINED ${name})
        string(REPLACE "\n" "" text "${${name}}")
    else()
        file(READ ${ROOT}/${name} text)
    endif()
    string(REPLACE ${blank} "${text}" page "${page}")
endforeach()
file(WRITE ${OUTPUT} "${page}")
