#include "base/catalogue.hpp"
#include "catch.hpp"

// So that the server's tests see an error as its user would.
CATCH_TRANSLATE_EXCEPTION(const std::exception& error) {
  return hexmarch::server::describe_error(error);
}
