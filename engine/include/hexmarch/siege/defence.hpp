#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "hexmarch/siege/field.hpp"
#include "hexmarch/siege/types.hpp"

// What towers do for each other.
namespace hexmarch::siege {

/// A tower, in the form in which a wave reads it.
struct Post {
  Axial at;
  Grade grade;
  Aim aim = Aim::first;
};

/// A tower with the bonuses of its neighbours.
struct Armed : Post {
  const Level* numbers = nullptr;
  int range = 0;
  int damage = 0;
  int burn = 0;
  int poison = 0;
  int haste = 0;
  Spots in_range;                  ///< For a link that leads, those of its whole group.
  std::vector<std::size_t> group;  ///< For a link that leads: all members, itself first.
  bool shoots = false;
};

inline std::vector<Post> posts_of(const Content& content, const Field& field,
                                  std::span<const Tower> towers) {
  std::vector<Post> posts;
  posts.reserve(towers.size());
  for (const Tower& tower : towers)
    posts.push_back({field.axial(tower.hex), tower.grade(content), tower.target});
  return posts;
}

namespace detail {

inline Armed with_bonuses(const Post& post, std::span<const Post* const> helpers) {
  const Level& own = post.grade.numbers();
  const bool shoots = post.grade.kind->shot != Shot::none;
  int might = 0;
  int reach = 0;
  int haste = 0;
  for (const Post* helper : helpers) {
    const Level& given = helper->grade.numbers();
    if (!shoots || steps_between(helper->at, post.at) > given.range) continue;
    might = std::max(might, given.might);
    reach = std::max(reach, given.reach);
    haste = std::max(haste, given.haste);
  }
  const auto raised = [](int number, int percent) { return number * (100 + percent) / 100; };
  return {post,
          &own,
          raised(own.range, reach),
          raised(own.damage, might),
          raised(own.burn, might),
          raised(own.poison, might),
          haste,
          {},
          {},
          shoots};
}

inline void join_links(std::vector<Armed>& towers, std::size_t first) {
  Armed& leader = towers[first];
  leader.group = {first};
  for (std::size_t next = 0; next < leader.group.size(); ++next) {
    const Armed& member = towers[leader.group[next]];
    for (std::size_t index = first + 1; index < towers.size(); ++index) {
      Armed& other = towers[index];
      if (other.grade.kind->shot != Shot::link || !other.shoots ||
          steps_between(member.at, other.at) > std::min(member.range, other.range))
        continue;
      other.shoots = false;
      leader.in_range |= other.in_range;
      leader.group.push_back(index);
    }
  }
}

}  // namespace detail

/// The posts must be in the order of their hexes.
inline std::vector<Armed> arm(const Field& field, std::span<const Post> posts) {
  std::vector<const Post*> helpers;
  for (const Post& post : posts) {
    if (post.grade.kind->shot == Shot::none) helpers.push_back(&post);
  }
  std::vector<Armed> towers;
  towers.reserve(posts.size());
  for (const Post& post : posts) {
    Armed& armed = towers.emplace_back(detail::with_bonuses(post, helpers));
    if (armed.shoots) armed.in_range = field.within(armed.at, armed.range);
  }
  for (std::size_t index = 0; index < towers.size(); ++index) {
    if (towers[index].grade.kind->shot == Shot::link && towers[index].shoots)
      detail::join_links(towers, index);
  }
  return towers;
}

inline std::vector<ShownTower> with_ranges(const Content& content, const Field& field,
                                           std::span<const Tower> towers) {
  std::vector<ShownTower> shown;
  for (const Armed& armed : arm(field, posts_of(content, field, towers)))
    shown.push_back({towers[shown.size()], armed.range});
  return shown;
}

}  // namespace hexmarch::siege
