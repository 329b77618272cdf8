cmake_minimum_required(VERSION 3.25)
project(embed LANGUAGES CXX)

# Give -DRIVER_GIT=URL to fetch the engine; otherwise it must be installed.
if(RIVER_GIT)
  include(FetchContent)
  FetchContent_Declare(river GIT_REPOSITORY ${RIVER_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(river)
else()
  find_package(river 1 REQUIRED)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE river::engine)
