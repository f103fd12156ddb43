#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/compress.hpp"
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

  /// Each adds to the object or array that is open. In an array, `name` is empty.
  void open_object(std::string_view name = {});
  void open_array(std::string_view name);
  void add(std::string_view name, const Json& value);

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

  /// The same, where `write` makes an array of several items.
  template <class Item, class Write>
  void add_slices(std::string_view name, const std::vector<Item>& items, Write write) {
    open_array(name);
    for (std::span rest(items); !rest.empty();) {
      const auto slice = rest.first(std::min(rest.size(), items_at_once));
      add_all(write(slice));
      rest = rest.subspan(slice.size());
    }
    close();
  }

  [[nodiscard]] bool is_done() const { return closers_.empty(); }

  /// Whether some of the text is now kept only as gzip.
  [[nodiscard]] bool is_long() const { return deflater_ != nullptr; }

  /// Unless it is long.
  [[nodiscard]] const std::string& text() const { return text_; }

  /// Compresses all that is written so far, which takes too long for the network thread.
  void compress_text();

  /// The next part of the gzip of all that is written. It may be empty before the end.
  std::string take_gzip();

 private:
  static constexpr std::size_t items_at_once = 64;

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
