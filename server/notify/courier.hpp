#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "base/task.hpp"
#include "notify/notifier.hpp"
#include "notify/parcel.hpp"

namespace hexmarch::server {

/// Carries many parcels at once through libcurl, on a thread of its own. Mail needs its own
/// courier: libcurl blocks while an SMTP server thinks, and users' URLs must never share a
/// connection that the address check has not seen.
class Courier {
 public:
  enum class Way : std::uint8_t { web, mail };

  Courier(Way way, const NotifySettings& settings);
  ~Courier();

  /// `pack` runs on the courier's thread, since encrypting takes time.
  Task<Answer> carry(std::function<Parcel()> pack);

  /// Breaks off all that is under way, and takes no more.
  void stop();

 private:
  class Transfer;
  struct Multi;

  void run();
  void begin(Transfer& transfer);
  void end_finished();

  Way way_;
  const NotifySettings& settings_;
  std::unique_ptr<Multi> multi_;
  std::mutex mutex_;
  std::vector<Transfer*> arrivals_;
  std::atomic<bool> stopped_ = false;
  std::map<void*, Transfer*> under_way_;  ///< By libcurl's handle. For the thread alone.
  std::jthread thread_;
};

}  // namespace hexmarch::server
