#include "commanders/ledger.hpp"

#include "base/refusal.hpp"
#include "hexmarch/cards/deck.hpp"
#include "store/commanders.hpp"
#include "store/ledger.hpp"

namespace hexmarch::server {
namespace {

[[noreturn]] void refuse_too_little_gold(int needed, int held, bool only_earned) {
  throw Refusal(
      HttpStatus::conflict, "not_enough_gold",
      Text("server.commanders.notEnoughGold",
           {{"needed", needed}, {"held", held}, {"only", only_earned ? "earned" : "any"}}));
}

int debt_of(Db& db, const UserId& user) { return store::balance_of(db, {user, ""}, Item::debt(0)); }

}  // namespace

void Ledger::append(const Owner& owner, Item item, int amount) {
  if (amount == 0) return;
  item.amount = amount;
  store::append_entry(db_, {now_, owner, std::move(item), cause_, subject_});
}

void Ledger::add(const Owner& owner, const Item& item) {
  if (!owner.commander.empty() && !store::find_commander(db_, owner.commander)) return;
  append(owner, item, item.amount);
  if (item.kind == ItemKind::gold) collect_debt(owner.user);
}

void Ledger::take(const Owner& owner, const Item& item) {
  require_balance(db_, owner, item);
  append(owner, item, -item.amount);
}

Source Ledger::spend(const Owner& owner, int gold, bool may_use_bought) {
  require_no_debt(db_, owner.user);
  const int earned = store::balance_of(db_, owner, Item::gold(0));
  const int bought = store::balance_of(db_, owner, Item::gold(0, Source::bought));
  const int from_bought = may_use_bought ? std::min(gold, bought) : 0;
  if (from_bought + earned < gold)
    refuse_too_little_gold(gold, from_bought + earned, !may_use_bought && bought > 0);
  take(owner, Item::gold(from_bought, Source::bought));
  take(owner, Item::gold(gold - from_bought));
  return from_bought > 0 ? Source::bought : Source::earned;
}

void Ledger::take_back(const Owner& owner, int gold) {
  const int there = std::min(gold, store::balance_of(db_, owner, Item::gold(0, Source::bought)));
  take(owner, Item::gold(there, Source::bought));
  append(owner.account(), Item::debt(0), gold - there);
  collect_debt(owner.user);
}

void Ledger::collect_debt(const UserId& user) {
  int debt = debt_of(db_, user);
  if (debt == 0) return;
  Ledger repayment(db_, now_, Cause::repayment);
  const std::vector<Commander> commanders = store::list_commanders(db_, user);
  for (const Source source : {Source::bought, Source::earned}) {
    for (const Commander& commander : commanders) {
      const int paid =
          std::min(debt, store::balance_of(db_, commander.owner(), Item::gold(0, source)));
      repayment.take(commander.owner(), Item::gold(paid, source));
      repayment.take({user, ""}, Item::debt(paid));
      debt -= paid;
    }
  }
}

void require_person(const User& user) {
  if (user.kind == UserKind::person) return;
  throw Refusal(
      HttpStatus::forbidden, "people_only",
      Text("server.commanders.peopleOnly", {{"kind", name_in(user_kind_names, user.kind)}}));
}

void require_no_debt(Db& db, const UserId& user) {
  if (const int debt = debt_of(db, user); debt > 0)
    throw Refusal(HttpStatus::conflict, "in_debt",
                  Text("server.commanders.inDebt", {{"debt", debt}}));
}

void require_balance(Db& db, const Owner& owner, const Item& item) {
  const int held = store::balance_of(db, owner, item);
  if (held >= item.amount) return;
  if (item.kind != ItemKind::card) refuse_too_little_gold(item.amount, held, true);
  throw Refusal(
      HttpStatus::conflict, "not_enough_cards",
      Text("server.commanders.notEnoughCards", {{"card", Text(cards::name_key_of(item.id))},
                                                {"held", held},
                                                {"source", name_in(source_names, item.source)}}));
}

}  // namespace hexmarch::server
