#include "model/game_settings.hpp"

#include "hexmarch/json/ruleset.hpp"
#include "model/terms_json.hpp"

namespace hexmarch::server {

Json write_game_settings(const GameSettings& settings) {
  const WorldSpec& world = settings.world;
  Json json{{"turn_seconds", settings.turn_length / std::chrono::seconds(1)},
            {"rules", write_ruleset(settings.rules)},
            {"map",
             {{"width", world.width},
              {"height", world.height},
              {"continents", world.continents},
              {"natives", world.natives}}}};
  if (world.empires) json["map"]["empires"] = *world.empires;
  const Json terms = write_terms(settings.terms);
  for (const char* const name : {"talk", "rated", "early", "quiet", "daily", "suggest"}) {
    if (!terms.at(name).is_null()) json[name] = terms.at(name);
  }
  return json;
}

GameSettings read_stored_game_settings(const Reader& from) {
  const Reader map = from["map"];
  WorldSpec world{.width = map["width"].integer(),
                  .height = map["height"].integer(),
                  .continents = map["continents"].integer(),
                  .natives = map.flag("natives")};
  if (const auto empires = map.find("empires")) world.empires = empires->integer();
  return {std::chrono::seconds(from["turn_seconds"].integer()), read_ruleset(from["rules"]),
          read_terms(from), world};
}

}  // namespace hexmarch::server
