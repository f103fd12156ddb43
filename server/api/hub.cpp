#include "api/hub.hpp"

#include <boost/asio/steady_timer.hpp>

#include "api/call.hpp"

namespace hexmarch::server {
namespace {

constexpr std::size_t max_watched_games = 100;
constexpr std::size_t max_sockets_per_user = 30;

/// Each socket gets a heartbeat every ten seconds, a tenth of them each second.
constexpr int pulse_slots = 10;

constexpr auto news_names = std::to_array<std::string_view>(
    {"turn", "started", "paused", "resumed", "forced", "cancelled", "finished", "challenge",
     "roll_call", "stand_in", "announcement", "rolled_back", "changed", "notes", "orders"});

SharedText write_news(const Game& game, const News& news) {
  using Kind = News::Kind;
  Json event{{"type", name_in(news_names, news.kind)}, {"game", game.setup->id}};
  if (news.kind == Kind::turn || news.kind == Kind::orders) event["turn"] = game.turn.number;
  if (news.kind == Kind::orders) event["revision"] = game.find(news.only.front())->handed.revision;
  return share(to_text(event));
}

bool reaches_players_unasked(News::Kind kind) { return kind < News::Kind::changed; }

template <class Index, class Member>
void unlist(Index& index, const std::string& key, Member* member) {
  const auto members = index.find(key);
  if (members == index.end()) return;
  members->second.erase(member);
  if (members->second.empty()) index.erase(members);
}

}  // namespace

struct Hub::Pulse {
  boost::asio::steady_timer timer;
  int slot = 0;
  bool stopped = false;
};

class Hub::Subscriber final : public SocketListener {
 public:
  Subscriber(Services& services, std::optional<SignIn> sign_in)
      : services_(services), hub_(services.hub), sign_in(std::move(sign_in)) {}

  ~Subscriber() override {
    hub_.all_.erase(this);
    hub_.in_lobby_.erase(this);
    for (const GameId& game : watched) unlist(hub_.by_game_, game, this);
    const std::scoped_lock lock(hub_.by_user_mutex_);
    if (sign_in) unlist(hub_.by_user_, sign_in->user.id, this);
  }

  void opened(Socket& opened) override {
    socket = &opened;
    slot = (hub_.pulse_->slot + pulse_slots - 1) % pulse_slots;
    hub_.all_.insert(this);
    const std::scoped_lock lock(hub_.by_user_mutex_);
    if (sign_in) hub_.by_user_[sign_in->user.id].insert(this);
  }

  Task<> received(std::string text) override {
    try {
      const Json json = parse_json(text);
      const Reader message(json);
      message.allow_only({"type", "game", "id"});
      constexpr auto types = std::to_array<std::string_view>(
          {"watch", "unwatch", "watch_lobby", "unwatch_lobby", "ping"});
      const std::string_view type = types.at(message["type"].choice(types));
      if (type == "watch") {
        co_await watch(message["game"].text());
      } else if (type == "unwatch") {
        unwatch(message["game"].text());
      } else if (type == "watch_lobby") {
        hub_.in_lobby_.insert(this);
      } else if (type == "unwatch_lobby") {
        hub_.in_lobby_.erase(this);
      } else {
        const auto id = message.find("id");
        socket->send(hub_.heartbeat(id ? std::optional(id->text()) : std::nullopt));
      }
    } catch (const Refusal& refusal) {
      complain(refusal.code, refusal.what());
    } catch (const InvalidInput& invalid) {
      complain("invalid_request", invalid.what());
    }
  }

 private:
  Task<> watch(const GameId& id) {
    if (watched.size() >= max_watched_games && !watched.contains(id)) {
      throw Refusal(Why::conflict, "too_many_games", "A socket may watch 100 games at most.");
    }
    // Subscribe first, or a turn that opens while the game is fetched would be missed.
    watched.insert(id);
    hub_.by_game_[id].insert(this);
    try {
      const GameRef game = co_await services_.games.find(id);
      socket->send(write_news(*game, {News::Kind::turn, {}}));
      if (game->result) socket->send(write_news(*game, {News::Kind::finished, {}}));
    } catch (...) {
      unwatch(id);
      throw;
    }
  }

  void unwatch(const GameId& id) {
    watched.erase(id);
    unlist(hub_.by_game_, id, this);
  }

  void complain(const std::string& code, const std::string& detail) const {
    socket->send(share(to_text({{"type", "error"}, {"code", code}, {"detail", detail}})));
  }

  Services& services_;
  Hub& hub_;

