#include "store/backup.hpp"

#include <spdlog/spdlog.h>

#include <fstream>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "store/admin.hpp"
#include "store/games.hpp"
#include "store/health.hpp"
#include "store/migrations.hpp"
#include "store/notes.hpp"
#include "store/plans.hpp"
#include "store/sqlite.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {
namespace {

/// A backup must not be what fills the disk.
constexpr std::uintmax_t bytes_to_spare = std::uintmax_t{16} << 20U;

Path backup_note_in(const Path& folder) { return folder / "last-backup.txt"; }

std::uintmax_t bytes_of_pages(Db& db) {
  return *db.value<std::uintmax_t>("PRAGMA page_count") *
         *db.value<std::uintmax_t>("PRAGMA page_size");
}

void copy_database(Db& from, const PendingFile& to) {
  const std::uintmax_t needed = bytes_to_spare + bytes_of_pages(from);
  if (std::filesystem::space(to.path()).available < needed) {
    throw std::runtime_error(fmt::format("the disk needs {} MiB free", (needed >> 20U) + 1));
  }
  const std::string name = to.path().string();
  from.run("VACUUM INTO ?", name);
  Db copy(to.path(), Db::Access::at_rest);
  store::require_soundness(copy);
}

/// Revisions were handed out after the backup was made, and perhaps after an earlier restore from
/// it. A count of hundredths of a millisecond has outrun them all, and still fits a double.
void skip_revisions(Db& db, const Game& game, Instant now) {
  const Revision fresh = now.time_since_epoch().count() * 100;
  const GameNumber number = game.setup->number;
  for (const Player& player : game.players) {
    StoredOrders orders = store::load_orders(db, number, game.turn, player.seat);
    orders.submission.revision = std::max(orders.submission.revision + 1, fresh);
    store::save_orders(db, number, game.turn, player.seat, orders);
    Notes notes = store::load_notes(db, number, player.seat);
    notes.revision = std::max(notes.revision + 1, fresh);
    store::save_notes(db, number, notes);
    if (!player.account) continue;
    SavedPlans saved = store::load_plans(db, number, player.account->id);
    saved.revision = std::max(saved.revision + 1, fresh);
    store::save_plans(db, number, player.account->id, saved);
  }
}

/// The open turn may have been played since the backup, which revealed its seeds.
void draw_fresh_seed(Db& db, const Game& game, Instant now) {
  const GameNumber number = game.setup->number;
  TurnSeeds seeds{random_seed()};
  Game renewed = game;
  renewed.seed_hash = sha256_of_bytes(seeds.seed.bytes);
  if (game.secret_seed_hash) {
    seeds.secret_seed = random_seed();
    renewed.secret_seed_hash = sha256_of_bytes(seeds.secret_seed->bytes);
  }
  // Counted as a rollback, so that pages forget the hash that they saw.
  ++renewed.rollbacks;
  store::replace_seeds(db, number, game.turn, seeds);
  store::update_game(db, game, renewed);
  store::announce(
      db, number,
      {now, game.turn, translate(Text("server.announcements.restored", {{"turn", game.turn}}))});
}

int renew_games(Db& db, Instant now) {
  int reseeded = 0;
  db.run("BEGIN IMMEDIATE");
  for (const Game& game : store::load_games_not_over(db)) {
    skip_revisions(db, game, now);
    if (!game.is_under_way()) continue;
    draw_fresh_seed(db, game, now);
    ++reseeded;
  }
  db.run("COMMIT");
  return reseeded;
}

}  // namespace

void back_up(const Path& folder, const Path& file) {
  if (!exists(database_in(folder))) throw std::runtime_error("there is no database in that folder");
  Db db(database_in(folder), Db::Access::read);
  PendingFile copy(file);
  copy_database(db, copy);
  copy.publish();
}

void back_up_before_migration(const Path& folder, std::size_t format) {
  const Path file = backups_in(folder) / fmt::format("format-{}.db", format);
  try {
    create_private_folder(file.parent_path());
    back_up(folder, file);
  } catch (const std::exception& error) {
    throw std::runtime_error(std::string("no backup could be made before upgrading it: ") +
                             error.what());
  }
  spdlog::info("upgrading the database; a copy of it as it was is {}", file.string());
}

void note_backup(const Path& folder, const LastBackup& backup) {
  PendingFile note(backup_note_in(folder));
  if (!(std::ofstream(note.path()) << format_time(backup.at) << '\n'
                                   << backup.file << '\n'
                                   << std::flush)) {
    throw std::runtime_error("cannot write " + backup_note_in(folder).string());
  }
  give_to_owner_of_folder(note.path());
  note.publish();
}

std::optional<LastBackup> find_last_backup(const Path& folder) {
  std::ifstream note(backup_note_in(folder));
  std::string time;
  std::string file;
  if (!std::getline(note, time) || !std::getline(note, file)) return std::nullopt;
  const auto at = parse_time(time);
  return at ? std::optional(LastBackup{*at, file}) : std::nullopt;
}

int restore(const Path& file, const Path& folder, Instant now) {
  if (!is_regular_file(file)) throw std::runtime_error("there is no such file");
  const auto opened = store::open_to_inspect(file);
  Db& backup = *opened;
  check_format(backup);
  if (format_of(backup) == 0) throw std::runtime_error("the file is not a backup of Hexmarch");
  store::require_soundness(backup);

  const FolderLock lock(folder);
  const Path database = database_in(folder);
  if (exists(database) || std::filesystem::exists(database.string() + "-wal")) {
    throw std::runtime_error("the folder already holds a database; move that away first");
  }
  PendingFile copy(database);
  copy_database(backup, copy);
  int reseeded = 0;
  {
    Db db(copy.path(), Db::Access::write);
    db.run_script("PRAGMA foreign_keys = ON");
    migrate(db);
    reseeded = renew_games(db, now);
  }
  give_to_owner_of_folder(copy.path());
  copy.publish();
  return reseeded;
}

}  // namespace hexmarch::server
