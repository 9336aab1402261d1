carom_layer(widgets ${CMAKE_CURRENT_SOURCE_DIR} carom_debugger carom_editing Qt6::OpenGLWidgets Qt6::Svg Qt6::Widgets)
set_target_properties(carom_widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(carom_widgets PRIVATE <QtWidgets/QtWidgets> <QOpenGLFunctions> <bitset> <set> <span>)
