#include "base/text.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>
#include <unicode/uversion.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "hexmarch/types.hpp"

namespace hexmarch::server {
namespace {

std::string to_utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

/// Kept here, since ThreadSanitizer cannot see how ICU guards the making of its own.
template <const icu::Normalizer2* (*Form)(UErrorCode&)>
const icu::Normalizer2& normalizer_of() {
  static const icu::Normalizer2& kept = []() -> const icu::Normalizer2& {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const normalizer = Form(status);
    if (U_FAILURE(status) != 0)
      throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
    return *normalizer;
  }();
  return kept;
}

icu::UnicodeString normalize(std::string_view text, const icu::Normalizer2& form) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString normal;
  form.normalize(icu::UnicodeString::fromUTF8(text), normal, status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
  return normal;
}

/// Drawn as nothing, though Unicode calls them neither spaces nor ignorable.
bool is_blank_symbol(UChar32 letter) {
  constexpr auto blanks = std::to_array<UChar32>({0x2800, 0x13441, 0x13442, 0x16FE4, 0x1D159});
  return std::ranges::count(blanks, letter) > 0;
}

/// Marks that come along with pasted text, and that its writer cannot see. The two overrides are
/// not among them, since they visibly turn text round.
bool is_direction_mark(UChar32 letter) {
  return u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL) != 0 && letter != 0x202D &&
         letter != 0x202E;
}

/// Trimmed, and with single spaces. `look_at` gives what to keep for a letter, or 0 for nothing.
template <class LookAt>
icu::UnicodeString with_single_spaces(const icu::UnicodeString& text, LookAt look_at) {
  icu::UnicodeString line;
  bool after_space = false;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 letter = look_at(text.char32At(at));
    if (u_charType(letter) == U_SPACE_SEPARATOR) {
      after_space = line.length() > 0;
    } else if (letter != 0) {
      if (std::exchange(after_space, false)) line.append(u' ');
      line.append(letter);
    }
  }
  return line;
}

/// Only what shows of a text.
icu::UnicodeString visible_part(const icu::UnicodeString& text) {
  return with_single_spaces(text, [](UChar32 letter) -> UChar32 {
    if (u_hasBinaryProperty(letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0) return 0;
    return is_blank_symbol(letter) ? u' ' : letter;
  });
}

/// Scripts without case may also be written without spaces, so their letters end a word anywhere.
bool continues_word(UChar32 letter) {
  return u_isdigit(letter) != 0 || u_hasBinaryProperty(letter, UCHAR_CASED) != 0;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const int size = static_cast<int>(bytes.size());
  int mark = 0;
  UErrorCode status = U_ZERO_ERROR;
  const char* const start = bytes.data();
  const char* const charset = ucnv_detectUnicodeSignature(start, size, &mark, &status);
  if (charset == nullptr) return std::string(bytes);
  return to_utf8(icu::UnicodeString(start + mark, size - mark, charset));
}

void check_typed_text(std::string_view text, std::size_t most) {
  constexpr std::size_t most_bytes_each = 10;  // A Hangul syllable takes nine when decomposed.
  constexpr std::size_t room_for_spaces = 200;
  if (text.size() > (most * most_bytes_each) + room_for_spaces) check_length(text, most);
  check_marks(text);
}

void check_marks(std::string_view text) {
  constexpr int longest_run = 64;
  const icu::Normalizer2& folder = normalizer_of<icu::Normalizer2::getNFKCCasefoldInstance>();
  const auto letters = icu::UnicodeString::fromUTF8(text);
  for (int at = 0, run = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    run = folder.hasBoundaryBefore(letters.char32At(at)) != 0 ? 0 : run + 1;
    if (run > longest_run) throw InvalidInput(Text("server.input.tooManyCombiningMarks"));
  }
}

std::string single_line(std::string_view text, std::size_t most) {
  check_typed_text(text, most);
  const auto look_at = [](UChar32 letter) -> UChar32 {
    if (is_direction_mark(letter)) return 0;
    const bool breaks_line = u_charType(letter) != U_SPACE_SEPARATOR &&
                             u_hasBinaryProperty(letter, UCHAR_WHITE_SPACE) != 0;
    if (breaks_line || u_charType(letter) == U_CONTROL_CHAR ||
        u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL) != 0) {
      throw InvalidInput(Text("server.input.notOneLine"));
    }
    return letter;
  };
  std::string line =
      compose(to_utf8(with_single_spaces(icu::UnicodeString::fromUTF8(text), look_at)));
  check_length(line, most);
  return line;
}

std::string tidy_line(std::string_view text, std::size_t most) {
  std::string line = single_line(text, most);
  if (looks_empty(line)) throw InvalidInput(Text("server.input.empty"));
  return line;
}

std::optional<std::int64_t> parse_whole_number(const std::string& text) {
  std::int64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

std::string fold_case(std::string_view text) {
  check_marks(text);
  return to_utf8(normalize(text, normalizer_of<icu::Normalizer2::getNFKCCasefoldInstance>()));
}

std::string lookalike_key_of(std::string_view text) {
  check_marks(text);
  UErrorCode status = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(
      checker.getAlias(), 0,
      visible_part(normalize(text, normalizer_of<icu::Normalizer2::getNFKCInstance>())), skeleton,
      &status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
  return fold_case(to_utf8(skeleton));
}

std::string lookalike_key_version() {
  UVersionInfo version{};
  u_getVersion(version);
  std::array<char, U_MAX_VERSION_STRING_LENGTH> text{};
  u_versionToString(version, text.data());
  return std::string("ICU ") + text.data();
}

std::string replace_word(std::string_view text, std::string_view word, std::string_view by) {
  auto letters = icu::UnicodeString::fromUTF8(text);
  const auto old_word = icu::UnicodeString::fromUTF8(word);
  const auto new_word = icu::UnicodeString::fromUTF8(by);
  for (int at = letters.indexOf(old_word); at >= 0; at = letters.indexOf(old_word, at)) {
    if (continues_word(letters.char32At(at - 1)) ||
        continues_word(letters.char32At(at + old_word.length()))) {
      ++at;
    } else {
      letters.replace(at, old_word.length(), new_word);
      at += new_word.length();
    }
  }
  return to_utf8(letters);
}

std::string first_characters(std::string_view utf8, std::size_t most) {
  const auto letters = icu::UnicodeString::fromUTF8(utf8);
  return to_utf8(letters.tempSubString(0, letters.moveIndex32(0, static_cast<int>(most))));
}

std::string compose(std::string_view text) {
  return to_utf8(normalize(text, normalizer_of<icu::Normalizer2::getNFCInstance>()));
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
  throw InvalidInput(Text("server.input.tooLong", {{"most", most}}));
}

bool looks_empty(std::string_view text) {
  return visible_part(icu::UnicodeString::fromUTF8(text)).length() == 0;
}

}  // namespace hexmarch::server
