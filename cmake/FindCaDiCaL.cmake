# CaDiCaL ships no CMake package. CaDiCaL_ROOT names an installation prefix or an upstream source
# tree that has been built. Nothing else is searched then, so a wrong path is an error.
if(NOT CaDiCaL_ROOT AND DEFINED ENV{CaDiCaL_ROOT})
  set(CaDiCaL_ROOT "$ENV{CaDiCaL_ROOT}")
endif()
if(DEFINED CaDiCaL_SEARCHED_ROOT AND NOT CaDiCaL_SEARCHED_ROOT STREQUAL "${CaDiCaL_ROOT}"
   OR CaDiCaL_ROOT)
  unset(CaDiCaL_INCLUDE_DIR CACHE)
  unset(CaDiCaL_LIBRARY CACHE)
endif()
set(CaDiCaL_SEARCHED_ROOT "${CaDiCaL_ROOT}" CACHE INTERNAL "The root of the cached CaDiCaL")

set(cadical_advice "Install libcadical-dev, or set CaDiCaL_ROOT.")
if(CaDiCaL_ROOT)
  set(cadical_places PATHS "${CaDiCaL_ROOT}" NO_DEFAULT_PATH)
  set(cadical_advice "CaDiCaL_ROOT is ${CaDiCaL_ROOT}. It needs include/ and lib/, or src/ and \
build/ as './configure -fPIC && make' leaves them.")
endif()
find_path(CaDiCaL_INCLUDE_DIR cadical.hpp ${cadical_places} PATH_SUFFIXES cadical include include/cadical src)
find_library(CaDiCaL_LIBRARY cadical ${cadical_places}
  PATH_SUFFIXES lib lib64 "lib/${CMAKE_LIBRARY_ARCHITECTURE}" build)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(CaDiCaL REQUIRED_VARS CaDiCaL_LIBRARY CaDiCaL_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "${cadical_advice}")

if(CaDiCaL_FOUND AND NOT TARGET CaDiCaL::CaDiCaL)
  add_library(CaDiCaL::CaDiCaL UNKNOWN IMPORTED)
  set_target_properties(CaDiCaL::CaDiCaL PROPERTIES
    IMPORTED_LOCATION "${CaDiCaL_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${CaDiCaL_INCLUDE_DIR}")
endif()
