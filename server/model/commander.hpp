#pragma once

#include <string>
#include <vector>

#include "model/ledger.hpp"

namespace hexmarch::server {

inline constexpr std::size_t max_commander_name_length = 24;

/// For each slot, the id of a look.
struct Portrait {
  std::string skin = "tan";
  std::string hair = "short";
  std::string hair_colour = "brown";
  std::string face = "plain";
  std::string hat = "none";
  std::string cloak = "red";
  std::string banner = "plain";

  bool operator==(const Portrait&) const = default;

  static void members(auto& it, auto each) {
    each("skin", it.skin);
    each("hair", it.hair);
    each("hair_colour", it.hair_colour);
    each("face", it.face);
    each("hat", it.hat);
    each("cloak", it.cloak);
    each("banner", it.banner);
  }
};

struct Commander {
  CommanderId id;
  UserId user;
  std::string name;
  Portrait portrait;
  std::string starter;  ///< The ready deck that it began with.
  int experience = 0;
  Instant created_at;

  [[nodiscard]] Owner owner() const { return {user, id}; }
};

/// What anyone may know of a commander.
struct ShownCommander {
  CommanderId id;
  std::string name;
  Portrait portrait;
  int level = 1;
  bool supporter = false;

  bool operator==(const ShownCommander&) const = default;

  static void members(auto& it, auto each) {
    each("id", it.id);
    each("name", it.name);
    each("portrait", it.portrait);
    each("level", it.level);
    each("supporter", it.supporter);
  }
};

/// One earned card, or some earned gold. It stays with its seat, whoever comes to hold that.
struct Stake {
  UserId user;
  CommanderId commander;
  std::string card;  ///< Empty for gold.
  int gold = 0;

  [[nodiscard]] Owner owner() const { return {user, commander}; }
  [[nodiscard]] Item item() const { return card.empty() ? Item::gold(gold) : Item::card(card); }
  bool operator==(const Stake&) const = default;

  static void members(auto& it, auto each) {
    each("user", it.user);
    each("commander", it.commander);
    each("card", it.card);
    each("gold", it.gold);
  }
};

/// What a finished game gave an account, beside its entries in the ledger.
struct Payout {
  Instant at;
  int experience = 0;
  int percent = 100;
  std::vector<UserId> rivals;  ///< None if it was against the computer.
  std::optional<std::string> quest;
};

}  // namespace hexmarch::server
