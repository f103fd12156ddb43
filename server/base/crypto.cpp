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

std::string encode_base64(std::string_view bytes, int variant) {
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes_of(bytes), bytes.size(), variant);
  text.pop_back();
  return text;
}

std::optional<std::string> decode_base64(std::string_view text, const char* ignored, int variant) {
  std::string bytes((text.size() / 4 * 3) + 3, '\0');
  std::size_t size = 0;
  if (sodium_base642bin(room_of(bytes), bytes.size(), text.data(), text.size(), ignored, &size,
                        nullptr, variant) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace

std::string sha256_of_bytes(std::span<const std::uint8_t> bytes) {
  std::array<std::uint8_t, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
  return to_hex(hash);
}

std::string sha256(std::string_view text) { return sha256_of_bytes({bytes_of(text), text.size()}); }

std::string random_bytes(std::size_t count) {
  start_sodium();
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), count);
  return bytes;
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

std::string hmac_sha256(std::string_view key, std::string_view text) {
  std::string code(crypto_auth_hmacsha256_BYTES, '\0');
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, bytes_of(key), key.size());
  crypto_auth_hmacsha256_update(&state, bytes_of(text), text.size());
  crypto_auth_hmacsha256_final(&state, room_of(code));
  return code;
}

std::string to_base64(std::string_view bytes) {
  return encode_base64(bytes, sodium_base64_VARIANT_ORIGINAL);
}

std::string to_base64url(std::string_view bytes) {
  return encode_base64(bytes, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

std::optional<std::string> from_base64(std::string_view text) {
  return decode_base64(text, " \t\r\n", sodium_base64_VARIANT_ORIGINAL);
}

std::optional<std::string> from_base64url(std::string_view text) {
  while (text.ends_with('=')) text.remove_suffix(1);
  return decode_base64(text, nullptr, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

}  // namespace hexmarch::server
