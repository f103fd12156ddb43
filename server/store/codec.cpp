#include "store/codec.hpp"

#include <tuple>

#include "base/compress.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/report.hpp"
#include "model/notes.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {
namespace {

constexpr char deflated_format = 1;
constexpr char plain_format = 2;

/// Setting deflate up costs more than all the rest of a save, and gains little on so few bytes.
constexpr std::size_t largest_plain = 512;
constexpr std::size_t max_unpacked_bytes = std::size_t{1} << 30U;

// These lists are the stored format. Changing one needs a new format number.
auto fields(Hex& one) { return std::tie(one.index); }
auto fields(Seat& one) { return std::tie(one.number); }
auto fields(Turn& one) { return std::tie(one.number); }
auto fields(Coord& one) { return std::tie(one.column, one.row); }
auto fields(Deploy& one) { return std::tie(one.hex, one.armies); }
auto fields(Move& one) { return std::tie(one.from, one.to, one.armies); }
auto fields(Scout& one) { return std::tie(one.from, one.to); }
auto fields(Pin& one) { return std::tie(one.hex, one.label); }
auto fields(StoredTerrain& one) { return std::tie(one.layout, one.rows); }
auto fields(Holding& one) { return std::tie(one.hex, one.owner, one.armies); }
auto fields(Career& one) { return std::tie(one.seat, one.record_hexes, one.out_on); }
auto fields(Column& one) { return std::tie(one.seat, one.from, one.to, one.armies, one.by_sea); }
auto fields(Capture& one) { return std::tie(one.hex, one.seat, one.previous_owner); }
auto fields(Calamity& one) { return std::tie(one.hex, one.seat, one.lost, one.supply); }
auto fields(Count& one) { return std::tie(one.hex, one.seat, one.armies); }
auto fields(Snapshot& one) { return std::tie(one.seat, one.from, one.to, one.hexes); }
auto fields(SideInRound& one) { return std::tie(one.seat, one.armies, one.chance, one.lost); }
auto fields(Battle& one) { return std::tie(one.hexes, one.rounds); }
auto fields(Sighting& one) {
  return std::tie(one.hex, one.owner, one.armies, one.starved, one.turn);
}
auto fields(Standing& one) {
  return std::tie(one.place, one.seat, one.hexes, one.supply, one.armies, one.out_on);
}
auto fields(Position& one) {
  return std::tie(one.turn, one.owners, one.armies, one.starved, one.careers,
                  one.turns_without_record);
}
auto fields(Report& one) {
  return std::tie(one.deployments, one.moves, one.tolls, one.disbanded, one.battles, one.captures,
                  one.calamities, one.snapshots, one.resigned, one.out);
}

template <class Value>
concept Number = std::is_integral_v<Value> || std::is_enum_v<Value>;
template <class Value>
concept Fielded = requires(Value& value) { fields(value); };

class Packer {
 public:
  void put(char letter) { put(static_cast<unsigned char>(letter)); }
  void put(Number auto value) {
    auto rest = static_cast<std::uint32_t>(value);
    for (; rest >= 0x80U; rest >>= 7U) bytes_ += static_cast<char>(rest | 0x80U);
    bytes_ += static_cast<char>(rest);
  }
  template <Fielded Value>
  void put(const Value& value) {
    // One list of fields serves both ways; here they are only read.
    std::apply([&](const auto&... field) { (put(field), ...); }, fields(const_cast<Value&>(value)));
  }
  void put(const std::ranges::range auto& items) {
    put(items.size());
    for (const auto& item : items) put(item);
  }
  void put(const std::optional<Turn>& turn) { put(turn.value_or(Turn{})); }
  void put(const Order& order) {
    put(order.index());
    std::visit([this](const auto& kind) { put(kind); }, order);
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  template <Number Value>
  void get(Value& value) {
    value = static_cast<Value>(number());
  }
  void get(Fielded auto& value) {
    std::apply([&](auto&... field) { (get(field), ...); }, fields(value));
  }
  void get(std::ranges::range auto& items) {
    items.resize(count());
    for (auto& item : items) get(item);
  }
  template <class Value>
  void get(ByHex<Value>& values) {
    values = ByHex<Value>(static_cast<int>(count()));
    for (Hex hex; hex.index < values.size(); ++hex.index) get(values[hex]);
  }
  void get(std::optional<Turn>& turn) {
    if (const auto stored = static_cast<int>(number())) turn = Turn{stored};
  }
  void get(Order& order) {
    switch (number()) {
      case 0: return get(order.emplace<Deploy>());
      case 1: return get(order.emplace<Move>());
      case 2: return get(order.emplace<Scout>());
      default: fail();
    }
  }

  void expect_end() const {
    if (!rest_.empty()) fail();
  }

 private:
  [[noreturn]] static void fail() { throw std::runtime_error("a stored value is damaged"); }

  std::uint32_t number() {
    std::uint32_t value = 0;
    for (unsigned shift = 0; shift < 32 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<std::uint8_t>(rest_.front());
      rest_.remove_prefix(1);
      value |= (byte & 0x7FU) << shift;
      if (byte < 0x80U) return value;
    }
    fail();
  }

  /// Every item takes a byte at least, which bounds what a damaged count can allocate.
  std::size_t count() {
    const std::size_t items = number();
    if (items > rest_.size()) fail();
    return items;
  }

  std::string_view rest_;
};

std::string open_blob(const Blob& blob) {
  if (blob.bytes.starts_with(plain_format)) return blob.bytes.substr(1);
  if (!blob.bytes.starts_with(deflated_format)) {
    throw std::runtime_error("a stored value is damaged, or from a newer Hexmarch");
  }
  try {
    return inflate_bytes(std::string_view(blob.bytes).substr(1), max_unpacked_bytes);
  } catch (const InvalidInput&) {
    throw std::runtime_error("a stored value is damaged");  // It is not the caller's input.
  }
}

}  // namespace

template <class Value>
Blob pack(const Value& value) {
  Packer packer;
  packer.put(value);
  const std::string& bytes = packer.bytes();
  return {bytes.size() <= largest_plain ? plain_format + bytes
                                        : deflated_format + deflate_bytes(bytes)};
}

template <class Value>
Value unpack(const Blob& blob) {
  const std::string bytes = open_blob(blob);
  Unpacker unpacker(bytes);
  Value value{};
  unpacker.get(value);
  unpacker.expect_end();
  return value;
}

template Blob pack(const OrderList&);
template Blob pack(const Position&);
template Blob pack(const Report&);
template Blob pack(const StoredTerrain&);
template Blob pack(const std::vector<Holding>&);
template Blob pack(const std::vector<Pin>&);
template Blob pack(const std::vector<Seat>&);
template Blob pack(const std::vector<Sighting>&);
template Blob pack(const std::vector<Snapshot>&);
template Blob pack(const std::vector<Standing>&);

template OrderList unpack(const Blob&);
template Position unpack(const Blob&);
template Report unpack(const Blob&);
template StoredTerrain unpack(const Blob&);
template std::vector<Holding> unpack(const Blob&);
template std::vector<Pin> unpack(const Blob&);
template std::vector<Seat> unpack(const Blob&);
template std::vector<Sighting> unpack(const Blob&);
template std::vector<Snapshot> unpack(const Blob&);
template std::vector<Standing> unpack(const Blob&);

}  // namespace hexmarch::server
