add_library(hexmarch_engine INTERFACE)
add_library(hexmarch::engine ALIAS hexmarch_engine)
set_target_properties(hexmarch_engine PROPERTIES EXPORT_NAME engine)
target_include_directories(hexmarch_engine
                           INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(hexmarch_engine INTERFACE cxx_std_20)
