#include "api/http/json_writer.hpp"

namespace hexmarch::server {

std::string to_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void JsonWriter::open_object(std::string_view name) {
  begin_value(name);
  append("{");
  closers_ += '}';
  needs_comma_ = false;
}

void JsonWriter::open_array(std::string_view name) {
  begin_value(name);
  append("[");
  closers_ += ']';
  needs_comma_ = false;
}

void JsonWriter::add(std::string_view name, const Json& value) { add_raw(name, to_text(value)); }

void JsonWriter::add_raw(std::string_view name, std::string_view json) {
  begin_value(name);
  append(json);
}

void JsonWriter::add_string(std::string_view name, std::string_view text) {
  begin_value(name);
  append_quoted(text);
}

void JsonWriter::append_quoted(std::string_view text) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  if (!std::ranges::all_of(text, is_plain)) return append(to_text(text));
  (text_ += '"').append(text) += '"';
}

void JsonWriter::add_all(const Json& values) {
  if (values.empty()) return;
  begin_value({});
  const std::string text = to_text(values);
  append(std::string_view(text).substr(1, text.size() - 2));
}

void JsonWriter::close() {
  text_ += closers_.back();
  closers_.pop_back();
  needs_comma_ = true;
}

std::string JsonWriter::take_gzip() {
  compress_text();
  if (is_done()) deflater_->finish();
  return deflater_->take();
}

void JsonWriter::begin_value(std::string_view name) {
  if (std::exchange(needs_comma_, true)) text_ += ',';
  if (name.empty()) return;
  append_quoted(name);
  text_ += ':';
}

void JsonWriter::append(std::string_view text) {
  constexpr std::size_t longest_text = std::size_t{512} << 10U;
  text_ += text;
  if (compresses_ && text_.size() > longest_text) compress_text();
}

void JsonWriter::compress_text() {
  if (!deflater_) deflater_ = std::make_unique<Deflater>(Deflater::Wrapper::gzip);
  deflater_->add(std::exchange(text_, {}));
}

}  // namespace hexmarch::server
