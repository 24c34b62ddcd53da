add_library(kiln-ui STATIC)
kiln_add_tree(kiln-ui .)
target_link_libraries(kiln-ui PUBLIC kiln-core Qt6::Widgets KF6::SyntaxHighlighting PRIVATE Qt6::Svg ${KILN_EDITORCONFIG})
target_compile_options(kiln-ui PRIVATE $<$<CONFIG:Release>:-O1>) # its time is spent inside Qt
kiln_precompile(kiln-ui <QtWidgets>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${resources}/examples/*" "${resources}/icons/*")
qt_add_resources(kiln-ui kiln PREFIX /kiln BASE "${resources}" FILES ${files})
qt_add_resources(kiln-ui syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE "${resources}/syntax"
                 FILES "${resources}/syntax/opencl-c.xml")
qt_add_resources(kiln-ui colours PREFIX /org.kde.syntax-highlighting/themes-addons BASE "${resources}/syntax"
                 FILES "${resources}/syntax/light.theme" "${resources}/syntax/dark.theme")
