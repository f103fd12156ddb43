#include "arena/program_seats.hpp"

#include <fmt/format.h>

#include "api/turns/turn_wire.hpp"
#include "hexmarch/check.hpp"
#include "hexmarch/json/orders.hpp"
#include "hexmarch/json/report.hpp"
#include "hexmarch/json/ruleset.hpp"

namespace hexmarch::server {
namespace {

/// Added to the first turn's, for an interpreter to start.
constexpr std::chrono::seconds time_to_start{5};

std::string finish_line(JsonWriter& out) {
  out.close();
  return out.text() + '\n';
}

OrderList read_reply(const std::string& line, const Situation& at) {
  OrderList orders;
  try {
    const Json json = parse_json(line);
    const Reader reply(json);
    reply.allow_only({"turn", "orders"});
    if (const int turn = reply["turn"].integer(); turn != at.view.turn.number)
      throw ProgramFault(Forfeit::bad_reply, fmt::format("it answered for turn {}", turn));
    orders = read_order_list(reply["orders"]);
  } catch (const InvalidInput& invalid) {
    throw ProgramFault(Forfeit::bad_reply, describe_error(invalid));
  }
  if (std::vector<Problem> problems = check_orders(at, orders); !problems.empty())
    throw ProgramFault(Forfeit::illegal_orders, describe_error(IllegalOrders(std::move(problems))));
  return orders;
}

}  // namespace

ProgramSeats::ProgramSeats(const Programs& programs, const Match& match)
    : programs_(programs), match_(match) {
  Game game;
  game.setup = std::make_shared<const Setup>(Setup{.rules = match.rules});
  game_ = std::make_shared<const Game>(std::move(game));
}

std::optional<OrderList> ProgramSeats::ask(const Situation& at) {
  const std::string& name = match_.bots[static_cast<std::size_t>(at.seat.number - 1)].program;
  std::unique_ptr<ProgramProcess>& process = running_[at.seat];
  std::string lines = turn_line(at);
  std::chrono::milliseconds limit = programs_.time_limit;
  if (!process) {
    process = std::make_unique<ProgramProcess>(programs_.commands.at(name));
    lines.insert(0, start_line(at.seat));
    limit += time_to_start;
  }

  try {
    return read_reply(process->ask(std::move(lines), limit), at);
  } catch (const ProgramFault& fault) {
    lost_.push_back({at.seat, name, at.view.turn, fault.cause, fault.what()});
    stop(at.seat);
    return std::nullopt;
  }
}

void ProgramSeats::end(const Result& result) {
  while (!running_.empty()) {
    const auto& [seat, process] = *running_.begin();
    process->say_last(to_text({{"type", "end"}, {"result", write_value(result)}}) + '\n');
    stop(seat);
  }
}

std::string ProgramSeats::start_line(Seat seat) const {
  JsonWriter out = JsonWriter::plain();
  out.add_all({{"type", "start"},
               {"seat", seat.number},
               {"seats", match_.bots.size()},
               {"turn_milliseconds", programs_.time_limit.count()},
               {"rules", write_ruleset(match_.rules)}});
  out.open_object("map");
  write_game_map(out, match_.world.map);
  out.close();
  return finish_line(out);
}

std::string ProgramSeats::turn_line(const Situation& at) const {
  // The two pointers own nothing: the map and the view outlive this call.
  const SeatView seen{game_, MapRef(game_, &match_.world.map),
                      std::shared_ptr<const View>(game_, &at.view), at.seat};
  JsonWriter out = JsonWriter::plain();
  out.add_all({{"type", "turn"}, {"turn", at.view.turn.number}});
  out.open_object("view");
  write_view(out, seen);
  out.close();
  out.open_object("survey");
  write_survey(out, seen);
  out.close();
  return finish_line(out);
}

void ProgramSeats::stop(Seat seat) {
  if (const std::string& log = running_.at(seat)->log(); !log.empty()) logs_[seat] = log;
  running_.erase(seat);
}

}  // namespace hexmarch::server