 public:
  std::optional<SignIn> sign_in;
  std::set<GameId> watched;
  Socket* socket = nullptr;
  int slot = 0;
};

Hub::Hub(const Executor& executor, std::string_view build, std::function<Instant()> now)
    : build_(build),
      now_(std::move(now)),
      pulse_(std::make_unique<Pulse>(Pulse{boost::asio::steady_timer(executor)})) {
  pulse();
}

Hub::~Hub() = default;

std::shared_ptr<SocketListener> Hub::subscribe(Services& services, std::optional<SignIn> sign_in) {
  const auto others = sign_in ? by_user_.find(sign_in->user.id) : by_user_.end();
  if (others != by_user_.end() && others->second.size() >= max_sockets_per_user &&
      services.limits.quota(1)) {
    throw Refusal(Why::too_often, "too_many_sockets", "Close some of your other tabs first.", 10);
  }
  return std::make_shared<Subscriber>(services, std::move(sign_in));
}

void Hub::announce(const Game& game, const News& news) {
  SharedText text;
  const auto tell = [&](const Subscriber* subscriber) {
    if (!text) text = write_news(game, news);
    subscriber->socket->send(text);
  };

  if (const auto watchers = by_game_.find(game.setup->id); watchers != by_game_.end()) {
    for (const Subscriber* watcher : watchers->second) {
      const bool hears = news.only.empty() ||
                         (watcher->sign_in &&
                          std::ranges::count(news.only, game.seat_of(watcher->sign_in->user)) > 0);
      if (hears) tell(watcher);
    }
  }
  if (!reaches_players_unasked(news.kind)) return;
  for (const Player& player : game.players) {
    if (!news.only.empty() && std::ranges::count(news.only, player.seat) == 0) continue;
    const auto sockets = player.account ? by_user_.find(player.account->id) : by_user_.end();
    if (sockets == by_user_.end()) continue;
    for (const Subscriber* subscriber : sockets->second) {
      if (!subscriber->watched.contains(game.setup->id)) tell(subscriber);
    }
  }
}

void Hub::tell_user(const UserId& user, const SharedText& event) const {
  const auto sockets = by_user_.find(user);
  if (sockets == by_user_.end()) return;
  for (const Subscriber* subscriber : sockets->second) subscriber->socket->send(event);
}

void Hub::tell_watchers(const GameId& game, const SharedText& event) const {
  const auto watchers = by_game_.find(game);
  if (watchers == by_game_.end()) return;
  for (const Subscriber* watcher : watchers->second) watcher->socket->send(event);
}

void Hub::tell_lobby(const SharedText& event) const {
  for (const Subscriber* subscriber : in_lobby_) subscriber->socket->send(event);
}

void Hub::tell_all(const SharedText& event) const {
  for (const Subscriber* subscriber : all_) subscriber->socket->send(event);
}

bool Hub::is_online(const UserId& user) const {
  const std::scoped_lock lock(by_user_mutex_);
  return by_user_.contains(user);
}

std::vector<User> Hub::users_online(std::size_t most) const {
  std::vector<User> users;
  for (auto user = by_user_.begin(); user != by_user_.end() && users.size() < most; ++user) {
    users.push_back((*user->second.begin())->sign_in->user);
  }
  return users;
}

void Hub::disconnect(const UserId& user, const std::optional<std::string>& token_hash) {
  const auto sockets = by_user_.find(user);
  if (sockets == by_user_.end()) return;
  for (const Subscriber* subscriber : sockets->second) {
    if (!token_hash || subscriber->sign_in->token_hash == token_hash) subscriber->socket->close();
  }
}

SharedText Hub::heartbeat(const std::optional<std::string>& id) const {
  Json event{{"type", "heartbeat"}, {"now", format_time(now_())}, {"build", build_}};
  if (id) event["id"] = *id;
  return share(to_text(event));
}

void Hub::pulse() {
  pulse_->timer.expires_after(std::chrono::seconds(1));
  pulse_->timer.async_wait([this](const boost::system::error_code& cancelled) {
    if (cancelled || pulse_->stopped) return;
    const SharedText text = heartbeat(std::nullopt);
    for (const Subscriber* subscriber : all_) {
      if (subscriber->slot == pulse_->slot) subscriber->socket->send(text);
    }
    pulse_->slot = (pulse_->slot + 1) % pulse_slots;
    pulse();
  });
}

void Hub::stop() {
  pulse_->stopped = true;
  pulse_->timer.cancel();
}

}  // namespace hexmarch::server
