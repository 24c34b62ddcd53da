# An object library in every configuration, so that the linters see it. Only the tsan preset links it.
add_library(kiln-tsan OBJECT EXCLUDE_FROM_ALL qt_handovers.cpp)
set_target_properties(kiln-tsan PROPERTIES AUTOMOC OFF)
target_link_libraries(kiln-tsan PRIVATE Qt6::Core)
target_compile_options(kiln-tsan PRIVATE -fno-sanitize=thread)

set(START _ZN11QThreadPool5startEP9QRunnablei)
set(WAIT _ZN11QThreadPool11waitForDoneE14QDeadlineTimer)
set(FINISH _ZN20QFutureInterfaceBase14reportFinishedEv)
set(DROP _ZN20QFutureInterfaceBaseD2Ev)
set(DROP_RESULTS _ZNK20QFutureInterfaceBase6derefTEv)
string(CONCAT INVOKE _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBase
                     EN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE)
foreach(function START WAIT FINISH DROP DROP_RESULTS INVOKE)
    target_compile_definitions(kiln-tsan PRIVATE "KILN_${function}=\"${${function}}\"")
    list(APPEND wraps "LINKER:--wrap=${${function}}")
endforeach()

if(KILN_SANITIZERS STREQUAL "thread")
    foreach(program kiln-cli kiln-worker kiln-language kiln-core-tests)
        target_sources(${program} PRIVATE $<TARGET_OBJECTS:kiln-tsan>)
        target_link_options(${program} PRIVATE ${wraps} LINKER:--export-dynamic-symbol=__tsan_default_*)
    endforeach()
endif()
