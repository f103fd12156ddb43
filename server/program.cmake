find_program(NODE NAMES node nodejs REQUIRED)

# Links the server with its client. Further arguments go to the client's build.
function(hexmarch_add_program name)
  # The client is one generated file, so changing it recompiles nothing else.
  set(root "${PROJECT_SOURCE_DIR}")
  file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS "${root}/web/*" "${root}/schema/*")
  list(FILTER client_sources EXCLUDE REGEX "/web/src/generated/")
  if(ARGN)
    file(GLOB_RECURSE more CONFIGURE_DEPENDS "${root}/tests/expansion/*")
    list(FILTER more EXCLUDE REGEX "hpp$")
  endif()
  set(client "${CMAKE_CURRENT_BINARY_DIR}/generated/${name}_client")
  add_custom_command(
    OUTPUT "${client}.cpp"
    COMMAND "${NODE}" web/build.mjs "${client}" ${ARGN}
    COMMAND "${NODE}" server/embed.mjs "${client}" "${client}.cpp"
    DEPENDS ${client_sources} ${more} "${root}/server/embed.mjs" "${root}/package-lock.json"
    WORKING_DIRECTORY "${root}"
    JOB_POOL client
    COMMENT "Bundling the client of ${name}"
    VERBATIM)
  set_source_files_properties("${client}.cpp" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

  add_executable(${name} "${root}/server/main.cpp" "${client}.cpp")
  target_link_libraries(${name} PRIVATE hexmarch_server)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)

  # Under load, glibc's allocator takes a fifth of the server's time. Sanitizers bring their own.
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    find_library(MIMALLOC mimalloc REQUIRED)
    target_link_libraries(${name} PRIVATE "${MIMALLOC}")
  endif()
endfunction()

# One bundling at a time, since each writes web/src/generated.
set_property(GLOBAL APPEND PROPERTY JOB_POOLS client=1)
