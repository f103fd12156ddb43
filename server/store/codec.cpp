#include "store/codec.hpp"

#include <tuple>

#include "base/compress.hpp"
#include "hexmarch/cards/content_types.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/plans.hpp"
#include "hexmarch/report.hpp"
#include "model/notes.hpp"
#include "store/turns.hpp"

namespace hexmarch::server {
namespace {

/// Setting deflate up costs more than all the rest of a save, and gains little on so few bytes.
constexpr std::size_t largest_plain = 512;
constexpr std::size_t max_unpacked_bytes = std::size_t{1} << 30U;
constexpr int deepest_plain_value = 64;

/// 1 and 2 are version 1, deflated and plain; 3 and 4 are version 2; and so on.
char first_byte(bool is_deflated) {
  return static_cast<char>((2 * blob_version) - (is_deflated ? 1 : 0));
}

[[noreturn]] void refuse_damaged_value() { throw std::runtime_error("a stored value is damaged"); }

template <class Value>
concept Number = std::is_integral_v<Value> || std::is_enum_v<Value>;

// NOLINTBEGIN(misc-no-recursion): only plain values nest, and their depth is bounded.
class Packer {
 public:
  /// A number keeps all its bits, so a negative one takes the most bytes.
  template <Number Value>
  void put(Value value) {
    std::uint64_t rest = static_cast<std::make_unsigned_t<Value>>(value);
    for (; rest >= 0x80U; rest >>= 7U) bytes_ += static_cast<char>(rest | 0x80U);
    bytes_ += static_cast<char>(rest);
  }
  void put(bool flag) { put(flag ? 1 : 0); }
  void put(std::monostate /*nothing*/) {}
  void put(Hex hex) { put(hex.index); }
  void put(Seat seat) { put(seat.number); }
  void put(Turn turn) { put(turn.number); }
  void put(const std::optional<Turn>& turn) { put(turn.value_or(Turn{})); }
  void put(Coord place) {
    put(place.column);
    put(place.row);
  }
  void put(const PlainValue& value) { put(value.content); }
  template <class Value>
  void put(const Shared<Value>& value) {
    put(*value);
  }
  void put(const ByExpansion::value_type& entry) {
    put(entry.first);
    put(entry.second);
  }
  template <HasMembers Value>
  void put(const Value& value) {
    Value::members(value, [this](const char* /*name*/, const auto& member, Since /*since*/ = {}) {
      this->put(member);
    });
  }
  void put(const std::ranges::range auto& items) {
    put(items.size());
    for (const auto& item : items) put(item);
  }
  template <class... Kinds>
  void put(const std::variant<Kinds...>& value) {
    put(value.index());
    std::visit([this](const auto& kind) { this->put(kind); }, value);
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

class Unpacker {
 public:
  Unpacker(std::string_view bytes, int version) : rest_(bytes), version_(version) {}

  template <Number Value>
  void get(Value& value) {
    const std::uint64_t stored = number();
    if (stored > std::numeric_limits<std::make_unsigned_t<Value>>::max()) refuse_damaged_value();
    value = static_cast<Value>(stored);
  }
  void get(bool& flag) { flag = number() != 0; }
  void get(std::monostate& /*nothing*/) {}
  void get(Hex& hex) { get(hex.index); }
  void get(Seat& seat) { get(seat.number); }
  void get(Turn& turn) { get(turn.number); }
  void get(std::optional<Turn>& turn) {
    if (const Turn stored = next<Turn>(); stored != Turn{}) turn = stored;
  }
  void get(Coord& place) {
    get(place.column);
    get(place.row);
  }
  void get(PlainValue& value) {
    if (++depth_ > deepest_plain_value) refuse_damaged_value();
    get(value.content);
    --depth_;
  }
  template <class Value>
  void get(Shared<Value>& value) {
    value = next<Value>();
  }
  void get(ByExpansion& values) {
    for (std::size_t left = count(); left > 0; --left) get(values[next<std::string>()]);
  }
  template <HasMembers Value>
  void get(Value& value) {
    Value::members(value, [this](const char* /*name*/, auto& member, Since since = {}) {
      if (since.version <= version_) get(member);
    });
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
  template <class... Kinds>
  void get(std::variant<Kinds...>& value) {
    const std::uint64_t stored = number();
    if (stored >= sizeof...(Kinds)) refuse_damaged_value();
    std::uint64_t index = 0;
    ((index++ == stored ? get(value.template emplace<Kinds>()) : void()), ...);
  }

  template <class Value>
  Value next() {
    Value value{};
    get(value);
    return value;
  }

  void expect_end() const {
    if (!rest_.empty()) refuse_damaged_value();
  }

 private:
  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<std::uint8_t>(rest_.front());
      rest_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80U) return value;
    }
    refuse_damaged_value();
  }

  /// Every item takes a byte at least, which bounds what a damaged count can allocate.
  std::size_t count() {
    const std::uint64_t items = number();
    if (items > rest_.size()) refuse_damaged_value();
    return items;
  }

  std::string_view rest_;
  int version_;
  int depth_ = 0;
};
// NOLINTEND(misc-no-recursion)

std::string inflate_stored(std::string_view deflated) {
  try {
    return inflate_bytes(deflated, max_unpacked_bytes);
  } catch (const InvalidInput&) {
    refuse_damaged_value();  // It is not the caller's input.
  }
}

}  // namespace

template <class Value>
Blob pack(const Value& value) {
  Packer packer;
  packer.put(value);
  const std::string& bytes = packer.bytes();
  return {bytes.size() <= largest_plain ? first_byte(false) + bytes
                                        : first_byte(true) + deflate_bytes(bytes)};
}

template <class Value>
Value unpack(const Blob& blob) {
  const int first = blob.bytes.empty() ? 0 : static_cast<unsigned char>(blob.bytes.front());
  const int version = (first + 1) / 2;
  if (version < 1 || version > blob_version)
    throw std::runtime_error("a stored value is damaged, or from a newer Hexmarch");

  const std::string_view rest = std::string_view(blob.bytes).substr(1);
  const std::string bytes = first % 2 == 1 ? inflate_stored(rest) : std::string(rest);
  Unpacker unpacker(bytes, version);
  auto value = unpacker.next<Value>();
  unpacker.expect_end();
  return value;
}

template Blob pack(const ByExpansion&);
template Blob pack(const cards::Deck&);
template Blob pack(const OrderList&);
template Blob pack(const Plans&);
template Blob pack(const Position&);
template Blob pack(const Report&);
template Blob pack(const StoredTerrain&);
template Blob pack(const std::vector<Holding>&);
template Blob pack(const std::vector<Pin>&);
template Blob pack(const std::vector<Seat>&);
template Blob pack(const std::vector<Sighting>&);
template Blob pack(const std::vector<Snapshot>&);
template Blob pack(const std::vector<Standing>&);

template ByExpansion unpack(const Blob&);
template cards::Deck unpack(const Blob&);
template OrderList unpack(const Blob&);
template Plans unpack(const Blob&);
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
