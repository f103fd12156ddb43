# Each .cpp file is a program: engine.cpp is the target bench_engine. The target benches builds all.
add_custom_target(benches)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(bench_${name} PRIVATE hexmarch_server)
  add_dependencies(benches bench_${name})
endforeach()
