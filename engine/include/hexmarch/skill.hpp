#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hexmarch {

enum class Skill : std::uint8_t { easy, normal, hard, master };
inline constexpr std::array<std::string_view, 4> skill_names{"easy", "normal", "hard", "master"};

/// What a computer player likes to do, at any skill.
enum class Character : std::uint8_t { plain, raider, builder, turtle, warlord };
inline constexpr std::array<std::string_view, 5> character_names{"plain", "raider", "builder",
                                                                 "turtle", "warlord"};

}  // namespace hexmarch
