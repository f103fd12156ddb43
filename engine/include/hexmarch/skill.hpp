#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hexmarch {

enum class Skill : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> skill_names{"easy", "normal", "hard"};

}  // namespace hexmarch
