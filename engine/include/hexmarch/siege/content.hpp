#pragma once

#include <optional>
#include <vector>

#include "hexmarch/siege/content_data.hpp"

namespace hexmarch::siege {

/// What a content file's schema cannot say. Throws InvalidInput, naming the id.
inline void validate(const Content& content) {
  const auto require = [](bool is_known, const std::string& id) {
    if (!is_known) throw InvalidInput(Text("server.siege.content.unknown", {{"id", id}}));
  };
  for (const TowerKind& kind : content.towers) {
    if (!kind.from) continue;
    const TowerKind* const before = find_by_id(content.towers, *kind.from);
    require(before != nullptr && before < &kind && !before->is_last(), *kind.from);
  }
  for (const WaveKind& wave : content.waves) {
    for (const std::string& id : wave.boss ? std::vector{*wave.boss} : wave.packs)
      require(find_by_id(content.creeps, id) != nullptr, id);
  }
}

/// A game keeps the version that it began with.
inline const Content& content_of(int version = newest_content) {
  static const std::vector<Content> versions = [] {
    std::vector<Content> all = make_all_content();
    for (const Content& content : all) validate(content);
    return all;
  }();
  return versions.at(static_cast<std::size_t>(version - 1));
}

/// Null for a first kind.
inline const TowerKind* kind_before(const Content& content, const TowerKind& kind) {
  return kind.from ? find_by_id(content.towers, *kind.from) : nullptr;
}

/// A kind of tower at one of its levels.
struct Grade {
  const TowerKind* kind = nullptr;
  int level = 1;

  [[nodiscard]] const Level& numbers() const { return kind->at(level); }
  bool operator==(const Grade&) const = default;
};

/// The price of every step up to it.
inline int worth_of(const Content& content, Grade grade) {
  int worth = 0;
  for (int level = 1; level <= grade.level; ++level) worth += grade.kind->at(level).cost;
  for (const TowerKind* kind = kind_before(content, *grade.kind); kind != nullptr;
       kind = kind_before(content, *kind))
    worth += kind->at(1).cost;
  return worth;
}

inline int refund_of(const Content& content, Grade grade) {
  return worth_of(content, grade) * content.refund_percent / 100;
}

/// Whether upgrades lead from one to the other.
inline bool leads_to(const Content& content, Grade from, Grade to) {
  if (from.kind == to.kind) return from.level < to.level;
  const TowerKind* kind = to.kind;
  while (kind != nullptr && kind != from.kind) kind = kind_before(content, *kind);
  return kind != nullptr;
}

}  // namespace hexmarch::siege
