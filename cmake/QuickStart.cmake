# As a shared library, libarchive loads eight others, which takes a third of the program's start.
# So the program links it statically where the system allows. All else links it as usual.
option(PUZZLESAT_QUICK_START "Link libarchive statically into the program" ON)

set(is_quick ${PUZZLESAT_QUICK_START})
add_library(static_archive INTERFACE)
foreach(name archive z lzma bz2 zstd lz4)
  find_library(static_${name}_file lib${name}.a)
  if(LINUX AND static_${name}_file)
    target_link_libraries(static_archive INTERFACE "${static_${name}_file}")
  else()
    set(is_quick OFF)
  endif()
endforeach()

set(links_statically "$<AND:$<BOOL:${is_quick}>,$<STREQUAL:$<TARGET_PROPERTY:NAME>,puzzlesat>>")
add_library(archive_library INTERFACE)
target_include_directories(archive_library SYSTEM INTERFACE ${LibArchive_INCLUDE_DIRS})
target_link_libraries(archive_library INTERFACE
  "$<IF:${links_statically},static_archive,LibArchive::LibArchive>")
