# The translations, as resources for the programs that speak to people.
add_library(kiln-translations OBJECT)
target_link_libraries(kiln-translations PRIVATE Qt6::Core)
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/kiln_zh_CN.qm")
add_custom_command(OUTPUT "${compiled}" DEPENDS kiln_zh_CN.ts VERBATIM
                   COMMAND Qt6::lrelease -silent "${CMAKE_CURRENT_SOURCE_DIR}/kiln_zh_CN.ts" -qm "${compiled}")
qt_add_resources(kiln-translations translations PREFIX /kiln/translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES "${compiled}")

# Brings the catalogue up to date with the sources. New strings then wait in it for their translation.
add_custom_target(update-translations VERBATIM WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                  COMMAND Qt6::lupdate -locations none -no-obsolete -I . app core ui -ts translations/kiln_zh_CN.ts)
