kiln_add_tests(kiln-ui-tests ui .)
target_link_libraries(kiln-ui-tests PRIVATE kiln-ui)
add_dependencies(kiln-ui-tests kiln)
kiln_precompile(kiln-ui-tests <QtWidgets> <QTest> <gmock/gmock.h>)
