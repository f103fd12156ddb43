#pragma once

#include "base/fair_workers.hpp"
#include "model/account_data.hpp"

namespace hexmarch::server {

class Store;

/// A user's settings and console programs.
class Preferences {
 public:
  explicit Preferences(Store& store) : store_(store) {}

  /// Settings are the text of a JSON object.
  Task<std::string> settings_of(const UserId& user);
  Task<std::string> merge_settings(const UserId& user, const std::string& changes);

  Task<std::vector<Program>> programs_of(const Lease& lease, const UserId& user);
  Task<> save_program(const UserId& user, const Program& program);
  Task<> delete_program(const UserId& user, const std::string& name);

 private:
  Store& store_;
};

}  // namespace hexmarch::server
