# Run by rooms.cmake, with FILES and STAMP.
foreach(file IN LISTS FILES)
  file(STRINGS ${file} detours REGEX "^[ \t]*#[ \t]*include[ \t]*[\"<](/|[^\">]*\\.\\./)")
  if(detours)
    message(FATAL_ERROR "${file}: include by \"river/FOLDER/...\", not by ${detours}")
  endif()
endforeach()
file(TOUCH ${STAMP})
