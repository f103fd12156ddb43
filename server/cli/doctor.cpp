#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "base/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/settings.hpp"
#include "ops/findings.hpp"
#include "store/health.hpp"

namespace hexmarch::server {
namespace {

void warn(Findings& findings, const std::string& detail) {
  findings.push_back({"", untranslated(detail)});
}

/// Prints a line for each warning, or else the summary that `check` returns, or what it throws.
/// Returns whether it passed, with or without warnings.
bool examine(std::string_view subject, const std::function<std::string(Findings&)>& check) {
  const auto print = [&](std::string_view verdict, const std::string& text) {
    std::cout << fmt::format("{:<8} {:<9} {}\n", verdict, subject, text);
  };
  try {
    Findings findings;
    const std::string summary = check(findings);
    if (findings.empty()) print("ok", summary);
    for (const Finding& finding : findings) print("warning", format_text(finding.detail, english));
    return true;
  } catch (const std::exception& error) {
    print("FAILED", describe_error(error));
    return false;
  }
}

std::string examine_settings(const Settings& settings, Findings& findings) {
  NotifySettings notify = settings.notify;
  notify.public_url = settings.public_url.value_or("http://" + settings.listen);
  check_settings(notify);
  for (const std::string& warning : settings.warnings) warn(findings, warning + ".");
  if (settings.public_url.value_or("").starts_with("https:") && settings.trusted_proxy.empty()) {
    warn(findings,
         "HTTPS needs a proxy, but trusted_proxy names none. All players will share "
         "one rate limit.");
  }
  if (!settings.trusted_proxy.empty() && !settings.public_url) {
    warn(findings, "There is a proxy but no public_url, so links will lead nowhere.");
  }
  if (settings.admin_token && settings.admin_token->size() < 20) {
    warn(findings, "admin_token is short enough to guess. Use 20 or more random characters.");
  }
  if (settings.admin_link) warn(findings, "admin_link is on, so each start prints a way in.");
  if (settings.rate_limits == "off" || settings.clock == "manual") {
    warn(findings, "rate_limits or clock is set for tests, and not for players.");
  }
  return "Listens on " + settings.listen +
         (settings.public_url ? ", and links to " + *settings.public_url : "") + ".";
}

/// It asks nothing of Stripe.
std::string examine_payments(const Settings& settings, Findings& findings) {
  const PaymentSettings& payments = settings.payments;
  check_settings(payments);
  const std::string url = settings.public_url.value_or("");
  if (!url.starts_with("https:"))
    warn(findings, "Stripe needs an https public_url to report payments to.");
  if (!payments.is_live())
    warn(findings, "stripe_key is a test key, so anyone can buy with a test card.");
  if (payments.stripe_url != PaymentSettings{}.stripe_url)
    warn(findings, "stripe_url is set for tests, and the key is sent there.");
  const auto is_too_low = [](const Product& product) { return product.price < 50; };
  if (std::ranges::any_of(payments.products(), is_too_low))
    warn(findings, "A price is under 50, which Stripe may refuse. Prices are in cents.");
  return fmt::format("Stripe must send its events to {}/api/v1/stripe/events.", url);
}

std::string examine_database(const Path& data, Findings& findings) {
  const Path file = database_in(data);
  if (!exists(file)) throw std::runtime_error("there is no " + file.string());
  for (const Path& path : {data, file}) {
    if (access(path.c_str(), R_OK | W_OK) == 0) continue;
    throw std::runtime_error("this user cannot read and write " + path.string());
  }
  using std::filesystem::perms;
  if ((status(data).permissions() & perms::others_exec) != perms::none &&
      (status(file).permissions() & perms::others_read) != perms::none) {
    warn(findings, "Every user of this machine can read " + file.string() + ".");
  }
  const store::Inspection found = store::inspect(file);
  check_faulted_games(found.faulted_games, findings);
  return fmt::format("{} is sound, in format {}{}.", file.string(), found.format,
                     found.needs_migration ? ", which the next start will upgrade" : "");
}

std::string examine_disk(const Path& data, Findings& findings) {
  if (!is_directory(data)) throw std::runtime_error("there is no folder " + data.string());
  check_disk(data, findings);
  const DiskUse disk = measure_disk(data);
  return fmt::format("{} used, {} free.", bytes_in_words(disk.database), bytes_in_words(disk.free));
}

std::string examine_backup(const Settings& settings, Findings& findings) {
  check_backup(settings, system_time(), findings);
  const auto last = find_last_backup(settings.data);
  if (!last) return "";
  const std::string made = "The last was made at " + format_time(last->at);
  if (last->file == "-" || access(last->file.c_str(), R_OK) != 0) {
    return made + ", and is not here to be checked.";
  }
  try {
    if (store::inspect(last->file).format == 0) throw std::runtime_error("it is empty");
  } catch (const std::exception& error) {
    throw std::runtime_error(last->file + " would not restore: " + describe_error(error));
  }
  return made + ", and is sound: " + last->file;
}

int run_doctor(const SettingSources& sources) {
  Settings settings;
  const bool has_settings = examine("settings", [&](Findings& findings) {
    settings = sources.read();
    return examine_settings(settings, findings);
  });
  if (!has_settings) return exit_refused;
  const bool has_payments = settings.payments.is_on() || settings.payments.stripe_webhook_secret;
  const std::array passes{
      !has_payments ||
          examine("payments", [&](Findings& found) { return examine_payments(settings, found); }),
      examine("database", [&](Findings& found) { return examine_database(settings.data, found); }),
      examine("disk", [&](Findings& found) { return examine_disk(settings.data, found); }),
      examine("backup", [&](Findings& found) { return examine_backup(settings, found); })};
  return std::ranges::count(passes, false) == 0 ? 0 : exit_refused;
}

}  // namespace

void add_doctor(const Command& parent) {
  const auto sources = std::make_shared<SettingSources>();
  const Command command =
      parent.command("doctor", "Check the settings, database, disk and last backup; change nothing",
                     [sources] { return run_doctor(*sources); });
  sources->add_flags(command);
}

}  // namespace hexmarch::server
