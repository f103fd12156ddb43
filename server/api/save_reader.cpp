#include "api/save_reader.hpp"

#include <array>

#include "hexmarch/check.hpp"
#include "hexmarch/json/reader.hpp"

namespace hexmarch::server {
namespace {

/// nlohmann's SAX interface. To return false is to give up.
class SaveListener final : public Json::json_sax_t {
 public:
  HandedList list;

  bool start_object(std::size_t /*size*/) override {
    if (place_ == Place::outside) return go(Place::body);
    members_ = 0;
    return place_ == Place::list && list.orders.size() < max_orders && go(Place::order);
  }

  bool key(std::string& name) override {
    constexpr auto names =
        std::to_array<std::string_view>({"type", "hex", "from", "to", "armies", "orders", "ready"});
    const auto index = std::ranges::find(names, name) - names.begin();
    member_ = static_cast<Member>(1U << index);
    unsigned& seen = place_ == Place::body ? body_members_ : members_;
    const bool fits =
        place_ == Place::body ? member_ == orders || member_ == ready : member_ < orders;
    return fits && (std::exchange(seen, seen | member_) & member_) == 0;
  }

  bool end_object() override {
    if (place_ == Place::body) return (body_members_ & orders) != 0;
    if (members_ == (type | hex | armies) && type_ == "deploy") {
      list.orders.emplace_back(Deploy{from_, armies_});
    } else if (members_ == (type | from | to | armies) && type_ == "move") {
      list.orders.emplace_back(Move{from_, to_, armies_});
    } else if (members_ == (type | from | to) && type_ == "scout") {
      list.orders.emplace_back(Scout{from_, to_});
    } else {
      return false;
    }
    return go(Place::list);
  }

  bool start_array(std::size_t /*size*/) override {
    if (place_ == Place::body) return member_ == orders && go(Place::list);
    return place_ == Place::order && (member_ & (hex | from | to)) != 0 && go(Place::column);
  }

  bool end_array() override {
    if (place_ == Place::list) return go(Place::body);
    return place_ == Place::hex_end && go(Place::order);
  }

  bool number_unsigned(Json::number_unsigned_t whole) override {
    if (whole > std::numeric_limits<int>::max()) return false;
    const auto number = static_cast<int>(whole);
    Coord& coord = member_ == to ? to_ : from_;
    switch (place_) {
      case Place::column: coord.column = number; return go(Place::row);
      case Place::row: coord.row = number; return go(Place::hex_end);
      default: armies_ = number; return place_ == Place::order && member_ == armies;
    }
  }

  bool string(std::string& text) override {
    type_ = text;
    return place_ == Place::order && member_ == type;
  }

  bool boolean(bool value) override {
    list.ready = value;
    return place_ == Place::body && member_ == ready;
  }

  bool null() override { return false; }
  bool number_integer(Json::number_integer_t /*negative*/) override { return false; }
  bool number_float(double /*number*/, const std::string& /*text*/) override { return false; }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  enum class Place : std::uint8_t { outside, body, list, order, column, row, hex_end };
  enum Member : std::uint8_t {
    type = 1,
    hex = 2,
    from = 4,
    to = 8,
    armies = 16,
    orders = 32,
    ready = 64
  };

  bool go(Place place) {
    place_ = place;
    return true;
  }

  Place place_ = Place::outside;
  Member member_ = type;
  unsigned body_members_ = 0;
  unsigned members_ = 0;
  std::string type_;
  Coord from_;  ///< Or a deployment's hex.
  Coord to_;
  int armies_ = 0;
};

}  // namespace

std::optional<HandedList> read_plain_save(std::string_view body) {
  SaveListener listener;
  if (!Json::sax_parse(body, &listener)) return std::nullopt;
  return std::move(listener.list);
}

}  // namespace hexmarch::server
