# A project of its own, so that each target compiles only the sources it needs. See scripts/fuzz.
cmake_minimum_required(VERSION 3.25)
project(HexmarchFuzz LANGUAGES CXX)

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CURL REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CCTZ cctz REQUIRED)
pkg_check_modules(Plain REQUIRED IMPORTED_TARGET libsodium libzstd)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(server "${PROJECT_SOURCE_DIR}/../../server")
set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${checks})
add_compile_options(-Wno-deprecated-declarations)  # Clang 19 finds these inside libstdc++ 12.
add_link_options(${checks})
include_directories("${server}" "${server}/../engine/include")
link_libraries(Boost::headers "${CCTZ}" fmt::fmt ICU::uc ICU::i18n nlohmann_json::nlohmann_json
               pugixml::pugixml ZLIB::ZLIB PkgConfig::Plain)

include("${server}/../cmake/catalogue.cmake")
set(catalogue "${PROJECT_BINARY_DIR}/catalogue.cpp")
set(english "${server}/../schema/messages/en.json")
hexmarch_embed_catalogues("${catalogue}" "${english}" "${server}/../schema/messages/de.json")
add_library(base STATIC "${catalogue}" "${server}/base/catalogue.cpp"
                        "${server}/base/compress.cpp" "${server}/base/crypto.cpp"
                        "${server}/base/language.cpp" "${server}/base/text.cpp"
                        "${server}/base/time.cpp")
link_libraries(base)

file(GLOB map_sources CONFIGURE_DEPENDS "${server}/maps/*.cpp")
list(FILTER map_sources EXCLUDE REGEX "/(library|saved_maps).cpp$")
add_executable(maps maps.cpp ${map_sources})
add_executable(documents documents.cpp "${server}/model/terms_json.cpp")
add_executable(payments payments.cpp "${server}/shop/stripe.cpp")
target_link_libraries(payments PRIVATE spdlog::spdlog)
add_executable(codec codec.cpp "${server}/store/codec.cpp")
add_executable(text text.cpp)
add_executable(headers headers.cpp "${server}/net/addresses.cpp" "${server}/net/message.cpp")
add_executable(notices notices.cpp "${server}/net/addresses.cpp" "${server}/notify/address.cpp")
target_link_libraries(notices PRIVATE CURL::libcurl)
