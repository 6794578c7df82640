# The Python module, in build/python. It is left out if Python's headers or pybind11 are missing.
set(Python_FIND_UNVERSIONED_NAMES FIRST)
find_package(Python 3.8 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  find_package(pybind11 CONFIG QUIET)
endif()
if(SKBUILD AND NOT pybind11_FOUND)
  message(FATAL_ERROR "The Python module needs Python's headers and pybind11")
elseif(NOT pybind11_FOUND OR PUZZLESAT_SANITIZE OR PUZZLESAT_SANITIZE_THREADS)
  message(STATUS "The Python module is left out")
  return()
endif()

# The package is the extension itself, so that its types can lie beside it.
set(python_package "${PROJECT_BINARY_DIR}/python/puzzlesat")
pybind11_add_module(puzzlesat_python NO_EXTRAS api/python/module.cpp api/python/results.cpp
  api/python/interruption.cpp)
target_link_libraries(puzzlesat_python PRIVATE puzzlesat_api puzzlesat_warnings)
target_link_options(puzzlesat_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(puzzlesat_python PROPERTIES
  OUTPUT_NAME __init__ LIBRARY_OUTPUT_DIRECTORY "${python_package}" INSTALL_RPATH_USE_LINK_PATH ON)
configure_file(api/python/__init__.pyi "${python_package}/__init__.pyi" COPYONLY)
file(TOUCH "${python_package}/py.typed")

if(SKBUILD)  # pip also puts the command on the PATH.
  install(TARGETS puzzlesat RUNTIME DESTINATION "${SKBUILD_SCRIPTS_DIR}" COMPONENT python)
endif()

# Debian's Python looks in this folder under both /usr and /usr/local.
set(PUZZLESAT_PYTHON_DIR "lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR}/dist-packages"
  CACHE STRING "Where to install the Python package, under the prefix")
install(TARGETS puzzlesat_python LIBRARY DESTINATION "${PUZZLESAT_PYTHON_DIR}/puzzlesat" COMPONENT python)
install(FILES "${python_package}/__init__.pyi" "${python_package}/py.typed"
  DESTINATION "${PUZZLESAT_PYTHON_DIR}/puzzlesat" COMPONENT python)
