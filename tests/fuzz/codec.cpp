// The store's blobs. The first byte picks the type, and the rest is deflated to pass the checksum.
#include "store/codec.hpp"

#include "base/compress.hpp"
#include "fuzz.hpp"
#include "hexmarch/ending.hpp"
#include "hexmarch/orders.hpp"
#include "hexmarch/plans.hpp"
#include "hexmarch/report.hpp"
#include "model/notes.hpp"
#include "store/turns.hpp"

namespace hexmarch::fuzz {
namespace {

template <class Value>
void unpack_as(const server::Blob& blob) {
  std::optional<Value> value;
  try {
    value = server::unpack<Value>(blob);
  } catch (const std::runtime_error& error) {
    require(std::string_view(error.what()).starts_with("a stored value is damaged"),
            "damage is named as such");
    return;
  }
  const server::Blob packed = server::pack(*value);
  require(server::pack(server::unpack<Value>(packed)).bytes == packed.bytes,
          "what is packed unpacks the same");
}

}  // namespace

void try_input(std::string_view input) {
  using std::vector;
  constexpr std::array readers{unpack_as<OrderList>,
                               unpack_as<Position>,
                               unpack_as<Report>,
                               unpack_as<server::StoredTerrain>,
                               unpack_as<vector<Holding>>,
                               unpack_as<vector<server::Pin>>,
                               unpack_as<vector<Seat>>,
                               unpack_as<vector<Sighting>>,
                               unpack_as<vector<Snapshot>>,
                               unpack_as<vector<Standing>>,
                               unpack_as<Plans>};
  if (input.empty()) return;
  const auto read = readers.at(static_cast<std::uint8_t>(input.front()) % readers.size());
  const std::string rest(input.substr(1));
  read({rest});
  read({'\3' + server::deflate_bytes(rest)});
}

}  // namespace hexmarch::fuzz
