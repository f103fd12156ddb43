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
#include "notify/outgoing_message.hpp"

namespace hexmarch::server {

/// Sends many messages at once through libcurl, on a thread of its own. Mail needs its own
/// sender: libcurl blocks while it waits for an SMTP server, and users' URLs must never share a
/// connection that the address check has not seen.
class Sender {
 public:
  enum class Way : std::uint8_t { web, mail };

  Sender(Way way, const NotifySettings& settings);
  ~Sender();

  /// `pack` runs on the sender's thread, since encrypting takes time.
  Task<SendResult> send(std::function<OutgoingMessage()> pack);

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
