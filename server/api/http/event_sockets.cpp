#include "api/http/event_sockets.hpp"

#include <boost/asio/steady_timer.hpp>

#include "api/http/call.hpp"
#include "base/catalogue.hpp"
#include "base/text.hpp"
#include "game/games.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_watched_games = 100;

/// Each socket gets a heartbeat every ten seconds, a few at a time, even if all opened at once.
constexpr std::size_t heartbeat_slots = 100;
constexpr std::chrono::milliseconds heartbeat_step{100};

constexpr auto event_names = std::to_array<std::string_view>(
    {"turn", "started", "paused", "resumed", "forced", "cancelled", "finished", "challenge",
     "roll_call", "stand_in", "announcement", "rolled_back", "changed", "notes", "plans", "truces",
     "orders"});

SharedText write_event(const Game& game, const GameEvent& event) {
  using Kind = GameEvent::Kind;
  Json json{{"type", name_in(event_names, event.kind)}, {"game", game.setup->id}};
  if (event.kind == Kind::turn || event.kind == Kind::orders) json["turn"] = game.turn.number;
  if (event.kind == Kind::orders)
    json["revision"] = game.find(event.only.front())->submission.revision;
  return share(to_text(json));
}

/// Tournaments are listed with games, under keys that no game has.
std::string tournament_key(const std::string& id) { return "tournament/" + id; }

std::string read_watched_id(const Reader& from) { return read_text(from, 40); }

template <class Index, class Member>
void unlist(Index& index, const std::string& key, Member* member) {
  const auto members = index.find(key);
  if (members == index.end()) return;
  members->second.erase(member);
  if (members->second.empty()) index.erase(members);
}

}  // namespace

struct EventSockets::HeartbeatTimer {
  boost::asio::steady_timer timer;
  std::array<std::unordered_set<Subscriber*>, heartbeat_slots> slots;
  std::size_t due = 0;
  std::size_t last_given = 0;
  bool stopped = false;
};

class EventSockets::Subscriber final : public SocketListener {
 public:
  Subscriber(EventSockets& owner, Games& games, std::optional<SignIn> sign_in, Language language)
      : games_(games), owner_(owner), language_(language), sign_in(std::move(sign_in)) {}

  ~Subscriber() override {
    owner_.all_.erase(this);
    owner_.timer_->slots.at(slot).erase(this);
    owner_.in_lobby_.erase(this);
    for (const GameId& game : watched) unlist(owner_.by_game_, game, this);
    const std::scoped_lock lock(owner_.by_user_mutex_);
    if (sign_in) unlist(owner_.by_user_, sign_in->user.id, this);
  }

  void opened(Socket& opened) override {
    socket = &opened;
    slot = ++owner_.timer_->last_given % heartbeat_slots;
    owner_.timer_->slots.at(slot).insert(this);
    owner_.all_.insert(this);
    const std::scoped_lock lock(owner_.by_user_mutex_);
    if (sign_in) owner_.by_user_[sign_in->user.id].insert(this);
  }

  Task<> received(std::string text) override {
    try {
      const Json json = parse_json(text);
      const Reader message(json);
      message.allow_only({"type", "game", "id", "tab"});
      constexpr auto types =
          std::to_array<std::string_view>({"watch", "unwatch", "watch_lobby", "unwatch_lobby",
                                           "watch_tournament", "unwatch_tournament", "ping"});
      const std::string_view type = types.at(message["type"].choice(types));
      if (type == "watch") {
        if (const auto named = message.find("tab")) tab = read_watched_id(*named);
        co_await watch(message["game"].text());
      } else if (type == "unwatch") {
        unwatch(message["game"].text());
      } else if (type == "watch_tournament") {
        subscribe_to(tournament_key(read_watched_id(message["id"])));
      } else if (type == "unwatch_tournament") {
        unwatch(tournament_key(message["id"].text()));
      } else if (type == "watch_lobby") {
        owner_.in_lobby_.insert(this);
      } else if (type == "unwatch_lobby") {
        owner_.in_lobby_.erase(this);
      } else {
        const auto id = message.find("id");
        socket->send(owner_.heartbeat(id ? std::optional(id->text()) : std::nullopt));
      }
    } catch (const Refusal& refusal) {
      send_error(refusal.code, refusal.text());
    } catch (const InvalidInput& invalid) {
      send_error("invalid_request", invalid.text());
    }
  }

  /// Of a game that it watches.
  [[nodiscard]] bool hears(const Game& game, const GameEvent& event) const {
    if (!event.known_to_tab.empty() && event.known_to_tab == tab) return false;
    return event.only.empty() ||
           (sign_in && std::ranges::count(event.only, game.seat_of(sign_in->user)) > 0);
  }

 private:
  void subscribe_to(const std::string& id) {
    if (watched.size() >= max_watched_games && !watched.contains(id)) {
      throw Refusal(HttpStatus::conflict, "too_many_games", Text("server.http.tooManyWatched"));
    }
    watched.insert(id);
    owner_.by_game_[id].insert(this);
  }

  Task<> watch(const GameId& id) {
    // Subscribe first, or a turn that opens while the game is fetched would be missed.
    subscribe_to(id);
    try {
      const GameRef game = co_await games_.find(id);
      socket->send(write_event(*game, {GameEvent::Kind::turn, {}}));
      if (game->result) socket->send(write_event(*game, {GameEvent::Kind::finished, {}}));
    } catch (...) {
      unwatch(id);
      throw;
    }
  }

