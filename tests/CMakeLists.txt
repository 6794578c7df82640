find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS support/*.cpp */*_test.cpp)
add_executable(puzzlesat-tests ${test_sources})
target_link_libraries(puzzlesat-tests PRIVATE puzzlesat_talk GTest::gmock GTest::gtest_main)
target_compile_options(puzzlesat-tests PRIVATE -O1)
target_compile_definitions(puzzlesat-tests PRIVATE
  PUZZLESAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUZZLESAT_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(puzzlesat-tests puzzlesat)
gtest_discover_tests(puzzlesat-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# The tests of the searches, the formats and the proof checkers, which need only half the program.
# CI runs these under the sanitizers too.
file(GLOB core_test_sources CONFIGURE_DEPENDS support/*.cpp native/*.cpp sat/*.cpp puzzles/formats_test.cpp)
add_executable(core-tests EXCLUDE_FROM_ALL ${core_test_sources})
target_link_libraries(core-tests PRIVATE puzzlesat_solve GTest::gmock GTest::gtest_main)
target_compile_definitions(core-tests PRIVATE
  PUZZLESAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUZZLESAT_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_test(NAME Readme.ItsCommandsWork
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/system/readme.sh" "${PROJECT_BINARY_DIR}")

# It sees only the installed header and the shared library.
add_executable(consumer system/consumer/main.cpp)
target_link_libraries(consumer PRIVATE puzzlesat::puzzlesat)
add_test(NAME Api.AnOutsideProgramWorks COMMAND consumer "${PROJECT_SOURCE_DIR}/instances/tipover/small.txt")

if(TARGET puzzlesat_python)
  add_test(NAME Python.TheModuleAndItsManualWork
    COMMAND Python::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/python/test_module.py")
  set_tests_properties(Python.TheModuleAndItsManualWork PROPERTIES
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endif()

# Preloaded, it makes a folder behave as on a file system without locks.
add_library(no-locks MODULE system/no_locks.cpp)
target_compile_options(no-locks PRIVATE -fno-sanitize=all)
target_link_options(no-locks PRIVATE -fno-sanitize=all)
add_dependencies(puzzlesat-tests no-locks)

# These are run elsewhere. Compiling them here keeps them up to date, and lets clang-tidy see them.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(puzzlesat-other-tests OBJECT ${fuzz_sources})
target_link_libraries(puzzlesat-other-tests PRIVATE puzzlesat_compare)
