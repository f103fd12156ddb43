#include "base/crypto.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace hexmarch::server {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

}  // namespace

std::string sha256_of_bytes(std::span<const std::uint8_t> bytes) {
  std::array<std::uint8_t, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
  return to_hex(hash);
}

std::string sha256(std::string_view text) {
  return sha256_of_bytes({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

Seed random_seed() {
  start_sodium();
  Seed seed;
  randombytes_buf(seed.bytes.data(), seed.bytes.size());
  return seed;
}

std::uint64_t random_seed_number() { return random_seed().number() >> 11U; }

std::string random_id() {
  constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
  const Seed random = random_seed();
  std::string id;
  for (const std::uint8_t byte : std::span(random.bytes).first<12>()) {
    id += letters[byte % letters.size()];
  }
  return id;
}

std::string random_token() { return to_hex(random_seed().bytes); }

std::string hash_password(std::string_view password) {
  // OWASP's first choice for Argon2id: 19 MiB and two passes.
  constexpr std::size_t memory = std::size_t{19} << 20U;
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), 2, memory,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes((text.size() / 4 * 3) + 3, '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), " \t\r\n", &size, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace hexmarch::server
