#pragma once

#include <optional>

#include "clubs/shared_by_clubs.hpp"
#include "model/pairing_request.hpp"

namespace hexmarch::server {

/// How long one waits before the computer is offered.
inline constexpr std::chrono::seconds wait_before_computer{30};

/// Finds a rival of a near rating for a duel.
class QuickPairing {
 public:
  explicit QuickPairing(const SharedByClubs& shared) : shared_(shared) {}

  /// Pairs those who waited through a restart. A failure is logged, and tried again.
  Task<> start();

  Task<std::optional<PairingRequest>> request_of(const UserId& user);

  /// A request for the same preset stays as it is, even if it has been paired.
  Task<> ask(const User& user, Preset preset, const std::string& zone,
             std::optional<int> seat_quota);

  /// Gives the request that it ended, which may have been paired meanwhile.
  Task<std::optional<PairingRequest>> stop_asking(const UserId& user);

  /// Pairs a waiting request with the computer, at a skill that suits its rating.
  Task<> take_computer(const UserId& user);

 private:
  Task<> pair_all();
  Task<> make_game(std::vector<PairingRequest> requests);
  void wake_in(Duration wait);

  const SharedByClubs& shared_;
  Semaphore queue_;
};

}  // namespace hexmarch::server
