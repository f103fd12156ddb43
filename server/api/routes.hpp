#pragma once

#include "api/http/route.hpp"

// Each is defined in the file of its name.
namespace hexmarch::server {

Routes account_routes();
Routes second_factor_routes();
Routes setting_routes();
Routes profile_routes();
Routes deck_routes();
Routes commander_routes();
Routes quest_routes();
Routes shop_routes();
Routes payment_routes();
Routes tournament_routes();
Routes clan_routes();
Routes pairing_routes();
Routes library_routes();
Routes economy_routes();
Routes voyage_routes();
Routes siege_routes();
Routes admin_routes();
Routes admin_game_routes();
Routes lobby_routes();
Routes game_routes();
Routes order_routes();
Routes turn_routes();
Routes record_routes();
Routes note_routes();
Routes plan_routes();
Routes truce_routes();
Routes story_routes();
Routes server_routes();
Routes map_routes();
Routes talk_routes();
Routes moderation_routes();
Routes notice_routes();
Routes operating_routes();
Routes monitoring_routes();  ///< Outside /api/v1, and defined with the operating routes.

inline Routes all_routes() {
  Routes all;
  for (const auto list :
       {order_routes,   turn_routes,       record_routes,       game_routes,       note_routes,
        plan_routes,    truce_routes,      story_routes,        lobby_routes,      account_routes,
        setting_routes, profile_routes,    deck_routes,         economy_routes,    voyage_routes,
        siege_routes,   admin_routes,      admin_game_routes,   server_routes,     map_routes,
        talk_routes,    moderation_routes, notice_routes,       operating_routes,  commander_routes,
        quest_routes,   shop_routes,       payment_routes,      tournament_routes, clan_routes,
        pairing_routes, library_routes,    second_factor_routes}) {
    std::ranges::copy(list(), std::back_inserter(all));
  }
  return all;
}

}  // namespace hexmarch::server
