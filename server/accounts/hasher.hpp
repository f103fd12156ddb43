#pragma once

#include <optional>
#include <string>

#include "base/workers.hpp"

namespace hexmarch::server {

/// Hashes passwords on a thread of its own, and refuses while too many wait.
class Hasher {
 public:
  /// Nothing for no password. Refuses a common one.
  Task<std::optional<std::string>> hash(std::optional<std::string> password);
  /// Takes as long with no hash, so that an unknown name looks like a wrong password.
  Task<bool> matches(std::optional<std::string> hash, std::string password);

 private:
  void refuse_if_overloaded() const;

  Workers thread_{1, 5};
};

}  // namespace hexmarch::server
