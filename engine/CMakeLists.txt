set(here ${CMAKE_CURRENT_SOURCE_DIR})
carom_layer(geometry ${here}/geometry)
carom_layer(simulation ${here}/simulation carom_geometry)
carom_layer(document ${here}/document carom_simulation Qt6::Gui fmt::fmt pugixml::pugixml)
carom_layer(compiler ${here}/compiler carom_document carom_resources PkgConfig::muparser)
carom_layer(editing ${here}/editing carom_compiler)
carom_layer(debugger ${here}/debugger carom_compiler Qt6::Concurrent)

if(NOT CAROM_SANITIZE)
    target_compile_options(carom_geometry PRIVATE $<$<CONFIG:Release>:-O3>)
    target_compile_options(carom_simulation PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
target_include_directories(carom_document SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
set_target_properties(carom_document PROPERTIES AUTOMOC ON)

set(standard <algorithm> <cmath> <functional> <map> <memory> <optional> <set> <span> <string> <unordered_map> <variant> <vector>)
target_precompile_headers(carom_simulation PRIVATE ${standard})
foreach(layer document compiler editing debugger)
    target_precompile_headers(carom_${layer} PRIVATE ${standard} <QString> <QObject> <fmt/core.h>)
endforeach()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang) # for dtl; see .clang-tidy
    set_source_files_properties(document/merge.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()
