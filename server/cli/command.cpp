#include "cli/command.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>
#include <limits>

#include "base/catalogue.hpp"

namespace hexmarch::server {
namespace {

/// CLI11 would read 010 as eight, and wrap -1 round into an unsigned number.
template <class Number>
void read_argument(const std::string& name, const std::string& text, Number& value) {
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc{} && stop == end) return;
  using Limits = std::numeric_limits<Number>;
  const std::string range = Limits::is_signed && error != std::errc::result_out_of_range
                                ? ""
                                : " from 0 to " + std::to_string(Limits::max());
  throw CLI::ValidationError(name, "must be a whole number" + range + ", not \"" + text + '"');
}

void read_argument(const std::string& /*name*/, const std::string& text, std::string& value) {
  value = text;
}

template <class T>
void read_argument(const std::string& name, const std::string& text, std::optional<T>& value) {
  read_argument(name, text, value.emplace());
}

}  // namespace

Command Command::group(const std::string& name, const std::string& help) const {
  return {*app_->add_subcommand(name, help)->require_subcommand(1), *exit_code_};
}

Command Command::command(const std::string& name, const std::string& help,
                         std::function<int()> run) const {
  CLI::App* const app = app_->add_subcommand(name, help);
  if (help.empty()) app->group("");
  app->callback([run = std::move(run), exit_code = exit_code_] { *exit_code = run(); });
  return {*app, *exit_code_};
}

template <class T>
void Command::option(const std::string& name, T& value, const std::string& help) const {
  CLI::Option* option = nullptr;
  if constexpr (std::is_same_v<T, std::vector<std::string>>) {
    option = app_->add_option(name, value, help)->allow_extra_args(false);
  } else {
    const auto read = [name, &value](const std::string& text) { read_argument(name, text, value); };
    option = app_->add_option_function<std::string>(name, read, help);
    const bool is_text = std::is_constructible_v<T, std::string>;
    option->type_name(is_text ? "TEXT" : "NUMBER");
  }
  if (!name.starts_with('-')) {
    option->required();
  } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
    option->default_str(CLI::detail::to_string(value));
  }
}

using Name = const std::string&;
template void Command::option(Name, int&, Name) const;
template void Command::option(Name, std::uint64_t&, Name) const;
template void Command::option(Name, std::string&, Name) const;
template void Command::option(Name, std::optional<int>&, Name) const;
template void Command::option(Name, std::optional<std::uint64_t>&, Name) const;
template void Command::option(Name, std::optional<std::string>&, Name) const;
template void Command::option(Name, std::vector<std::string>&, Name) const;

void Command::choice(const std::string& name, std::string& value,
                     const std::vector<std::string>& allowed, const std::string& help) const {
  app_->add_option(name, value, help)->check(CLI::IsMember(allowed))->capture_default_str();
}

void Command::flag(const std::string& name, bool& value, const std::string& help) const {
  app_->add_flag(name, value, help);
}

void Command::each(const std::string& name, const std::string& form, const std::string& help,
                   const std::function<void(const std::string&)>& take) const {
  CLI::Option* const option =
      form.empty() ? app_->add_flag(name, help)
                   : app_->add_option(name, CLI::callback_t(), help)->type_name(form);
  option->take_all()->each(take);
}

int run_command_line(int argc, char** argv, const std::function<void(const Command&)>& define) {
  try {
    CLI::App app("Hexmarch: a conquest game for 2 to 50 players on a hex map", "hexmarch");
    app.set_version_flag("--version", HEXMARCH_VERSION);
    app.require_subcommand(1);
    int exit_code = 0;
    define(Command(app, exit_code));
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : exit_bad_input;
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return exit_code;
  } catch (const std::exception& error) {
    std::cerr << "hexmarch: " << describe_error(error) << '\n';
    return exit_bad_input;
  }
}

}  // namespace hexmarch::server
