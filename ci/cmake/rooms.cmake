# A room is a folder built as one library. Its headers are included as "river/FOLDER/x.hpp" through
# a link that only the room and its declared users have on their include path. So an #include
# across the layers does not compile.

# Lets the users of `target` include `path`, a folder or a file of the source tree.
function(river_expose target path)
  set(root ${PROJECT_BINARY_DIR}/rooms/${target})
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/river/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${path} ${root}/river/${path} SYMBOLIC)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${root}>)
  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL INTERFACE_LIBRARY)
    target_include_directories(${target} PRIVATE ${root})
  endif()
endfunction()

# Fails the build of `target` if one of the files goes round the include path with "..".
function(river_forbid_detours target)
  set(script ${PROJECT_SOURCE_DIR}/ci/cmake/forbid_detours.cmake)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DSTAMP=${stamp} -P ${script}
    DEPENDS ${ARGN} ${script}
    COMMENT "Checking the includes of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE ${stamp})
endfunction()

# Builds every source under `folder` as the library `target`, which may use the rooms that follow.
function(river_room target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.[ch]pp)
  set(sources ${files})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${ARGN})
  river_expose(${target} ${folder})
  river_forbid_detours(${target} ${files})
endfunction()
