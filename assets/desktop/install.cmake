# What is installed, and the packages made of it. The program finds share/squall from its own place, so every
# folder here is relative to the prefix.
set(here ${CMAKE_CURRENT_LIST_DIR})
install(TARGETS squall RUNTIME DESTINATION bin)
install(DIRECTORY levels DESTINATION share/squall)
install(DIRECTORY assets DESTINATION share/squall PATTERN source EXCLUDE PATTERN desktop EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE assets/fonts/OFL.txt assets/music/SOUNDFONT.txt
  DESTINATION share/doc/squall)
install(DIRECTORY docs DESTINATION share/doc/squall PATTERN squall.6 EXCLUDE)
install(FILES docs/squall.6 DESTINATION share/man/man6)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME squall.png)
install(FILES ${here}/squall.desktop DESTINATION share/applications)
install(FILES ${here}/game.squall.Squall.metainfo.xml DESTINATION share/metainfo)
install(FILES ${here}/squall.bash DESTINATION share/bash-completion/completions RENAME squall)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The Squall maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "vertical-scrolling arcade shooter with a stage workshop")
set(CPACK_PACKAGE_DESCRIPTION "Eight stages for one or two players, each a text file that can be edited during play.")
set(CPACK_PACKAGE_FILE_NAME squall-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens OpenGL at run time, so no scan of the program finds it. Without it the game draws, but slowly.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, libgl1-mesa-dri")
include(CPack)
