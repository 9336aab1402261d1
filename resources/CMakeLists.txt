find_file(CAROM_FONT NAMES Tuffy.ttf tuffy.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/tuffy tuffy TTF
    DOC "The Tuffy font, which is built into the program")
set_source_files_properties(${CAROM_FONT} PROPERTIES QT_RESOURCE_ALIAS fonts/tuffy.ttf)
find_file(CAROM_FALLBACK_FONT NAMES DejaVuSans.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
    DOC "DejaVu Sans, which is built in for the characters that Tuffy lacks")
set_source_files_properties(${CAROM_FALLBACK_FONT} PROPERTIES QT_RESOURCE_ALIAS fonts/fallback.ttf)

file(GLOB own CONFIGURE_DEPENDS icons/* shaders/* templates/*)
file(GLOB shared CONFIGURE_DEPENDS ../samples/*.xml ../docs/*.md ../docs/images/*)

file(CONFIGURE OUTPUT empty.cpp CONTENT "") # a library needs a source file of its own
add_library(carom_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(carom_resources PUBLIC Qt6::Core)
qt_add_resources(carom_resources font PREFIX / FILES ${CAROM_FONT} ${CAROM_FALLBACK_FONT} OPTIONS --no-compress)
qt_add_resources(carom_resources own PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${own})
qt_add_resources(carom_resources shared PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${shared})
