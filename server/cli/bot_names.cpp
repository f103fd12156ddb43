#include "cli/bot_names.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/split.hpp>

namespace hexmarch::server {
namespace {

/// Where a word stands among some names, if it is one of them.
template <class Enum>
std::optional<Enum> find_named(const auto& names, std::string_view word) {
  const auto found = std::ranges::find(names, word);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

[[noreturn]] void refuse_bot(std::string_view name) {
  throw std::invalid_argument(fmt::format(
      "--bots takes easy, normal, hard and master, alone or with :raider, :builder, :turtle, "
      ":warlord, :reader, :classic or a style of an expansion in --rules, and the names of "
      "--program, not \"{}\"",
      name));
}

}  // namespace

std::string name_of_bot(const Bot& bot) {
  std::string name(bot.program.empty() ? name_in(skill_names, bot.skill) : bot.program);
  if (bot.character != Character::plain)
    (name += ':') += character_names.at(static_cast<std::size_t>(bot.character));
  if (bot.reads) name += ":reader";
  if (bot.classic) name += ":classic";
  for (const std::string& style : bot.styles) name += ':' + style;
  return name;
}

Bot read_bot(std::string_view name, const Ruleset& rules, const Programs& programs) {
  name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
  name = name.substr(0, name.find_last_not_of(' ') + 1);
  std::vector<std::string> words;
  boost::split(words, name, [](char letter) { return letter == ':'; });
  const auto skill = find_named<Skill>(skill_names, words.front());
  if (!skill && !programs.commands.contains(words.front())) refuse_bot(name);

  Bot bot{.skill = skill.value_or(Skill::normal), .program = skill ? "" : words.front()};
  for (const std::string& word : std::span(words).subspan(1)) {
    if (const auto character = find_named<Character>(character_names, word)) {
      bot.character = *character;
    } else if (word == "reader" || word == "classic") {
      (word == "reader" ? bot.reads : bot.classic) = true;
    } else {
      bot.styles.push_back(word);
    }
  }
  const bool has_manner = bot.classic || bot.character != Character::plain;
  if (skill ? bot.reads && has_manner : bot.reads || has_manner) refuse_bot(name);
  try {
    setup_in_styles(rules, bot.styles);
  } catch (const InvalidInput&) {
    refuse_bot(name);
  }
  return bot;
}

void add_program(Programs& programs, const std::string& option) {
  constexpr std::size_t longest_name = 24;
  const std::size_t end =
      option.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");
  if (end == 0 || end > longest_name || option[end] != '=' || end + 1 == option.size()) {
    throw std::invalid_argument(
        "--program takes NAME=COMMAND, with a name of up to 24 letters, digits, - and _");
  }
  const std::string name = option.substr(0, end);
  if (find_named<Skill>(skill_names, name) ||
      !programs.commands.emplace(name, option.substr(end + 1)).second)
    throw std::invalid_argument(fmt::format("--program: the name {} is taken", name));
}

}  // namespace hexmarch::server
