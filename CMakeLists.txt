cmake_minimum_required(VERSION 3.25)
project(Carom VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Level and rule editor, with a collision debugger, for XMLGameEngine games")

option(CAROM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(CAROM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
include(CTest)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # with them, Qt 6.4's moc trips over the standard <concepts>
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc needs no library built first
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CAROM_WARNINGS_AS_ERRORS})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-adds would make results depend on the processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(CAROM_SANITIZE)
    add_compile_options(-fsanitize=${CAROM_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CAROM_SANITIZE})
    set(CMAKE_CXX_FLAGS_RELEASE -Og) # far quicker to build
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent OpenGLWidgets Svg Widgets)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)

# A layer is every source file in its folder. It can use only the layers that it links.
function(carom_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(carom_${name} STATIC ${sources})
    cmake_path(GET folder PARENT_PATH above)
    target_include_directories(carom_${name} PUBLIC ${above})
    target_link_libraries(carom_${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(resources)
add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)
include(resources/install/install.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
