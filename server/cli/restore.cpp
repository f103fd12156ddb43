#include <fstream>
#include <iostream>

#include "base/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/settings.hpp"
#include "store/backup.hpp"

namespace hexmarch::server {
namespace {

int restore_from_input(const Path& data) {
  create_private_folder(data);
  const PendingFile scratch(data / "backup");
  std::ofstream copy(scratch.path(), std::ios::binary);
  std::array<char, 65'536> chunk{};
  while (std::cin.read(chunk.data(), chunk.size()).gcount() > 0) {
    copy.write(chunk.data(), std::cin.gcount());
  }
  if (!copy.flush()) throw std::runtime_error("the disk cannot hold it");
  return restore(scratch.path(), data, system_time());
}

int run_restore(const Settings& settings, const std::string& file) {
  int reseeded = 0;
  try {
    reseeded = file == "-" ? restore_from_input(settings.data)
                           : restore(file, settings.data, system_time());
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot restore " + name_of_file(file) + " to " + settings.data +
                             ": " + describe_error(error));
  }
  std::cout << "Restored to " << settings.data << ".\n";
  if (reseeded > 0) {
    std::cout << reseeded
              << (reseeded == 1 ? " open turn has a fresh seed" : " open turns have fresh seeds")
              << ", since the old may have been revealed. The players are told so.\n";
  }
  return 0;
}

}  // namespace

void add_restore(const Command& parent) {
  const auto sources = std::make_shared<SettingSources>();
  const auto file = std::make_shared<std::string>();
  const Command command =
      parent.command("restore", "Make an empty folder into a data folder, from a backup",
                     [sources, file] { return run_restore(sources->read(), *file); });
  command.option("FILE", *file, "The backup, or - for standard input");
  sources->add_flags(command, {"data"});
}

}  // namespace hexmarch::server
