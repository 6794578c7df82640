# The libraries for a build with Emscripten. scripts/web.sh gathers them in this folder.
set(libraries "${PROJECT_BINARY_DIR}/libraries")

add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions)
# Clang 14 needs `[node = node]` to capture a structured binding, which this compiler calls shadowing.
target_compile_options(puzzlesat_warnings INTERFACE -Wno-shadow)

foreach(library Boost::headers fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${libraries}/include")
endforeach()
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)  # Gone from libc++.
# fmt 9 checks its format strings in a way that this compiler refuses.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)

file(GLOB cadical_sources "${libraries}/cadical/src/*.cpp")
list(FILTER cadical_sources EXCLUDE REGEX "/(cadical|mobical)\\.cpp$")
add_library(cadical STATIC ${cadical_sources})
add_library(CaDiCaL::CaDiCaL ALIAS cadical)
target_compile_definitions(cadical PRIVATE NBUILD NUNLOCKED)
target_compile_options(cadical PRIVATE -w)
target_include_directories(cadical SYSTEM INTERFACE "${libraries}/include")
set_target_properties(cadical PROPERTIES CXX_STANDARD 11)
