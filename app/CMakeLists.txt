carom_layer(app ${CMAKE_CURRENT_SOURCE_DIR} carom_widgets)
set_target_properties(carom_app PROPERTIES AUTOMOC ON)
target_precompile_headers(carom_app REUSE_FROM carom_widgets)
set_source_files_properties(cli/commandline.cpp PROPERTIES COMPILE_DEFINITIONS CAROM_VERSION="${PROJECT_VERSION}")

add_executable(carom main.cpp)
target_link_libraries(carom PRIVATE carom_app)
