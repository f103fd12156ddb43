#include "notify/web_push.hpp"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/crypto.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t scalar_size = 32;
constexpr std::size_t point_size = 65;

template <class Thing, auto Free>
struct Freer {
  void operator()(Thing* thing) const { Free(thing); }
};
template <class Thing, auto Free>
using Owned = std::unique_ptr<Thing, Freer<Thing, Free>>;
using EvpKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using EvpContext = Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free>;
using BigNumber = Owned<BIGNUM, BN_clear_free>;

void require_openssl(bool done) {
  if (done) return;
  ERR_clear_error();
  throw std::runtime_error("OpenSSL failed in making a push");
}

int length_of(std::string_view bytes) { return static_cast<int>(bytes.size()); }

std::string scalar_bytes(const BIGNUM* number) {
  std::string bytes(scalar_size, '\0');
  require_openssl(BN_bn2binpad(number, room_of(bytes), length_of(bytes)) > 0);
  return bytes;
}

/// Null if the point is not on the curve.
EvpKey load_key(std::string_view public_key, std::string_view private_key = {}) {
  const Owned<OSSL_PARAM_BLD, OSSL_PARAM_BLD_free> build(OSSL_PARAM_BLD_new());
  OSSL_PARAM_BLD_push_utf8_string(build.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0);
  OSSL_PARAM_BLD_push_octet_string(build.get(), OSSL_PKEY_PARAM_PUB_KEY, public_key.data(),
                                   public_key.size());
  BigNumber secret;
  if (!private_key.empty()) {
    secret.reset(BN_bin2bn(bytes_of(private_key), length_of(private_key), nullptr));
    OSSL_PARAM_BLD_push_BN(build.get(), OSSL_PKEY_PARAM_PRIV_KEY, secret.get());
  }
  const Owned<OSSL_PARAM, OSSL_PARAM_free> parameters(OSSL_PARAM_BLD_to_param(build.get()));
  const EvpContext context(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr));
  require_openssl(parameters && context && EVP_PKEY_fromdata_init(context.get()) > 0);
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()) <= 0) {
    ERR_clear_error();
  }
  return EvpKey(key);
}

std::string derive_bytes(const EvpContext& context, std::size_t size) {
  std::string bytes(size, '\0');
  require_openssl(EVP_PKEY_derive(context.get(), room_of(bytes), &size) > 0);
  return bytes;
}

std::string agree_on_secret(const KeyPair& own, std::string_view their_public_key) {
  const EvpKey ours = load_key(own.public_key, own.private_key);
  const EvpKey theirs = load_key(their_public_key);
  require_openssl(ours && theirs);
  const EvpContext context(EVP_PKEY_CTX_new(ours.get(), nullptr));
  require_openssl(context && EVP_PKEY_derive_init(context.get()) > 0 &&
                  EVP_PKEY_derive_set_peer(context.get(), theirs.get()) > 0);
  return derive_bytes(context, scalar_size);
}

std::string hkdf(std::string_view salt, std::string_view input, std::string_view info,
                 std::size_t size) {
  const EvpContext context(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr));
  require_openssl(context && EVP_PKEY_derive_init(context.get()) > 0 &&
                  EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()) > 0 &&
                  EVP_PKEY_CTX_set1_hkdf_salt(context.get(), bytes_of(salt), length_of(salt)) > 0 &&
                  EVP_PKEY_CTX_set1_hkdf_key(context.get(), bytes_of(input), length_of(input)) >
                      0 &&
                  EVP_PKEY_CTX_add1_hkdf_info(context.get(), bytes_of(info), length_of(info)) > 0);
  return derive_bytes(context, size);
}

