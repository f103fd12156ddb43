cmake_minimum_required(VERSION 3.25)
project(Hexmarch VERSION 0.1.0 LANGUAGES CXX)

option(HEXMARCH_SERVER "Build the server, which needs Boost, SQLite and Node" ${PROJECT_IS_TOP_LEVEL})
option(HEXMARCH_TESTS "Define the test programs, which need Catch2" OFF)
option(HEXMARCH_FEW_UNITS "Make a unity build quickest from cold, and slow to change" OFF)
option(HEXMARCH_STRICT "Treat warnings as errors" OFF)
set(HEXMARCH_ENGINE_OPTIONS "" CACHE STRING "More compiler options, for the engine and its tests")

add_subdirectory(engine)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${HEXMARCH_STRICT})
# Designated initializers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 and 13 raise these falsely inside std::string, std::vector and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds
                      -Wno-stringop-overflow -Wno-stringop-overread -Wno-mismatched-new-delete)
  # In a unity build, g++ takes each source for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these two, ccache stores nothing that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

set(english "${PROJECT_SOURCE_DIR}/schema/messages/en.json")
include(cmake/catalogue.cmake)
if(HEXMARCH_SERVER OR HEXMARCH_TESTS)
  include(cmake/engine_units.cmake)
endif()
if(HEXMARCH_SERVER)
  add_subdirectory(server)
  add_subdirectory(bench)
endif()
if(HEXMARCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(cmake/install.cmake)
