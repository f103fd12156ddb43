find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(ICU 69 REQUIRED COMPONENTS uc i18n)
find_package(OpenSSL 3 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CCTZ cctz REQUIRED)
find_library(ZXCVBN zxcvbn REQUIRED)
pkg_check_modules(Plain REQUIRED IMPORTED_TARGET liboath libsodium libqrencode libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")

add_library(hexmarch_server STATIC ${sources})
target_include_directories(hexmarch_server PUBLIC .)
target_compile_definitions(hexmarch_server PUBLIC BOOST_ASIO_SEPARATE_COMPILATION
                           BOOST_BEAST_SEPARATE_COMPILATION HEXMARCH_VERSION="${PROJECT_VERSION}")
# Asio would lend an idle socket's long waits whichever larger blocks it had to hand.
target_compile_definitions(hexmarch_server PUBLIC BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)
target_link_libraries(
  hexmarch_server
  PUBLIC hexmarch_rules spdlog::spdlog Boost::headers
         Threads::Threads
  PRIVATE Boost::url CLI11::CLI11 CURL::libcurl "${CCTZ}" ICU::uc ICU::i18n
          OpenSSL::Crypto pugixml::pugixml simdjson::simdjson SQLite::SQLite3
          tomlplusplus::tomlplusplus ZLIB::ZLIB PkgConfig::Plain "${ZXCVBN}")
target_precompile_headers(
  hexmarch_server PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <set> <utility>
  <variant> <boost/asio/awaitable.hpp> <boost/asio/use_awaitable.hpp> <nlohmann/json.hpp>
  <spdlog/spdlog.h>)

# Most of a file's build time goes on templates that its neighbours use too, so the presets build
# each folder as one unit.
set_target_properties(hexmarch_server PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder OUTPUT_VARIABLE unit)
  if(HEXMARCH_FEW_UNITS AND unit MATCHES "^(api|arena|cli|ops)")
    set(unit front)
  elseif(HEXMARCH_FEW_UNITS AND NOT unit STREQUAL "net")
    set(unit back)
  endif()
  string(REPLACE / _ unit "${unit}")
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${unit}")
endforeach()

# The migrations, as a list of string literals. Files that share a number are one migration.
file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/schema/migrations/*.sql")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
foreach(migration IN LISTS migrations)
  file(READ "${migration}" sql)
  string(REGEX MATCH "/[0-9]+_[^/]*$" number "${migration}")
  string(REGEX MATCH "[0-9]+" number "${number}")
  if(DEFINED last_number AND NOT number EQUAL last_number)
    string(APPEND literals ",\n")
  endif()
  set(last_number "${number}")
  string(APPEND literals "R\"sql(${sql})sql\"\n")
endforeach()
file(CONFIGURE OUTPUT generated/migrations.inc CONTENT "@literals@" @ONLY)
target_include_directories(hexmarch_server PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

# The quests and the shipped maps, likewise, in the order of their files' names.
foreach(folder commanders/quests maps/library)
  file(GLOB content CONFIGURE_DEPENDS "${folder}/*.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${content})
  set(content_literals "")
  foreach(file IN LISTS content)
    file(READ "${file}" json)
    string(APPEND content_literals "R\"json(${json})json\",\n")
  endforeach()
  cmake_path(GET folder FILENAME name)
  file(CONFIGURE OUTPUT "generated/${name}.inc" CONTENT "@content_literals@" @ONLY)
endforeach()

set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/generated/catalogue.cpp")
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/schema/messages/*.json")
list(REMOVE_ITEM translations "${english}")
hexmarch_embed_catalogues("${catalogue}" "${english}" ${translations})
target_sources(hexmarch_server PRIVATE "${catalogue}")

include(program.cmake)
hexmarch_add_program(hexmarch)
