# `cmake --install` and `cpack`. Every asset is inside the program, so it runs from wherever it is put.
include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS vrstudio)
install(FILES ${PROJECT_SOURCE_DIR}/docs/reference/vrstudio.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/vrstudio.desktop DESTINATION ${data}/applications)
install(FILES ${here}/vrstudio.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME vrstudio.svg)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/assets/fonts/LICENSE.txt TYPE DOC RENAME copyright-fonts)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC PATTERN vrstudio.1 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The vrstudio project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Build and play Freescape worlds")
set(CPACK_PACKAGE_DESCRIPTION "An editor of 3D worlds in the manner of Virtual Reality Studio (1991).
It plays worlds of that time, and makes web pages and stand-alone games.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(VRSTUDIO_SOURCES) # then SDL looks for these itself, and no tool sees that it does
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "libx11-6, libxext6, libxcursor1, libxfixes3, libxi6, libxrandr2, libgl1, libpulse0 | libasound2")
endif()
include(CPack)
