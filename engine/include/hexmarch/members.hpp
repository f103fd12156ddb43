#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <variant>
#include <vector>

// A type lists its members once, and that list serves JSON both ways, the stored blob and the hash:
//
//   static void members(auto& it, auto each) { each("hex", it.hex); each("armies", it.armies); }
//
// The order of a classic type's list is its stored form. Add only at its end, with `Since`.

namespace hexmarch {

/// The version of the stored form that added a member. JSON leaves such a member out while it is
/// empty, so that it adds nothing to games which do not use it.
struct Since {
  int version = 1;
};

namespace detail {

struct IgnoreMember {
  void operator()(const char* /*name*/, const auto& /*member*/, Since /*since*/ = {}) const {}
};

}  // namespace detail

template <class T>
concept HasMembers = requires(T& it) { T::members(it, detail::IgnoreMember{}); };

/// An enum that is written by name. `names_of` gives the names in the order of its values.
template <class T>
concept NamedEnum = std::is_enum_v<T> && requires { names_of(T{}); };

template <class T>
concept IsOptional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept IsVector = std::same_as<T, std::vector<typename T::value_type>>;

template <class Item>
struct PlainList;

template <class T>
concept IsPlainList = std::same_as<T, PlainList<typename T::item_type>>;

/// Calls `visit` with an empty value of each kind in a variant.
template <class Variant, class Visit>
void for_each_kind(Visit visit) {
  [&]<class... Kinds>(std::type_identity<std::variant<Kinds...>>) {
    (visit(Kinds{}), ...);
  }(std::type_identity<Variant>{});
}

/// For std::visit, which then refuses to compile if a kind is left out.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace hexmarch
