// The headers that we take apart ourselves: Cookie, Accept-Encoding, Accept-Language and
// X-Forwarded-For.
#include "base/language.hpp"
#include "fuzz.hpp"
#include "net/addresses.hpp"

namespace hexmarch::fuzz {

void try_input(std::string_view input) {
  const std::string text(input);
  const server::Request request{.headers = {{"cookie", text}, {"accept-encoding", text}}};
  if (const auto value = request.cookie("hexmarch")) {
    require(value->find(';') == std::string_view::npos, "a cookie ends at a semicolon");
    require(text.find("hexmarch=" + std::string(*value)) != std::string::npos,
            "a cookie's value follows its name");
  }
  require(!request.accepts_gzip() || text.find_first_of("zZ") != std::string::npos,
          "gzip is sent only to those who name it");

  require(server::language_tagged(server::language_accepted(input).tag()).has_value(),
          "every request has one of our languages");

  const std::array proxies{*server::AddressRange::parse("10.0.0.0/8")};
  const auto client_behind = [&](const char* peer, const std::string& forwarded) {
    const server::Address address = server::widen(boost::asio::ip::make_address(peer));
    return server::name_client(
        server::find_client(address, {{"x-forwarded-for", forwarded}}, proxies));
  };
  require(!client_behind("10.0.0.1", text).empty(), "every client has a name");
  require(client_behind("192.0.2.7", text) == "192.0.2.7", "only a proxy speaks for others");
  require(client_behind("10.0.0.1", text + ", 192.0.2.7") == "192.0.2.7",
          "nothing on the left outweighs what the proxy added");
  if (const auto range = server::AddressRange::parse(input)) {
    require(!input.ends_with(":/0") || range->contains({}), "a range of no bits holds everyone");
  }
}

}  // namespace hexmarch::fuzz
