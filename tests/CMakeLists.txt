find_package(Catch2 REQUIRED)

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

# The engine's unit of expansions, with those that `header` lists. A program's own objects are
# linked in place of a library's.
function(hexmarch_test_expansions name header)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${expansions_unit}")
  target_include_directories(${name} PRIVATE .)
  target_compile_definitions(${name} PRIVATE HEXMARCH_TEST_EXPANSION="${header}")
  target_compile_options(${name} PRIVATE ${HEXMARCH_ENGINE_OPTIONS})
  target_link_libraries(${name} PUBLIC hexmarch_rules)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

hexmarch_test_expansions(engine_test_expansions engine/test_expansions.hpp)
hexmarch_tests(engine engine_test_expansions)
target_compile_options(engine_tests PRIVATE ${HEXMARCH_ENGINE_OPTIONS})

if(HEXMARCH_SERVER)
  hexmarch_tests(server hexmarch_server)

  # The program with the test expansion has a pseudo-language in place of the translations.
  set(pseudo "${CMAKE_CURRENT_BINARY_DIR}/en-XA.json")
  set(make_pseudo "${CMAKE_CURRENT_SOURCE_DIR}/expansion/pseudo-language.mjs")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${make_pseudo}")
  execute_process(COMMAND "${NODE}" "${make_pseudo}" "${pseudo}"
                  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
  set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/generated/catalogue.cpp")
  hexmarch_embed_catalogues("${catalogue}" "${english}" "${pseudo}"
                            "${CMAKE_CURRENT_SOURCE_DIR}/expansion/messages.json")
  hexmarch_test_expansions(mortar expansion/list.hpp)
  hexmarch_add_program(hexmarch_with_mortar --with tests/expansion --language "${pseudo}")
  target_sources(hexmarch_with_mortar PRIVATE "${catalogue}")
  target_link_libraries(hexmarch_with_mortar PRIVATE mortar)
  set_target_properties(hexmarch_with_mortar PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
