#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hexmarch {

/// A message for people: its key in the catalogue of messages, and its arguments. Whoever shows it
/// chooses the language.
class Text {
 public:
  struct Argument;

  /// Write a `server.` key as a literal, so that the check of the catalogue finds it.
  explicit Text(std::string_view key);
  Text(std::string_view key, std::vector<Argument> arguments);

  [[nodiscard]] std::string_view key() const { return key_; }
  [[nodiscard]] const std::vector<Argument>& arguments() const { return arguments_; }

 private:
  std::string key_;
  std::vector<Argument> arguments_;
};

struct Text::Argument {
  Argument(std::string_view name, std::integral auto number)
      : name(name), value(static_cast<std::int64_t>(number)) {}
  Argument(std::string_view name, std::string_view text) : name(name), value(std::string(text)) {}
  Argument(std::string_view name, Text inner)
      : name(name), value(std::make_shared<const Text>(std::move(inner))) {}
  /// A seat's or a turn's number is a name, and is never written as a quantity.
  template <class Numbered>
    requires requires(Numbered one) { one.number; }
  Argument(std::string_view name, Numbered one) : name(name), value(std::to_string(one.number)) {}

  std::string_view name;
  std::variant<std::int64_t, std::string, std::shared_ptr<const Text>> value;
};

inline Text::Text(std::string_view key) : key_(key) {}
inline Text::Text(std::string_view key, std::vector<Argument> arguments)
    : key_(key), arguments_(std::move(arguments)) {}

/// For logs, and for programs without the catalogue: `server.orders.notYours(hex=[2, 0])`.
// NOLINTNEXTLINE(misc-no-recursion): texts are nested only as deep as the code that makes them.
inline std::string to_string(const Text& text) {
  std::string listed;
  for (const auto& [name, value] : text.arguments()) {
    ((listed += listed.empty() ? "" : ", ") += name) += '=';
    if (const auto* number = std::get_if<std::int64_t>(&value)) listed += std::to_string(*number);
    if (const auto* words = std::get_if<std::string>(&value)) listed += *words;
    if (const auto* inner = std::get_if<std::shared_ptr<const Text>>(&value))
      listed += to_string(**inner);
  }
  return std::string(text.key()) + (listed.empty() ? "" : "(" + listed + ")");
}

/// A failure that people are told of.
class TextError : public std::runtime_error {
 public:
  explicit TextError(Text text) : std::runtime_error(to_string(text)), text_(std::move(text)) {}

  [[nodiscard]] const Text& text() const { return text_; }

 private:
  Text text_;
};

/// Input that the engine cannot accept. Its text names the cause.
class InvalidInput : public TextError {
 public:
  using TextError::TextError;
};

}  // namespace hexmarch
