#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/program_seats.hpp"
#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {

/// The rated table of a series, and the games that programs lost by a fault.
class ArenaTable {
 public:
  /// `names` are by seat. Games may come in any order, and are rated in the order of their numbers.
  void add_game(int number, std::vector<std::string> names, const Result& result,
                const ProgramSeats& programs);

  /// Adds `ratings` and `forfeits`.
  void write_into(Json& report) const;

 private:
  struct Played {
    std::vector<std::string> names;
    std::vector<int> places;  ///< By seat.
    std::vector<LostSeat> lost;
  };

  std::map<int, Played> games_;
};

void print_arena_table(const Json& report);

}  // namespace hexmarch::server
