// The checks of addresses, as pure functions: nothing here opens a socket.
#include "catch.hpp"
#include "notify/address.hpp"

using namespace hexmarch::server;

TEST_CASE("Each closed IPv4 range is closed from end to end, and no further") {
  const auto [before, first, last, after] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"", "0.0.0.0", "0.255.255.255", "1.0.0.0"},
          {"9.255.255.255", "10.0.0.0", "10.255.255.255", "11.0.0.0"},
          {"100.63.255.255", "100.64.0.0", "100.127.255.255", "100.128.0.0"},
          {"126.255.255.255", "127.0.0.0", "127.255.255.255", "128.0.0.0"},
          {"169.253.255.255", "169.254.0.0", "169.254.255.255", "169.255.0.0"},
          {"172.15.255.255", "172.16.0.0", "172.31.255.255", "172.32.0.0"},
          {"191.255.255.255", "192.0.0.0", "192.0.0.255", "192.0.1.0"},
          {"192.167.255.255", "192.168.0.0", "192.168.255.255", "192.169.0.0"},
          {"198.17.255.255", "198.18.0.0", "198.19.255.255", "198.20.0.0"},
          {"223.255.255.255", "224.0.0.0", "255.255.255.255", ""},
      }));
  for (const std::string prefix : {"", "::ffff:", "64:ff9b::"}) {
    INFO(prefix + first);
    CHECK(is_public_host(prefix + first) == false);
    CHECK(is_public_host(prefix + last) == false);
    if (!before.empty()) CHECK(is_public_host(prefix + before) == true);
    if (!after.empty()) CHECK(is_public_host(prefix + after) == true);
  }
}

TEST_CASE("Only global IPv6 addresses are public, and no tunnels among them") {
  for (const char* host :
       {"::", "::1", "[::1]", "::10.0.0.1", "fc00::1", "fd12::1", "fe80::1", "ff02::1", "2001::1",
        "2001:db8::1", "2002:a00:1::", "64:ff9b:1::1", "1fff:ffff::", "4000::"}) {
    INFO(host);
    CHECK(is_public_host(host) == false);
  }
  for (const char* host : {"2000::", "2001:200::1", "2003::1", "[2a00:1::1]"}) {
    INFO(host);
    CHECK(is_public_host(host) == true);
  }
  CHECK_FALSE(is_public_host("example.org").has_value());
  CHECK_FALSE(is_public_address({}));
}

TEST_CASE("A URL's host is known however it is written") {
  for (const char* url : {"http://127.0.0.1/", "http://127.1/", "http://0177.0.0.1/",
                          "http://0x7f000001/", "http://2130706433/", "http://%3127.1/"}) {
    INFO(url);
    CHECK(split_url(url)->host == "127.0.0.1");
  }
  CHECK(split_url("https://Push.Example.org:443/a?b")->origin == "https://push.example.org");
  CHECK(split_url("https://example.org:8443/a")->origin == "https://example.org:8443");
  CHECK(split_url("https://example.org@example.net/")->has_credentials);
  CHECK_FALSE(split_url("example.org/hook"));
  CHECK_FALSE(split_url("https://example.org/a\r\nX: y"));
  CHECK_FALSE(split_url(std::string("https://example.org/\0a", 22)));
  CHECK(with_query("https://example.org/a?b=1", "wait=true") ==
        "https://example.org/a?b=1&wait=true");
}

TEST_CASE("A mail address is one plain address") {
  CHECK(is_mail_address("ada.l+games@mail.example.org"));
  CHECK(is_mail_address(std::string(64, 'a') + "@example.org"));
  CHECK_FALSE(is_mail_address(std::string(65, 'a') + "@example.org"));
  for (const char* text :
       {"", "ada", "ada@", "@example.org", "a@b@example.org", "a b@example.org",
        "a@example.org\r\nDATA", "a@example.org>", "a@example.org,b", "a..b@example.org",
        "\"a\"@example.org", "a@[10.0.0.1]", "a%b@example.org", "é@example.org"}) {
    INFO(text);
    CHECK_FALSE(is_mail_address(text));
  }
}
