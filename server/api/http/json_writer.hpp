#pragma once

#include <charconv>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/compress.hpp"
#include "base/time.hpp"
#include "hexmarch/json/map.hpp"

namespace hexmarch::server {

/// Writes a JSON object a part at a time, since a tree takes ten times the memory of its text. Once
/// the text is long, only its gzip is kept.
class JsonWriter {
 public:
  JsonWriter() = default;

  /// One that keeps all its text, however long.
  static JsonWriter plain() {
    JsonWriter writer;
    writer.compresses_ = false;
    return writer;
  }

  /// One whose text lacks the opening brace, so that other members can be put before it.
  static JsonWriter for_last_members() {
    JsonWriter writer;
    writer.text_.clear();
    return writer;
  }

  /// Each adds to the object or array that is open. In an array, `name` is empty.
  void open_object(std::string_view name = {});
  void open_array(std::string_view name);
  void add(std::string_view name, const Json& value);

  /// What `write_value` would give, a time, or null; but it makes no tree, which is most of the
  /// cost of the replies that every turn brings.
  template <class T>
  void add_value(std::string_view name, const T& value, const Grid& grid = {}) {
    if constexpr (std::is_same_v<T, Hex>) {
      add_value(name, grid.coord(value));
    } else if constexpr (std::is_same_v<T, Coord>) {
      add_value(name, std::array{value.column, value.row});
    } else if constexpr (std::is_same_v<T, Seat> || std::is_same_v<T, Turn>) {
      add_value(name, value.number);
    } else if constexpr (NamedEnum<T>) {
      add_value(name, names_of(value).at(static_cast<std::size_t>(value)));
    } else if constexpr (IsOptional<T>) {
      value ? add_value(name, *value, grid) : add_raw(name, "null");
    } else if constexpr (std::is_same_v<T, Instant>) {
      add_string(name, format_time(value));
    } else if constexpr (std::is_same_v<T, std::nullopt_t>) {
      add_raw(name, "null");
    } else if constexpr (std::is_same_v<T, bool>) {
      add_raw(name, value ? "true" : "false");
    } else if constexpr (std::is_integral_v<T>) {
      std::array<char, 24> digits{};
      add_raw(name, {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      add_string(name, value);
    } else if constexpr (HasMembers<T>) {
      open_object(name);
      add_members(value, grid);
      close();
    } else if constexpr (std::ranges::range<T> && !requires { typename T::mapped_type; }) {
      open_array(name);
      for (const auto& item : value) add_value({}, item, grid);
      close();
    } else {
      add(name, value);
    }
  }
  template <HasMembers T>
  void add_members(const T& value, const Grid& grid) {
    T::members(value, [&](const char* name, const auto& member, Since since = {}) {
      if (!is_left_out(member, since)) add_value(name, member, grid);
    });
  }
  /// All the members of an object, or all the items of an array.
  void add_all(const Json& values);

  /// Closes the innermost. After the outermost, the writer is done.
  void close();

  /// An array of what `write` makes of each item.
  template <class Items, class Write>
  void add_each(std::string_view name, const Items& items, Write write) {
    open_array(name);
    Json some = Json::array();
    for (const auto& item : items) {
      some.push_back(write(item));
      if (some.size() == items_at_once) add_all(std::exchange(some, Json::array()));
    }
    add_all(some);
    close();
  }

  [[nodiscard]] bool is_done() const { return closers_.empty(); }

  /// Whether some of the text is now kept only as gzip.
  [[nodiscard]] bool is_long() const { return deflater_ != nullptr; }

  /// Unless it is long.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string take_text() { return std::move(text_); }

  /// Compresses all that is written so far, which takes too long for the network thread.
  void compress_text();

  /// The next part of the gzip of all that is written. It may be empty before the end.
  std::string take_gzip();

 private:
  static constexpr std::size_t items_at_once = 64;

  void add_raw(std::string_view name, std::string_view json);
  void add_string(std::string_view name, std::string_view text);
  void append_quoted(std::string_view text);
  void begin_value(std::string_view name);
  void append(std::string_view text);

  std::string text_ = "{";
  std::string closers_ = "}";
  bool needs_comma_ = false;
  bool compresses_ = true;
  std::unique_ptr<Deflater> deflater_;
};

std::string to_text(const Json& json);

}  // namespace hexmarch::server
