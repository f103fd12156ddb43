#include <iostream>

#include "base/catalogue.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "hexmarch/json/record.hpp"

namespace hexmarch::server {
namespace {

int verify_file(const std::string& path) {
  const Record record = read_json_file(path, read_record);
  if (const auto difference = find_difference(record, sha256_of_bytes)) {
    std::cerr << "hexmarch: the record is false: " << format_text(*difference, english) << '\n';
    return exit_refused;
  }
  std::cout << "The record is true: " << record.turns.size()
            << (record.turns.size() == 1 ? " turn" : " turns") << " replayed"
            << (record.result ? " to the end of the game.\n" : "; the game is not over.\n");
  return 0;
}

}  // namespace

void add_verify(const Command& parent) {
  const auto path = std::make_shared<std::string>();
  const Command command = parent.command("verify", "Replay a game record, and check every roll",
                                         [path] { return verify_file(*path); });
  command.option("FILE", *path, "The record, or - for standard input");
}

}  // namespace hexmarch::server
