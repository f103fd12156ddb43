# The engine for this project's own programs: each header of impl/ is compiled once, as a unit.
file(GLOB_RECURSE definitions CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/engine/include"
     "${PROJECT_SOURCE_DIR}/engine/include/hexmarch/impl/*.hpp")
foreach(header IN LISTS definitions)
  cmake_path(GET header STEM name)
  file(CONFIGURE OUTPUT "engine/${name}.cpp" CONTENT "#include \"${header}\"\n")
  list(APPEND engine_units "${PROJECT_BINARY_DIR}/engine/${name}.cpp")
endforeach()

add_library(hexmarch_rules STATIC ${engine_units})
target_link_libraries(hexmarch_rules PUBLIC hexmarch::engine)
target_compile_definitions(hexmarch_rules PUBLIC HEXMARCH_SEPARATE_COMPILATION)
target_compile_options(hexmarch_rules PRIVATE ${HEXMARCH_ENGINE_OPTIONS})
set_target_properties(hexmarch_rules PROPERTIES UNITY_BUILD ${HEXMARCH_FEW_UNITS} EXCLUDE_FROM_ALL ON)
