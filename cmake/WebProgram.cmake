# program.js and program.wasm, which web/bundle.js puts into the playground.
add_executable(program web/main.cpp)
target_link_libraries(program PRIVATE puzzlesat_web puzzlesat_warnings embind)
target_link_options(program PRIVATE
  -O1  # At -O2 the link needs a newer Binaryen than conda-forge's. The code is optimised already.
  -sMODULARIZE -sEXPORT_NAME=loadProgram -sENVIRONMENT=worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0  # The page's security policy forbids eval.
  -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0  # A lack of memory is an exception, and so `unknown`.
  -sSTACK_SIZE=8MB -sINITIAL_MEMORY=24MB)
