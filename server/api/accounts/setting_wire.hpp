#pragma once

#include "api/http/call.hpp"
#include "hexmarch/json/map.hpp"
#include "model/account_data.hpp"
#include "model/notes.hpp"

// What a user keeps for itself, as both its own routes and the account's export write it.
namespace hexmarch::server {

inline Json write_settings(const std::string& stored) {
  Json settings{{"auto_confirm", false}, {"patterns", false}, {"sound", true}, {"theme", "system"}};
  settings.update(Json::parse(stored));
  return settings;
}

inline Json write_absence(const User& user) {
  return {{"on_miss", name_in(on_miss_names, user.on_miss)},
          {"away_until", write_time(user.away_until)}};
}

inline Json write_program(const Program& program) {
  return {{"name", program.name}, {"source", program.source}};
}

}  // namespace hexmarch::server
