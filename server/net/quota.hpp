#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <unordered_map>
#include <utility>

namespace hexmarch::server {

/// Something scarce, of which there is so much in all and so much for each client.
class Quota {
 public:
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  /// What one holder has taken. It goes back when the holder ends.
  class Share {
   public:
    /// With no name, only the limit on the total applies.
    Share(Quota& quota, std::string client) : quota_(quota), client_(std::move(client)) {}
    Share(const Share&) = delete;
    Share& operator=(const Share&) = delete;
    ~Share() { give_back(); }

    /// Takes all of it, or none.
    bool take(std::size_t amount) {
      if (quota_.taken_ + amount > quota_.total_ || !quota_.allows(client_, amount)) return false;
      held_ += amount;
      quota_.taken_ += amount;
      if (!client_.empty()) quota_.by_client_[client_] += amount;
      return true;
    }

    void give_back() {
      if (held_ == 0) return;
      quota_.taken_ -= held_;
      if (!client_.empty() && (quota_.by_client_[client_] -= held_) == 0) {
        quota_.by_client_.erase(client_);
      }
      held_ = 0;
    }

    [[nodiscard]] std::size_t held() const { return held_; }

   private:
    Quota& quota_;
    std::string client_;
    std::size_t held_ = 0;
  };

  Quota(std::size_t total, std::size_t each) : total_(total), each_(each) {}

  /// Whether the client's own limit leaves room.
  [[nodiscard]] bool allows(const std::string& client, std::size_t amount) const {
    if (client.empty()) return true;
    const auto held = by_client_.find(client);
    return amount + (held == by_client_.end() ? 0 : held->second) <= each_;
  }

  [[nodiscard]] std::size_t taken() const { return taken_; }

 private:
  std::size_t total_;
  std::size_t each_;
  std::size_t taken_ = 0;
  std::unordered_map<std::string, std::size_t> by_client_;
};

}  // namespace hexmarch::server
