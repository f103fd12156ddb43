find_package(Catch2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Each test program is every .cpp file of one folder.
function(hexmarch_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${folder}_tests EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${folder}_tests PRIVATE .)
  target_compile_definitions(${folder}_tests PRIVATE TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${folder}_tests PRIVATE Catch2::Catch2WithMain ${ARGN})
  target_precompile_headers(${folder}_tests PRIVATE catch.hpp <nlohmann/json.hpp>)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

hexmarch_tests(engine hexmarch_rules nlohmann_json::nlohmann_json)
target_compile_options(engine_tests PRIVATE ${HEXMARCH_ENGINE_OPTIONS})
if(HEXMARCH_SERVER)
  hexmarch_tests(server hexmarch_server)
endif()
