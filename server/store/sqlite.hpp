#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/time.hpp"
#include "hexmarch/types.hpp"
#include "store/store.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace hexmarch::server {

/// One use of a prepared statement.
class Query {
 public:
  /// Reads a row's columns from left to right, each as the type that it is assigned to.
  class Columns {
   public:
    explicit Columns(sqlite3_stmt* statement) : statement_(statement) {}

    template <class... Values>
    Columns& read(Values&... values) {
      ((get(values), ++at_), ...);
      return *this;
    }

    template <class Value>
    Value next() {
      Value value{};
      read(value);
      return value;
    }

   private:
    [[nodiscard]] bool is_null() const;
    [[nodiscard]] std::int64_t integer() const;
    void get(std::string& text) const;
    void get(double& number) const;
    void get(Blob& blob) const { get(blob.bytes); }
    void get(std::integral auto& number) const {
      number = static_cast<std::remove_reference_t<decltype(number)>>(integer());
    }
    void get(Duration& duration) const { duration = Duration(integer()); }
    void get(Instant& instant) const { instant = Instant(Duration(integer())); }
    void get(Seat& seat) const { get(seat.number); }
    void get(Turn& turn) const { get(turn.number); }
    template <class Value>
    void get(std::optional<Value>& value) const {
      value.reset();
      if (!is_null()) get(value.emplace());
    }

    sqlite3_stmt* statement_;
    int at_ = 0;
  };

  explicit Query(sqlite3_stmt* statement) : statement_(statement) {}
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query();

  /// The values are not copied, and must outlive the query.
  template <class... Values>
  void bind(const Values&... values) {
    ((++bound_, put(values)), ...);
  }

  std::optional<Columns> next_row();

 private:
  void put_null();
  void put_integer(std::int64_t number);
  void put(std::string_view text);
  void put(const std::string& text) { put(std::string_view(text)); }
  void put(double number);
  void put(const Blob& blob);
  void put(std::integral auto number) { put_integer(static_cast<std::int64_t>(number)); }
  void put(Duration duration) { put_integer(duration.count()); }
  void put(Instant instant) { put(instant.time_since_epoch()); }
  void put(Seat seat) { put_integer(seat.number); }
  void put(Turn turn) { put_integer(turn.number); }
  template <class Value>
  void put(const std::optional<Value>& value) {
    value ? put(*value) : put_null();
  }

  sqlite3_stmt* statement_;
  int bound_ = 0;
};

using Row = Query::Columns;

/// One connection, for one thread at a time. Values reach SQL only as bound parameters.
class Db {
 public:
  /// Reading leaves SQLite's side files behind. `at_rest` does not, but nobody may be writing.
  enum class Access : std::uint8_t { read, write, at_rest };

  Db(const std::filesystem::path& file, Access access);
  Db(const Db&) = delete;
  Db& operator=(const Db&) = delete;
  ~Db();

  void run_script(const std::string& sql);
  [[nodiscard]] bool in_transaction() const;

  /// Returns the number of rows changed.
  template <class... Values>
  int run(std::string_view sql, const Values&... values) {
    Query query(prepare(sql));
    query.bind(values...);
    while (query.next_row()) {
    }
    return changes();
  }

  /// What `read` makes of each row.
  template <class Read, class... Values>
  auto all(Read read, std::string_view sql, const Values&... values) {
    Query query(prepare(sql));
    query.bind(values...);
    std::vector<std::invoke_result_t<Read, Row&>> rows;
    while (auto row = query.next_row()) rows.push_back(read(*row));
    return rows;
  }

  /// What `read` makes of the first row.
  template <class Read, class... Values>
  auto first(Read read, std::string_view sql, const Values&... values) {
    Query query(prepare(sql));
    query.bind(values...);
    auto row = query.next_row();
    return row ? std::optional(read(*row)) : std::nullopt;
  }

  /// The first column of the first row.
  template <class Value, class... Values>
  std::optional<Value> value(std::string_view sql, const Values&... values) {
    return first([](Row& row) { return row.next<Value>(); }, sql, values...);
  }

  /// The first column of each row.
  template <class Value, class... Values>
  std::vector<Value> column(std::string_view sql, const Values&... values) {
    return all([](Row& row) { return row.next<Value>(); }, sql, values...);
  }

  /// Whether the query gives any row.
  template <class... Values>
  bool exists(std::string_view sql, const Values&... values) {
    return value<int>(sql, values...).has_value();
  }

 private:
  sqlite3_stmt* prepare(std::string_view sql);
  [[nodiscard]] int changes() const;

  sqlite3* connection_ = nullptr;
  std::unordered_map<std::string_view, sqlite3_stmt*> prepared_;
};

/// Names are stored, not numbers, so that an enum may be reordered.
template <class Enum, class Names>
Enum enum_named(const Names& names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw std::runtime_error("the database holds an unknown name");
  return static_cast<Enum>(found - names.begin());
}

}  // namespace hexmarch::server
