# Each source folder is one library, made by add_folder().

# Designated initialisers leave members at their defaults on purpose.
add_library(puzzlesat_warnings INTERFACE)
target_compile_options(puzzlesat_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${PUZZLESAT_WERROR}>:-Werror>)

# GCC 12 raises false alarms inside std::string (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(puzzlesat_warnings INTERFACE -Wno-restrict)
endif()

# Only the engines and the scan of text gain from -O3; elsewhere it just makes the build slower.
add_compile_options($<$<CONFIG:Release>:-O2>)

if(PUZZLESAT_SANITIZE)
  # The searches assert their invariants, whatever the build type.
  add_compile_options(-UNDEBUG -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(PUZZLESAT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(generated_dir "${PROJECT_BINARY_DIR}/generated")
file(CONFIGURE OUTPUT "${generated_dir}/base/version.hpp" CONTENT [[
#pragma once
namespace puzzlesat {
inline constexpr const char* version = "@PROJECT_VERSION@";
}
]] @ONLY)

# Builds a folder's style sheets, scripts and texts into the program: draw/player.js becomes
# puzzlesat::draw::assets::player_js in "draw/assets.hpp".
function(embed_assets folder)
  file(GLOB_RECURSE assets CONFIGURE_DEPENDS "${folder}/*.css" "${folder}/*.js"
    "${folder}/*.html" "${folder}/*.md")
  set(constants "")
  foreach(asset IN LISTS assets)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${asset}")
    cmake_path(GET asset FILENAME name)
    string(MAKE_C_IDENTIFIER "${name}" name)
    file(READ "${asset}" text)
    string(APPEND constants "inline constexpr std::string_view ${name} = R\"asset(${text})asset\";\n")
  endforeach()
  if(assets)
    file(CONFIGURE OUTPUT "${generated_dir}/${folder}/assets.hpp" CONTENT [[
#pragma once
#include <string_view>
namespace puzzlesat::@folder@::assets {
// NOLINTBEGIN
@constants@// NOLINTEND
}
]] @ONLY)
  endif()
endfunction()

function(add_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "^api/python/|^compare/bench/|^cli/main\\.cpp$")
  list(TRANSFORM arg_USES PREPEND puzzlesat_)
  embed_assets(${folder})

  set(target puzzlesat_${folder})
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}" "${generated_dir}")
  target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_LIBRARIES} PRIVATE puzzlesat_warnings)
endfunction()
