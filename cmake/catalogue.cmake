# Writes a source file that holds these catalogues of messages.
function(hexmarch_embed_catalogues output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(files "")
  set(separator "")
  foreach(catalogue IN LISTS ARGN)
    file(READ "${catalogue}" json)
    string(APPEND files "${separator}${json}")
    set(separator ",")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include <string_view>
namespace hexmarch::server {
std::string_view embedded_catalogues() { return R"json([@files@])json"; }
}
]])
  set_source_files_properties(
    "${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                           COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
