#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <iostream>

#include "accounts/second_factors.hpp"
#include "cli/commands.hpp"
#include "cli/settings.hpp"
#include "store/folder.hpp"

namespace hexmarch::server {
namespace {

Task<> reset_in(Store& store, const std::string& name) {
  const std::string found =
      co_await store.write([&](Db& db) { return reset_second_factor(db, name, system_time()); });
  std::cout << found
            << " now signs in with a password alone, and should add a second factor again.\n";
}

int run_reset(const Settings& settings, const std::string& name) {
  if (!exists(database_in(settings.data)))
    throw std::runtime_error("there is no database in " + settings.data);
  boost::asio::io_context context;
  Store store(settings.data);
  co_spawn(context, reset_in(store, name), [](const std::exception_ptr& failure) {
    if (failure) std::rethrow_exception(failure);
  });
  context.run();
  return 0;
}

}  // namespace

void add_reset_second_factor(const Command& parent) {
  const auto sources = std::make_shared<SettingSources>();
  const auto name = std::make_shared<std::string>();
  const Command command = parent.command(
      "reset-second-factor", "Remove an account's second factor, while the server is stopped",
      [sources, name] { return run_reset(sources->read(), *name); });
  command.option("NAME", *name, "The account's name");
  sources->add_flags(command, {"data"});
}

}  // namespace hexmarch::server
