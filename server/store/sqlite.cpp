#include "store/sqlite.hpp"

#include <sqlite3.h>

namespace hexmarch::server {
namespace {

void check_result(sqlite3* connection, int result) {
  if (result == SQLITE_OK) return;
  // A broken constraint or statement is our fault; trying again would not help.
  if (result == SQLITE_CONSTRAINT || result == SQLITE_ERROR || result == SQLITE_RANGE) {
    throw std::logic_error(sqlite3_errmsg(connection));
  }
  throw StoreFailure(sqlite3_errmsg(connection));
}

void check_result(sqlite3_stmt* statement, int result) {
  check_result(sqlite3_db_handle(statement), result);
}

std::string uri_of_file(const std::filesystem::path& file) {
  std::string uri = "file://";
  for (const char letter : absolute(file).string()) {
    switch (letter) {
      case '%': uri += "%25"; break;
      case '?': uri += "%3F"; break;
      case '#': uri += "%23"; break;
      default: uri += letter;
    }
  }
  return uri;
}

}  // namespace

bool Query::Columns::is_null() const { return sqlite3_column_type(statement_, at_) == SQLITE_NULL; }

std::int64_t Query::Columns::integer() const { return sqlite3_column_int64(statement_, at_); }

void Query::Columns::get(double& number) const { number = sqlite3_column_double(statement_, at_); }

void Query::Columns::get(std::string& text) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, at_));
  text.assign(bytes, bytes + sqlite3_column_bytes(statement_, at_));
}

Query::~Query() {
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
}

std::optional<Query::Columns> Query::next_row() {
  const int result = sqlite3_step(statement_);
  if (result == SQLITE_ROW) return Columns(statement_);
  if (result != SQLITE_DONE) check_result(statement_, result);
  return std::nullopt;
}

void Query::put_null() { check_result(statement_, sqlite3_bind_null(statement_, bound_)); }

void Query::put_integer(std::int64_t number) {
  check_result(statement_, sqlite3_bind_int64(statement_, bound_, number));
}

void Query::put(double number) {
  check_result(statement_, sqlite3_bind_double(statement_, bound_, number));
}

void Query::put(std::string_view text) {
  const char* const bytes = text.empty() ? "" : text.data();  // A null pointer would bind NULL.
  check_result(statement_, sqlite3_bind_text64(statement_, bound_, bytes, text.size(),
                                               SQLITE_STATIC, SQLITE_UTF8));
}

void Query::put(const Blob& blob) {
  check_result(statement_, sqlite3_bind_blob64(statement_, bound_, blob.bytes.data(),
                                               blob.bytes.size(), SQLITE_STATIC));
}

Db::Db(const std::filesystem::path& file, Access access) {
  const int mode =
      access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  const std::string uri = uri_of_file(file) + (access == Access::at_rest ? "?immutable=1" : "");
  if (sqlite3_open_v2(uri.c_str(), &connection_, mode | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI,
                      nullptr) != SQLITE_OK) {
    const std::string cause = sqlite3_errmsg(connection_);
    sqlite3_close(connection_);
    throw StoreFailure(cause);
  }
  sqlite3_busy_timeout(connection_, 2000);
}

Db::~Db() {
  for (const auto& [sql, statement] : prepared_) sqlite3_finalize(statement);
  sqlite3_close(connection_);
}

void Db::run_script(const std::string& sql) {
  check_result(connection_, sqlite3_exec(connection_, sql.c_str(), nullptr, nullptr, nullptr));
}

bool Db::in_transaction() const { return sqlite3_get_autocommit(connection_) == 0; }

int Db::changes() const { return sqlite3_changes(connection_); }

sqlite3_stmt* Db::prepare(std::string_view sql) {
  if (const auto known = prepared_.find(sql); known != prepared_.end()) return known->second;
  sqlite3_stmt* statement = nullptr;
  check_result(connection_,
               sqlite3_prepare_v3(connection_, sql.data(), static_cast<int>(sql.size()),
                                  SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  return prepared_[sqlite3_sql(statement)] = statement;
}

}  // namespace hexmarch::server
