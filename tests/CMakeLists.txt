include(GoogleTest)

# GoogleTest's headers are parsed once, for both programs.
add_library(test-support STATIC support/support.cpp support/brute_force.cpp)
target_link_libraries(test-support PUBLIC puzzlesat_solve GTest::gmock GTest::gtest_main)
target_compile_options(test-support PUBLIC $<IF:$<BOOL:${PUZZLESAT_SANITIZE}>,-O0,-O1>)
target_compile_definitions(test-support PUBLIC
  PUZZLESAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUZZLESAT_BINARY_DIR="${PROJECT_BINARY_DIR}")
if(PUZZLESAT_PRECOMPILE)
  target_precompile_headers(test-support PRIVATE <gmock/gmock.h> <filesystem> <fmt/format.h>)
endif()

function(add_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EXCLUDE_FROM_ALL" "" "")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${arg_UNPARSED_ARGUMENTS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test-support)
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ${arg_EXCLUDE_FROM_ALL})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${PUZZLESAT_FEW_UNITS} UNITY_BUILD_MODE GROUP)
  group_by_subfolder(${sources})
  if(PUZZLESAT_PRECOMPILE)
    target_precompile_headers(${name} REUSE_FROM test-support)
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${name} PRIVATE -fPIC)  # As the header was compiled.
  endif()
endfunction()

add_test_program(puzzlesat-tests */*_test.cpp)
target_link_libraries(puzzlesat-tests PRIVATE puzzlesat_talk puzzlesat_web)
add_dependencies(puzzlesat-tests puzzlesat)
gtest_discover_tests(puzzlesat-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# scripts/sanitize.sh runs these with assertions, ASan and UBSan. Those of commands run the program.
if(PUZZLESAT_SANITIZE)
  add_test_program(sanitized-tests EXCLUDE_FROM_ALL
    native/*.cpp sat/*.cpp solve/*.cpp puzzles/formats_test.cpp explain/moves_test.cpp
    explain/telling_test.cpp system/*_test.cpp compare/study_test.cpp cli/threads_test.cpp)
  add_dependencies(sanitized-tests puzzlesat)
endif()

# It runs the tests named Threads and Turns under ThreadSanitizer.
if(PUZZLESAT_SANITIZE_THREADS)
  add_test_program(thread-tests EXCLUDE_FROM_ALL native/lookahead_test.cpp base/turns_test.cpp)
endif()

add_test(NAME Readme.ItsCommandsWork
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/system/readme.sh" "${PROJECT_BINARY_DIR}")

# It sees only the installed header and the shared library.
add_executable(consumer system/consumer/main.cpp)
target_link_libraries(consumer PRIVATE puzzlesat::puzzlesat)
add_test(NAME Api.AnOutsideProgramWorks COMMAND consumer "${PROJECT_SOURCE_DIR}/instances/tipover/small.txt")

if(TARGET puzzlesat_python)
  add_test(NAME Python.TheModuleAndItsManualWork
    COMMAND Python::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/python/test_module.py")
  add_test(NAME Python.ThreadsAndSignals
    COMMAND Python::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/python/test_threads.py")
  set_tests_properties(Python.TheModuleAndItsManualWork Python.ThreadsAndSignals PROPERTIES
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