  void unwatch(const GameId& id) {
    watched.erase(id);
    unlist(owner_.by_game_, id, this);
  }

  void send_error(const std::string& code, const Text& detail) const {
    socket->send(share(
        to_text({{"type", "error"}, {"code", code}, {"detail", format_text(detail, language_)}})));
  }

  Games& games_;
  EventSockets& owner_;
  Language language_;

 public:
  std::optional<SignIn> sign_in;
  std::string tab;
  std::set<GameId> watched;
  Socket* socket = nullptr;
  std::size_t slot = 0;
};

EventSockets::EventSockets(const Executor& executor, std::string_view build,
                           std::function<Instant()> now)
    : build_(build),
      now_(std::move(now)),
      timer_(
          std::make_unique<HeartbeatTimer>(HeartbeatTimer{boost::asio::steady_timer(executor)})) {
  send_heartbeats();
}

EventSockets::~EventSockets() = default;

std::shared_ptr<SocketListener> EventSockets::subscribe(Games& games, std::optional<SignIn> sign_in,
                                                        Language language,
                                                        std::optional<int> quota) {
  const auto others = sign_in ? by_user_.find(sign_in->user.id) : by_user_.end();
  if (others != by_user_.end() && quota && std::ssize(others->second) >= *quota) {
    throw Refusal(HttpStatus::too_often, "too_many_sockets", Text("server.http.tooManySockets"),
                  10);
  }
  return std::make_shared<Subscriber>(*this, games, std::move(sign_in), language);
}

void EventSockets::announce(const Game& game, const GameEvent& event) {
  SharedText text;
  const auto tell = [&](const Subscriber* subscriber) {
    if (!text) text = write_event(game, event);
    subscriber->socket->send(text);
  };

  if (const auto watchers = by_game_.find(game.setup->id); watchers != by_game_.end()) {
    for (const Subscriber* watcher : watchers->second) {
      if (watcher->hears(game, event)) tell(watcher);
    }
  }
  if (!reaches_players_unasked(event.kind)) return;
  for (const Player& player : game.players) {
    if (!event.only.empty() && std::ranges::count(event.only, player.seat) == 0) continue;
    const auto sockets = player.account ? by_user_.find(player.account->id) : by_user_.end();
    if (sockets == by_user_.end()) continue;
    for (const Subscriber* subscriber : sockets->second) {
      if (!subscriber->watched.contains(game.setup->id)) tell(subscriber);
    }
  }
}

void EventSockets::tell_user(const UserId& user, const SharedText& event) const {
  const auto sockets = by_user_.find(user);
  if (sockets == by_user_.end()) return;
  for (const Subscriber* subscriber : sockets->second) subscriber->socket->send(event);
}

void EventSockets::tell_watchers(const GameId& game, const SharedText& event) const {
  const auto watchers = by_game_.find(game);
  if (watchers == by_game_.end()) return;
  for (const Subscriber* watcher : watchers->second) watcher->socket->send(event);
}

void EventSockets::tell_tournament_watchers(const std::string& tournament,
                                            const SharedText& event) const {
  tell_watchers(tournament_key(tournament), event);
}

void EventSockets::refresh_user(const User& user) {
  const auto sockets = by_user_.find(user.id);
  if (sockets == by_user_.end()) return;
  for (Subscriber* subscriber : sockets->second) subscriber->sign_in->user = user;
}

void EventSockets::tell_lobby(const SharedText& event) const {
  for (const Subscriber* subscriber : in_lobby_) subscriber->socket->send(event);
}

void EventSockets::tell_all(const SharedText& event) const {
  for (const Subscriber* subscriber : all_) subscriber->socket->send(event);
}

bool EventSockets::is_online(const UserId& user) const {
  const std::scoped_lock lock(by_user_mutex_);
  return by_user_.contains(user);
}

std::vector<User> EventSockets::users_online(std::size_t most) const {
  std::vector<User> users;
  for (auto user = by_user_.begin(); user != by_user_.end() && users.size() < most; ++user) {
    users.push_back((*user->second.begin())->sign_in->user);
  }
  return users;
}

void EventSockets::disconnect(const UserId& user, const std::optional<std::string>& token_hash) {
  const auto sockets = by_user_.find(user);
  if (sockets == by_user_.end()) return;
  for (const Subscriber* subscriber : sockets->second) {
    if (!token_hash || subscriber->sign_in->token_hash == token_hash) subscriber->socket->close();
  }
}

SharedText EventSockets::heartbeat(const std::optional<std::string>& id) const {
  Json event{{"type", "heartbeat"}, {"now", format_time(now_())}, {"build", build_}};
  if (id) event["id"] = *id;
  return share(to_text(event));
}

void EventSockets::send_heartbeats() {
  timer_->timer.expires_after(heartbeat_step);
  timer_->timer.async_wait([this](const boost::system::error_code& cancelled) {
    if (cancelled || timer_->stopped) return;
    const SharedText text = heartbeat(std::nullopt);
    timer_->due = (timer_->due + heartbeat_slots - 1) % heartbeat_slots;
    for (const Subscriber* subscriber : timer_->slots.at(timer_->due))
      subscriber->socket->send(text);
    send_heartbeats();
  });
}

void EventSockets::stop() {
  timer_->stopped = true;
  timer_->timer.cancel();
}

}  // namespace hexmarch::server
