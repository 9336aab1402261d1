find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(box2d QUIET)

file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(carom_test_support STATIC ${support})
target_link_libraries(carom_test_support PUBLIC carom_app rapidcheck Qt6::Test)
target_compile_definitions(carom_test_support PUBLIC CAROM_SOURCE="${PROJECT_SOURCE_DIR}" CAROM_PROGRAM="$<TARGET_FILE:carom>")
target_precompile_headers(carom_test_support PRIVATE <QtWidgets/QtWidgets> <QtTest/QtTest> <fmt/core.h> <rapidcheck.h>)

# One program holds every test class; CTest runs it once for each, by the name of its file.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */tst_*.cpp)
add_executable(carom_tests main.cpp ${tests})
target_link_libraries(carom_tests PRIVATE carom_test_support)
target_precompile_headers(carom_tests REUSE_FROM carom_test_support)
set_target_properties(carom_tests PROPERTIES AUTOMOC ON)
add_dependencies(carom_tests carom)
foreach(file ${tests})
    string(REGEX MATCH "(.*)/tst_(.*)\\.cpp" matched ${file})
    set(name ${CMAKE_MATCH_2})
    add_test(NAME ${name} COMMAND carom_tests ${name})
    if(CMAKE_MATCH_1 MATCHES "widgets|app")
        # They need a display, and its one keyboard focus. tst_level_drags.cpp has the label "level".
        string(REGEX REPLACE "_.*" "" label ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${label} RESOURCE_LOCK display)
    else()
        set_tests_properties(${name} PROPERTIES LABELS engine ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endif()
endforeach()

add_executable(carom_pictures EXCLUDE_FROM_ALL pictures.cpp)
set(tools carom_pictures)
if(box2d_FOUND)
    file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*)
    add_executable(carom_bench EXCLUDE_FROM_ALL ${benchmarks})
    target_link_libraries(carom_bench PRIVATE box2d::box2d)
    list(APPEND tools carom_bench)
endif()
foreach(tool ${tools})
    target_link_libraries(${tool} PRIVATE carom_test_support)
endforeach()

if(CAROM_SANITIZE MATCHES fuzzer)
    add_executable(carom_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
    target_link_libraries(carom_fuzz PRIVATE carom_debugger -fsanitize=fuzzer)
else()
    add_library(carom_fuzz OBJECT EXCLUDE_FROM_ALL fuzz/main.cpp) # for clang-tidy
    target_link_libraries(carom_fuzz PRIVATE carom_debugger)
endif()
target_include_directories(carom_fuzz PRIVATE ${PROJECT_SOURCE_DIR})

# Tests spend their time in the product, so their own code is built for a quick build.
foreach(target carom_test_support carom_tests)
    target_compile_options(${target} PRIVATE -O0)
endforeach()

# What clang-tidy needs to exist.
add_custom_target(generated_sources)
add_dependencies(generated_sources carom_tests_autogen)
