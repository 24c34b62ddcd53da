add_test(NAME Translation.EveryStringIsInChinese
         COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/check.py" $<TARGET_FILE:Qt6::lupdate> "${PROJECT_SOURCE_DIR}")
