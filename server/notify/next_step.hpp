#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/notice.hpp"
#include "notify/outgoing_message.hpp"

namespace hexmarch::server {

/// What a receiver's answer means, by the customs of its kind.
struct NextStep {
  enum class Next : std::uint8_t { done, retry, give_up, drop_channel };

  Next next = Next::done;
  std::optional<Text> error;           ///< For the channel's user.
  Duration wait{};                     ///< That the receiver asks for.
  std::optional<Text> operator_fault;  ///< What is wrong on this server's side.
};

NextStep next_step_after(ChannelType type, const SendResult& result);

/// How long to wait after so many failures; nothing when there have been enough. `jitter` is from
/// 0 to 1.
std::optional<Duration> back_off(int failures, double jitter);

}  // namespace hexmarch::server
