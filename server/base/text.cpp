#include "base/text.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <utility>

#include "hexmarch/types.hpp"

namespace hexmarch::server {
namespace {

std::string to_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

icu::UnicodeString normalize(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* const normalizer = form(status);
  icu::UnicodeString normal;
  if (normalizer != nullptr)
    normalizer->normalize(icu::UnicodeString::fromUTF8(text), normal, status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
  return normal;
}

const char* utf16_order(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return nullptr;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const char* const order = utf16_order(bytes);
  std::string text =
      order == nullptr
          ? std::string(bytes)
          : to_utf8(icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), order));
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with(mark)) marks += mark.size();
  text.erase(0, marks);
  return text;
}

std::string tidy_line(std::string_view text, std::size_t most) {
  const icu::UnicodeString typed = normalize(text, icu::Normalizer2::getNFCInstance);
  icu::UnicodeString line;
  bool after_space = false;
  for (int at = 0; at < typed.length(); at = typed.moveIndex32(at, 1)) {
    const UChar32 letter = typed.char32At(at);
    if (u_charType(letter) == U_SPACE_SEPARATOR) {
      after_space = line.length() > 0;
      continue;
    }
    const bool breaks_line = u_hasBinaryProperty(letter, UCHAR_WHITE_SPACE) != 0;
    if (breaks_line || u_charType(letter) == U_CONTROL_CHAR ||
        u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL) != 0) {
      throw InvalidInput("must be one line, with no control characters");
    }
    if (std::exchange(after_space, false)) line.append(u' ');
    line.append(letter);
  }
  std::string tidy = to_utf8(line);
  if (looks_empty(tidy)) throw InvalidInput("must not be empty");
  check_length(tidy, most);
  return tidy;
}

std::string fold_case(std::string_view text) {
  return to_utf8(normalize(text, icu::Normalizer2::getNFKCCasefoldInstance));
}

std::string outline_of(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(
      checker.getAlias(), 0, normalize(text, icu::Normalizer2::getNFKCInstance), skeleton, &status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
  return fold_case(to_utf8(skeleton));
}

std::string compose(std::string_view text) {
  return to_utf8(normalize(text, icu::Normalizer2::getNFCInstance));
}

std::string_view first_bytes(std::string_view utf8, std::size_t most) {
  if (utf8.size() <= most) return utf8;
  while (most > 0 && (static_cast<unsigned char>(utf8[most]) & 0xC0U) == 0x80U) --most;
  return utf8.substr(0, most);
}

std::size_t count_characters(std::string_view utf8) {
  const auto starts_one = [](char byte) { return (static_cast<unsigned>(byte) & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(std::ranges::count_if(utf8, starts_one));
}

void check_length(std::string_view utf8, std::size_t most) {
  if (count_characters(utf8) <= most) return;
  throw InvalidInput("may have at most " + std::to_string(most) + " characters");
}

bool looks_empty(std::string_view text) {
  return fold_case(text).find_first_not_of(' ') == std::string::npos;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string hexes_in_words(std::int64_t count) {
  return std::to_string(count) + (count == 1 ? " hex" : " hexes");
}

}  // namespace hexmarch::server
