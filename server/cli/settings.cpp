#include "cli/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>
#include <unistd.h>

#include <variant>

#include "base/text.hpp"
#include "cli/files.hpp"
#include "net/listener.hpp"

namespace hexmarch::server {
namespace {

using Texts = std::vector<std::string>;
using MaybeText = std::optional<std::string>;

constexpr std::size_t max_settings_bytes = std::size_t{1} << 20U;
constexpr std::string_view variable_prefix = "HEXMARCH_";

struct Setting {
  std::string_view name;  ///< As the file has it.
  std::variant<std::string*, MaybeText*, Texts*, int*, bool*> value;
  std::string_view form;  ///< Such as `FILE`, or the choices with `|` between them.
  std::string_view help;
  std::string (*tidy)(const std::string&) = nullptr;  ///< Throws InvalidInput.
  int least = 0;

  /// A secret has no flag, since every user of a machine can read a command line.
  [[nodiscard]] bool is_secret() const { return form == "SECRET"; }

  [[nodiscard]] std::string flag() const {
    std::string flag = "--" + std::string(name);
    std::ranges::replace(flag, '_', '-');
    return flag;
  }

  [[nodiscard]] std::string variable() const {
    std::string variable(variable_prefix);
    for (const char letter : name) variable += static_cast<char>(std::toupper(letter));
    return variable;
  }
};

std::string tidy_public_url(const std::string& text) {
  if (const auto origin = tidy_origin(text)) return *origin;
  throw std::invalid_argument("must be such as https://games.example.org, with no path");
}

std::string tidy_listen(const std::string& text) {
  if (is_listen_address(text)) return text;
  throw std::invalid_argument("must be HOST:PORT, such as 127.0.0.1:8080, not " +
                              detail::quote(text));
}

std::string tidy_proxy(const std::string& text) {
  if (is_address_range(text)) return text;
  throw std::invalid_argument("must be an IP address, or a range such as 10.0.0.0/8, not " +
                              detail::quote(text));
}

std::string tidy_start_time(const std::string& text) {
  if (parse_time(text)) return text;
  throw std::invalid_argument("must be a time such as 2030-01-31T12:00:00Z");
}

std::vector<Setting> list_settings(Settings& all) {
  NotifySettings& notify = all.notify;
  PaymentSettings& payments = all.payments;
  return {
      {"listen", &all.listen, "HOST:PORT", "Where to listen", tidy_listen},
      {"data", &all.data, "DIR", "The folder that holds the database"},
      {"lan", &all.lan, "", "Listen on every interface, and print a QR code for phones"},
      {"public_url", &all.public_url, "URL", "What links are built from", tidy_public_url},
      {"trusted_proxy", &all.trusted_proxy, "ADDRESS,...", "Proxies whose X-Forwarded-For counts",
       tidy_proxy},
      {"admin_link", &all.admin_link, "", "Print a link that makes an admin, even if there is one"},
      {"admin_token", &all.admin_token, "SECRET", "An admin's bearer token"},
      {"metrics_token", &all.metrics_token, "SECRET", "A bearer token for /metrics alone"},
      {"log_format", &all.log_format, "text|json", "How the log is written"},
      {"log_requests", &all.log_requests, "failed|all", "Which requests get a line in the log"},
      {"backup_hours", &all.backup_hours, "NUMBER", "Hours between backups; 0 for none"},
      {"backups_kept", &all.backups_kept, "NUMBER", "How many of those to keep", nullptr, 1},
      {"backup_dir", &all.backup_dir, "DIR",
       "Where they go, if not to `backups` in the data folder"},
      {"max_connections", &all.max_connections, "NUMBER", "In all, with WebSockets", nullptr, 1},
      {"max_connections_per_address", &all.max_connections_per_address, "NUMBER", "For one client",
       nullptr, 1},
      {"max_waiting", &all.max_waiting, "NUMBER",
       "New work is refused once so many requests are kept waiting", nullptr, 1},
      {"timeout_seconds", &all.timeout_seconds, "NUMBER", "For a request's headers to arrive",
       nullptr, 1},
      {"smtp_url", &notify.smtp_url, "URL", "Sends mail: smtps://HOST, or smtp://HOST:587"},
      {"smtp_user", &notify.smtp_user, "NAME", "Its password is HEXMARCH_SMTP_PASSWORD"},
      {"smtp_password", &notify.smtp_password, "SECRET", "The mail server's password"},
      {"smtp_allow_cleartext", &notify.smtp_allow_cleartext, "",
       "Let smtp:// use no TLS, for a local relay"},
      {"mail_from", &notify.mail_from, "ADDRESS", "Whom mail comes from"},
      {"contact", &notify.contact, "URL", "A mailto: or https: address, for push services"},
      {"ca_file", &notify.ca_file, "FILE", "Certificates to trust instead of the system's"},
      {"allow_private_urls", &notify.allow_private_urls, "",
       "Let users' webhooks reach private addresses"},
      {"stripe_key", &payments.stripe_key, "SECRET", "Turns payments on"},
      {"stripe_webhook_secret", &payments.stripe_webhook_secret, "SECRET", "Signs Stripe's events"},
      {"currency", &payments.currency, "CODE", "What players pay in", tidy_currency},
      {"gold_packs", &payments.gold_packs, "GOLD=PRICE,...",
       "The gold for sale; a price is in cents", tidy_gold_pack},
      {"supporter_price", &payments.supporter_price, "NUMBER",
       "Of the supporter's badge, in cents; 0 for none"},
      {"stripe_url", &payments.stripe_url, "URL", "For tests: a stand-in for Stripe",
       tidy_public_url},
      {"rate_limits", &all.rate_limits, "on|off", "For tests: lift the limits"},
      {"clock", &all.clock, "system|manual", "For tests: time moves only by POST /api/v1/clock"},
      {"clock_start", &all.clock_start, "TIME", "For tests: where a manual clock starts",
       tidy_start_time},
  };
}

Texts split_at(char separator, std::string_view text) {
  Texts parts;
  while (!text.empty()) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    const std::string_view part = text.substr(0, text.find(separator));
    if (!part.empty()) parts.emplace_back(part.substr(0, part.find_last_not_of(' ') + 1));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
  }
  return parts;
}

void read_setting(const Setting& setting, const std::string& text, std::string& value) {
  if (text.empty()) throw std::invalid_argument("must not be empty");
  const Texts choices = split_at('|', setting.form);
  if (choices.size() > 1 && std::ranges::count(choices, text) == 0) {
    throw std::invalid_argument(
        fmt::format("must be {}, not {}", fmt::join(choices, " or "), detail::quote(text)));
  }
  value = setting.tidy == nullptr ? text : setting.tidy(text);
}

void read_setting(const Setting& setting, const std::string& text, MaybeText& value) {
  value.reset();
  if (!text.empty()) read_setting(setting, text, value.emplace());
}

void read_setting(const Setting& setting, const std::string& text, Texts& values) {
  values = split_at(',', text);
  for (std::string& value : values) value = setting.tidy(value);
}

void read_setting(const Setting& setting, const std::string& text, int& value) {
  constexpr int most = 1'000'000;
  const std::optional<std::int64_t> number = parse_whole_number(text);
  if (number && *number >= setting.least && *number <= most) {
    value = static_cast<int>(*number);
    return;
  }
  throw std::invalid_argument(fmt::format("must be a whole number from {} to {}, not {}",
                                          setting.least, most, detail::quote(text)));
}

void read_setting(const Setting& /*setting*/, const std::string& text, bool& value) {
  value = text == "true" || text == "1";
  if (value || text == "false" || text == "0") return;
  throw std::invalid_argument("must be true or false, not " + detail::quote(text));
}

/// `given_as` is how the operator would find it.
void apply_setting(const Setting& setting, const std::string& text, const std::string& given_as) {
  try {
    std::visit([&](auto* value) { read_setting(setting, text, *value); }, setting.value);
  } catch (const std::invalid_argument& invalid) {
    throw std::invalid_argument(given_as + " " + invalid.what());
  }
}

/// The value as a flag would have it.
std::string text_of_node(const Setting& setting, const toml::node& node, const std::string& place) {
  const auto require = [&](bool fits, const char* kind) {
    if (!fits) throw std::invalid_argument(place + " must be " + kind);
  };
  if (std::holds_alternative<bool*>(setting.value)) {
    require(node.is_boolean(), "true or false, with no quotes");
    return node.as_boolean()->get() ? "true" : "false";
  }
  if (std::holds_alternative<int*>(setting.value)) {
    require(node.is_integer(), "a whole number, with no quotes");
    return std::to_string(node.as_integer()->get());
  }
  if (std::holds_alternative<Texts*>(setting.value) && node.is_array()) {
    std::string text;
    for (const toml::node& item : *node.as_array()) {
      require(item.is_string(), "a list of texts in quotes");
      (text += item.as_string()->get()) += ',';
    }
    return text;
  }
  require(node.is_string(), "text in quotes");
  return node.as_string()->get();
}

void apply_settings_file(const std::vector<Setting>& settings, const std::string& path) {
  toml::table table;
  try {
    table = toml::parse(decode_text(read_file(path, max_settings_bytes)));
  } catch (const toml::parse_error& error) {
    // The parser's own words may quote a secret.
    throw std::invalid_argument(fmt::format(
        "{}, line {}, column {}: this is not TOML, where text has quotes and a name comes once",
        path, error.source().begin.line, error.source().begin.column));
  }
  for (const auto& [key, node] : table) {
    const std::string line = fmt::format("{}, line {}: ", path, key.source().begin.line);
    std::string name(key.str());
    std::ranges::replace(name, '-', '_');
    const auto setting = std::ranges::find(settings, name, &Setting::name);
    if (setting == settings.end()) {
      throw std::invalid_argument(line + detail::quote(key.str()) +
                                  " is not a setting; `hexmarch serve --help` lists them");
    }
    apply_setting(*setting, text_of_node(*setting, node, line + name), line + name);
  }
}

/// An unknown variable is only a warning, since container platforms add some of their own.
void apply_environment(const std::vector<Setting>& settings, Texts& warnings) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view both = *entry;
    const std::string name(both.substr(0, both.find('=')));
    if (!name.starts_with(variable_prefix) || name == "HEXMARCH_CONFIG") continue;
    const std::string text(both.substr(std::min(both.size(), name.size() + 1)));
    const auto setting = std::ranges::find(settings, name, &Setting::variable);
    if (setting == settings.end()) {
      warnings.push_back(name + " is not a setting, and is ignored");
    } else if (!text.empty()) {
      apply_setting(*setting, text, name);
    }
  }
}

