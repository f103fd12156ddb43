# Writes a source file that holds these catalogues of messages. A file is named for its language,
# and messages.json is more English. English must come first.
function(hexmarch_embed_catalogues output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(catalogue IN LISTS ARGN)
    cmake_path(GET catalogue STEM tag)
    string(REPLACE messages en tag "${tag}")
    file(READ "${catalogue}" json)
    if(tag IN_LIST tags)
      string(APPEND files_${tag} ",${json}")
    else()
      list(APPEND tags ${tag})
      set(files_${tag} "${json}")
    endif()
  endforeach()
  set(entries "")
  foreach(tag IN LISTS tags)
    string(APPEND entries "{\"${tag}\", R\"json([${files_${tag}}])json\"sv},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "base/language.hpp"
namespace hexmarch::server {
using namespace std::string_view_literals;
std::span<const EmbeddedCatalogue> embedded_catalogues() {
  static constexpr EmbeddedCatalogue all[] = {@entries@};
  return all;
}
}
]])
  set_source_files_properties(
    "${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                           COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
