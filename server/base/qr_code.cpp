#include "base/qr_code.hpp"

#include <qrencode.h>

#include <memory>

namespace hexmarch::server {

std::vector<std::string> make_qr_code(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  if (!code) return {};
  const auto side = static_cast<std::size_t>(code->width);
  std::vector<std::string> rows(side);
  for (std::size_t at = 0; at < side * side; ++at)
    rows[at / side] += (code->data[at] & 1U) != 0 ? '1' : '0';
  return rows;
}

}  // namespace hexmarch::server
