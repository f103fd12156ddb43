#include "model/computer_player.hpp"

#include <array>

#include "hexmarch/dice.hpp"

namespace hexmarch::server {

Text ComputerPlayer::name() const {
  const auto kind = character_names.at(static_cast<std::size_t>(character));
  return Text("server.names.computerPlayer", {{"name", first_name}, {"character", kind}});
}

// Games do not store who plays in them, so a change here renames the seats of every game.
const std::vector<ComputerPlayer>& computer_players() {
  static constexpr std::array first_names{
      "Brenna", "Osric",  "Maud",   "Silas",  "Kael",   "Edda",  "Torvin", "Isolde", "Ragna",
      "Anselm", "Greta",  "Corvin", "Dag",    "Linnea", "Hob",   "Vesna",  "Zara",   "Piers",
      "Berta",  "Lucan",  "Ulf",    "Amara",  "Gideon", "Nyx",   "Freya",  "Tomas",  "Olwen",
      "Malik",  "Rurik",  "Hilde",  "Bram",   "Sabine", "Kira",  "Emeric", "Una",    "Jasper",
      "Thane",  "Noor",   "Aldous", "Morwen", "Sigrid", "Benno", "Petra",  "Ilya",   "Varek",
      "Junia",  "Godric", "Selene", "Astrid", "Cosmo",  "Wenna", "Dorian"};
  static_assert(first_names.size() >= max_seats);
  static constexpr std::array characters{Character::raider, Character::builder, Character::turtle,
                                         Character::warlord};
  static const std::vector<ComputerPlayer> players = [] {
    std::vector<ComputerPlayer> all;
    all.reserve(first_names.size());
    for (const char* name : first_names)
      all.push_back({name, characters.at(all.size() % characters.size())});
    return all;
  }();
  return players;
}

const ComputerPlayer& computer_player_at(std::string_view game_id, Seat seat) {
  const std::vector<ComputerPlayer>& players = computer_players();
  const std::uint64_t first = Dice::for_stream(Seed{}, game_id, {}).next() % players.size();
  return players[(first + static_cast<std::uint64_t>(seat.number)) % players.size()];
}

}  // namespace hexmarch::server
