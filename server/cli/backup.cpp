#include "store/backup.hpp"

#include <fstream>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/settings.hpp"

namespace hexmarch::server {
namespace {

void back_up_to_output(const Path& data) {
  const PendingFile scratch(data / "backup");
  back_up(data, scratch.path());
  if (!(std::cout << std::ifstream(scratch.path(), std::ios::binary).rdbuf() << std::flush)) {
    throw std::runtime_error("cannot write to it");
  }
}

int run_backup(const Settings& settings, const std::string& file) {
  const bool to_output = file == "-";
  const Instant now = system_time();
  try {
    if (to_output) {
      back_up_to_output(settings.data);
    } else if (std::filesystem::exists(file) &&
               (!std::filesystem::is_regular_file(file) || !std::filesystem::is_empty(file))) {
      throw std::runtime_error("that name is taken");
    } else {
      back_up(settings.data, file);
      std::cout << "Backed up to " << file << ".\n";
    }
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot back up " + settings.data + " to " +
                             (to_output ? "standard output" : file) + ": " + error.what());
  }
  try {
    note_backup(settings.data, {now, to_output ? file : std::filesystem::absolute(file).string()});
  } catch (const std::exception& error) {
    std::cerr << "hexmarch: the backup is good, but the server will not know of it: "
              << error.what() << '\n';
  }
  return 0;
}

}  // namespace

void add_backup(const Command& parent) {
  const auto sources = std::make_shared<SettingSources>();
  const auto file = std::make_shared<std::string>();
  const Command command =
      parent.command("backup", "Copy the database, even while the server runs",
                     [sources, file] { return run_backup(sources->read(), *file); });
  command.option("FILE", *file, "A new file, or - for standard output");
  sources->add_flags(command, {"data"});
}

}  // namespace hexmarch::server
