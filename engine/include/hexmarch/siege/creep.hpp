#pragma once

#include <cstdint>

#include "hexmarch/siege/field.hpp"
#include "hexmarch/siege/waves.hpp"

namespace hexmarch::siege {

/// The bits of a walk's `states`.
enum Condition : std::uint8_t { slowed = 1, burning = 2, poisoned = 4, exposed = 8, stunned = 16 };

/// A slow, a burn, a poison or an exposure.
struct Lasting {
  int strength = 0;
  int until = -1;         ///< Its last tick.
  std::size_t tower = 0;  ///< That gave it.

  [[nodiscard]] int in(int tick) const { return tick <= until ? strength : 0; }

  void renew(int tick, Lasting given) {
    if (given.strength > 0 && given.strength >= in(tick)) *this = given;
  }
};

/// A creep during a wave.
struct Creep : Arrival {
  std::int64_t left = health;
  int place = 0;
  int way = 0;  ///< To the keep.
  Spot spot = 0;
  int step = 0;  ///< How far it moved in this tick.
  Lasting slow;
  Lasting burn;
  Lasting poison;
  Lasting exposure;
  int stunned_until = -1;
  bool may_be_stunned = true;

  [[nodiscard]] bool is_alive() const { return left > 0; }
  [[nodiscard]] bool has_got_through() const { return way <= 0; }

  [[nodiscard]] int speed_in(int now) const {
    if (now <= stunned_until) return 0;
    int speed = body->speed;
    if (trait->burst_every > 0 &&
        (now - tick - 1) % trait->burst_every >= trait->burst_every - trait->burst_ticks)
      speed = speed * trait->burst_percent / 100;
    return speed * (100 - slow.in(now)) / 100;
  }

  /// Gives the health that it lost.
  std::int64_t suffer(int now, std::int64_t damage, Harm harm) {
    const std::int64_t taken =
        damage * (harm == Harm::physical ? trait->physical : trait->magical) / 100;
    const std::int64_t lost = std::min(left, taken * (100 + exposure.in(now)) / 100);
    left -= lost;
    return lost;
  }

  /// As they will be in the next tick.
  [[nodiscard]] int conditions_after(int now) const {
    const auto bit = [&](const Lasting& effect, Condition condition) {
      return effect.until > now ? condition : 0;
    };
    return bit(slow, slowed) + bit(burn, burning) + bit(poison, poisoned) + bit(exposure, exposed) +
           (stunned_until > now ? stunned : 0);
  }
};

}  // namespace hexmarch::siege
