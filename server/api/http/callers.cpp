#include "api/http/callers.hpp"

#include "base/refusal.hpp"

namespace hexmarch::server {

std::shared_ptr<Callers::Slot> Callers::enter(std::string who, int most, std::size_t body_bytes) {
  constexpr std::size_t most_body_bytes = std::size_t{9} << 20U;
  const auto known = by_name_.find(who);
  if (known != by_name_.end() &&
      (known->second.requests >= most || known->second.body_bytes + body_bytes > most_body_bytes)) {
    throw Refusal(HttpStatus::too_often, "too_many_requests", Text("server.http.tooManyRequests"),
                  1);
  }
  return std::make_shared<Slot>(*this, std::move(who), body_bytes);
}

Callers::Slot::Slot(Callers& callers, std::string who, std::size_t body_bytes)
    : callers_(callers), who_(std::move(who)), body_bytes_(body_bytes) {
  if (who_.empty()) return;
  caller_ = &callers_.by_name_[who_];
  ++caller_->requests;
  caller_->body_bytes += body_bytes_;
}

Callers::Slot::~Slot() {
  stop_counting();
  permit_.reset();
  if (caller_ == nullptr) return;
  caller_->body_bytes -= body_bytes_;
  if (--caller_->requests == 0) callers_.by_name_.erase(who_);
}

Task<> Callers::Slot::wait_for_turn() {
  if (caller_ != nullptr) permit_ = co_await caller_->in_service.acquire();
}

void Callers::Slot::count_towards(Load& load) {
  if (caller_ != nullptr && std::exchange(caller_->is_counted, true)) return;
  ticket_.emplace(load, std::chrono::steady_clock::now());
}

void Callers::Slot::stop_counting() {
  if (ticket_ && caller_ != nullptr) caller_->is_counted = false;
  ticket_.reset();
}

}  // namespace hexmarch::server