/// AES-128-GCM, with the tag at the end.
std::string seal(std::string_view key, std::string_view nonce, std::string_view text) {
  constexpr int tag_size = 16;
  const Owned<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
  std::string sealed(text.size() + tag_size, '\0');
  unsigned char* const tag = room_of(sealed) + text.size();
  int size = 0;
  require_openssl(
      context &&
      EVP_EncryptInit(context.get(), EVP_aes_128_gcm(), bytes_of(key), bytes_of(nonce)) > 0 &&
      EVP_EncryptUpdate(context.get(), room_of(sealed), &size, bytes_of(text), length_of(text)) >
          0 &&
      EVP_EncryptFinal_ex(context.get(), tag, &size) > 0 &&
      EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tag_size, tag) > 0);
  return sealed;
}

/// ES256 is r and s side by side, where OpenSSL gives DER.
std::string sign_es256(const KeyPair& pair, std::string_view text) {
  const EvpKey key = load_key(pair.public_key, pair.private_key);
  const Owned<EVP_MD_CTX, EVP_MD_CTX_free> context(EVP_MD_CTX_new());
  std::string der(80, '\0');
  std::size_t size = der.size();
  require_openssl(
      key && context &&
      EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) > 0 &&
      EVP_DigestSign(context.get(), room_of(der), &size, bytes_of(text), text.size()) > 0);
  const unsigned char* from = bytes_of(der);
  const Owned<ECDSA_SIG, ECDSA_SIG_free> signature(
      d2i_ECDSA_SIG(nullptr, &from, static_cast<long>(size)));
  require_openssl(signature != nullptr);
  return scalar_bytes(ECDSA_SIG_get0_r(signature.get())) +
         scalar_bytes(ECDSA_SIG_get0_s(signature.get()));
}

}  // namespace

KeyPair make_key_pair() {
  const EvpKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
  std::string point(point_size, '\0');
  BIGNUM* secret = nullptr;
  require_openssl(key &&
                  EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY,
                                                  room_of(point), point.size(), nullptr) > 0 &&
                  EVP_PKEY_get_bn_param(key.get(), OSSL_PKEY_PARAM_PRIV_KEY, &secret) > 0);
  return {scalar_bytes(BigNumber(secret).get()), point};
}

bool is_public_key(std::string_view bytes) {
  return bytes.size() == point_size && bytes.starts_with('\x04') && load_key(bytes);
}

std::string encrypt_push(std::string_view text, const PushReceiver& receiver, const KeyPair& sender,
                         std::string_view salt) {
  using namespace std::string_literals;
  if (text.size() > longest_push) throw std::length_error("a push is too long");
  const std::string input = hkdf(receiver.auth, agree_on_secret(sender, receiver.public_key),
                                 "WebPush: info\0"s + receiver.public_key + sender.public_key, 32);
  const std::string key = hkdf(salt, input, "Content-Encoding: aes128gcm\0"s, 16);
  const std::string nonce = hkdf(salt, input, "Content-Encoding: nonce\0"s, 12);

  const std::string record_size = "\x00\x00\x10\x00"s;
  constexpr char last_record = '\x02';
  return std::string(salt) + record_size + static_cast<char>(point_size) + sender.public_key +
         seal(key, nonce, std::string(text) + last_record);
}

std::string Vapid::authorization(const std::string& origin, Instant now) {
  using namespace std::chrono_literals;
  if (now - kept_since_ > 1h) {
    kept_.clear();
    kept_since_ = now;
  }
  if (const auto known = kept_.find(origin); known != kept_.end()) return known->second;

  const auto expiry = std::chrono::floor<std::chrono::seconds>(now + 12h).time_since_epoch();
  nlohmann::json claims{{"aud", origin}, {"exp", expiry.count()}};
  if (contact_) claims["sub"] = *contact_;
  const std::string claimed =
      to_base64url(R"({"typ":"JWT","alg":"ES256"})") + "." + to_base64url(claims.dump());
  return kept_[origin] = "vapid t=" + claimed + "." + to_base64url(sign_es256(key_, claimed)) +
                         ", k=" + to_base64url(key_.public_key);
}

}  // namespace hexmarch::server
