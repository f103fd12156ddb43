#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hexmarch::server {

/// A text file's bytes as UTF-8, read as its byte order mark says. With none, they stay as they
/// are.
std::string decode_text(std::string_view bytes);

/// Throws InvalidInput at a long run of combining marks, which takes quadratic time to normalise.
void check_marks(std::string_view text);

/// Refuses at little cost what no tidying could bring down to `most` characters.
void check_typed_text(std::string_view text, std::size_t most);

/// One line that a user typed, composed (NFC), trimmed, with single spaces and no direction marks.
/// Throws InvalidInput if it has over `most` characters, or a control character.
std::string single_line(std::string_view text, std::size_t most);

/// The same, but it also refuses a line that looks empty.
std::string tidy_line(std::string_view text, std::size_t most);

/// Nothing unless the whole text is one.
std::optional<std::int64_t> parse_whole_number(const std::string& text);

/// The same for all spellings that differ only in case or width (NFKC_Casefold).
std::string fold_case(std::string_view text);

/// The same for spellings that look alike, such as Iris and lris (Unicode's TS 39 skeleton).
std::string lookalike_key_of(std::string_view text);

/// When this changes, what was stored of the two above must be made again.
std::string lookalike_key_version();

/// Wherever `word` is not part of a longer one.
std::string replace_word(std::string_view text, std::string_view word, std::string_view by);

std::string first_characters(std::string_view utf8, std::size_t most);

/// Composed (NFC), so that text is the same bytes from any keyboard. The caller bounds its length.
std::string compose(std::string_view text);

/// The most whole characters from the start that fit in so many bytes.
std::string_view first_bytes(std::string_view utf8, std::size_t most);

std::size_t count_characters(std::string_view utf8);
/// Throws InvalidInput if the text has over `most` characters.
void check_length(std::string_view utf8, std::size_t most);
/// Whether it holds only spaces, and characters that do not show.
bool looks_empty(std::string_view text);

}  // namespace hexmarch::server
