# The engine for this project's own programs: each header of impl/ is compiled once, as a unit.
set(headers "${PROJECT_SOURCE_DIR}/engine/include")
file(GLOB definitions CONFIGURE_DEPENDS RELATIVE "${headers}" "${headers}/hexmarch/impl/*.hpp")
foreach(header IN LISTS definitions)
  cmake_path(GET header STEM name)
  file(CONFIGURE OUTPUT "engine/${name}.cpp" CONTENT "#include \"${header}\"\n")
  list(APPEND engine_units "${PROJECT_BINARY_DIR}/engine/${name}.cpp")
endforeach()

# No other unit includes an expansion, so a test replaces this one alone to add its own.
set(expansions_unit "${PROJECT_BINARY_DIR}/engine/expansions.cpp")
file(CONFIGURE OUTPUT "${expansions_unit}" CONTENT [[
#include "hexmarch/expansions/dispatch.hpp"
#include "hexmarch/json/expansion_dispatch.hpp"
]])
set_source_files_properties("${expansions_unit}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(nlohmann_json 3.11 REQUIRED)
add_library(hexmarch_rules STATIC EXCLUDE_FROM_ALL ${engine_units} "${expansions_unit}")
target_link_libraries(hexmarch_rules PUBLIC hexmarch::engine nlohmann_json::nlohmann_json)
target_compile_definitions(hexmarch_rules PUBLIC HEXMARCH_SEPARATE_COMPILATION)
target_compile_options(hexmarch_rules PRIVATE ${HEXMARCH_ENGINE_OPTIONS})
set_target_properties(hexmarch_rules PROPERTIES UNITY_BUILD ${HEXMARCH_FEW_UNITS})
