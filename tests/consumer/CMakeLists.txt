# Another project that uses the engine: an installed one, or the one at -DENGINE_URL and -DENGINE_TAG.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(ENGINE_URL)
  include(FetchContent)
  FetchContent_Declare(hexmarch GIT_REPOSITORY "${ENGINE_URL}" GIT_TAG "${ENGINE_TAG}")
  FetchContent_MakeAvailable(hexmarch)
else()
  find_package(hexmarch 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE hexmarch::engine)