std::string describe_setting(const Setting& setting) {
  if (const auto* text = std::get_if<std::string*>(&setting.value)) {
    return fmt::format("{} [{}]", setting.help, **text);
  }
  if (const auto* number = std::get_if<int*>(&setting.value)) {
    return fmt::format("{} [{}]", setting.help, **number);
  }
  return std::string(setting.help);
}

}  // namespace

void SettingSources::add_flags(const Command& command, const std::vector<std::string_view>& only) {
  command.each("--config", "FILE", "A TOML file of settings, named as the flags are",
               [this](const std::string& path) { file_ = path; });
  Settings defaults;
  for (const Setting& setting : list_settings(defaults)) {
    if (setting.is_secret() || (!only.empty() && std::ranges::count(only, setting.name) == 0)) {
      continue;
    }
    command.each(
        setting.flag(), std::string(setting.form), describe_setting(setting),
        [this, name = setting.name](const std::string& text) { flags_[name].push_back(text); });
  }
}

Settings SettingSources::read() const {
  Settings all;
  const std::vector<Setting> settings = list_settings(all);

  const char* const named = std::getenv("HEXMARCH_CONFIG");
  const std::string file = file_.value_or(named == nullptr ? "" : named);
  if (!file.empty()) apply_settings_file(settings, file);
  apply_environment(settings, all.warnings);
  for (const auto& [name, texts] : flags_) {
    const Setting& setting = *std::ranges::find(settings, name, &Setting::name);
    const bool is_list = std::holds_alternative<Texts*>(setting.value);
    apply_setting(setting, is_list ? fmt::format("{}", fmt::join(texts, ",")) : texts.back(),
                  setting.flag());
  }

  if (all.clock_start && all.clock != "manual") {
    throw std::invalid_argument("--clock-start needs --clock manual");
  }
  return all;
}

}  // namespace hexmarch::server
