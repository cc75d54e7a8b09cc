// The table's handling of chips.
#include "rules/pays.hpp"
#include "table/table.hpp"

namespace baccarat {
namespace {

constexpr std::size_t undo_depth = 200;

std::optional<Refusal> check_there_is_work(const Command& command, const Seat& seat, bool can_undo) {
  switch (command.verb) {
    case Verb::bet:
      if (command.amount > Money{} && command.amount <= max_amount) return std::nullopt;
      return Refusal{Objection::bad_amount, command.bet, max_table_amount};
    case Verb::undo: return can_undo ? std::nullopt : std::optional(Refusal{Objection::nothing_to_undo});
    case Verb::repeat:
      if (total(seat.last_bets) && seat.last_bets != seat.bets) return std::nullopt;
      return Refusal{Objection::nothing_to_repeat};
    default:
      if (command.verb == Verb::remove ? seat.bets[command.bet] : total(seat.bets)) return std::nullopt;
      return Refusal{Objection::no_bet, command.bet};
  }
}

}  // namespace

Stakes Table::bets_after(const Command& command) const {
  const Seat& seat = view_.seat(command.seat);
  Stakes bets = seat.bets;
  switch (command.verb) {
    case Verb::bet: bets[command.bet] += command.amount; return bets;
    case Verb::remove: bets[command.bet] = {}; return bets;
    case Verb::double_bets:
      for (Money& stake : bets.values) stake += stake;
      return bets;
    case Verb::undo: return earlier_bets_[command.seat - 1].back();
    case Verb::repeat: return seat.last_bets;
    default: return {};
  }
}

std::optional<Refusal> Table::check_bets(const Command& command) const {
  if (view_.dealing) return Refusal{Objection::no_more_bets};
  const Seat& seat = view_.seat(command.seat);
  if (const auto refusal = check_there_is_work(command, seat, !earlier_bets_[command.seat - 1].empty())) {
    return refusal;
  }
  if (!seat.worth()) return Refusal{Objection::no_chips};
  const Stakes bets = bets_after(command);
  for (const Bet bet : bets_of(view_.settings.rules)) {
    if (!bets[bet]) continue;
    if (!view_.settings.offered[bet]) return Refusal{Objection::not_offered, bet};
    const Money most = std::min(view_.settings.maximum,
                                Money{scaled_to_pay(max_table_amount.cents, bet, view_.settings.rules)});
    if (bets[bet] > most) return Refusal{Objection::over_maximum, bet, most};
  }
  const Money extra = total(bets) - total(seat.bets);
  if (extra > seat.chips) return Refusal{Objection::not_enough_chips, command.bet, seat.available()};
  if (extra > seat.available()) return Refusal{Objection::chips_owed, command.bet, seat.owed};
  return std::nullopt;
}

// Checked at the deal, so that a bet can be built up from small chips.
std::optional<Refusal> Table::check_minimums() const {
  for (const Seat& seat : view_.seats) {
    for (const Bet bet : bets_of(view_.settings.rules)) {
      if (seat.bets[bet] && seat.bets[bet] < view_.settings.minimum) {
        return Refusal{Objection::under_minimum, bet, view_.settings.minimum};
      }
    }
  }
  return std::nullopt;
}

void Table::change_bets(const Command& command, Events& events) {
  const Stakes bets = bets_after(command);
  auto& earlier = earlier_bets_[command.seat - 1];
  if (command.verb == Verb::undo) {
    earlier.pop_back();
  } else {
    if (earlier.size() == undo_depth) earlier.erase(earlier.begin());
    earlier.push_back(view_.seat(command.seat).bets);
  }
  move_chips(command.seat, bets, events);
}

void Table::move_chips(int seat, const Stakes& bets, Events& events) {
  Seat& place = view_.seat(seat);
  if (place.bets == bets) return;
  const Money extra = total(bets) - total(place.bets);
  place.chips -= extra;
  place.bets = bets;
  events.push_back({.what = Happening::bets_changed, .seat = seat, .amount = extra});
}

void Table::settle_bets(Events& events) {
  const bool marks_commission = view_.settings.kind == TableKind::big;
  for (Seat& seat : view_.seats) {
    if (!total(seat.bets)) continue;
    for (const Bet bet : bets_of(view_.settings.rules)) {
      if (!seat.bets[bet]) continue;
      const Settlement settlement = settle(bet, seat.bets[bet], round_, view_.settings.rules);
      const Money marked = marks_commission ? settlement.commission : Money{};
      seat.chips += settlement.stake + settlement.net + marked;
      seat.owed += marked;
      seat.settlements.push_back(settlement);
    }
    seat.last_bets = seat.bets;
    seat.bets = {};
  }
  for (const Verdict verdict : {Verdict::lose, Verdict::push, Verdict::win}) {
    for (int seat = 1; seat <= seat_count; ++seat) {
      for (const Settlement& settlement : view_.seat(seat).settlements) {
        if (settlement.verdict != verdict) continue;
        events.push_back({.what = Happening::bet_settled, .seat = seat, .settlement = settlement});
      }
    }
  }
}

void Table::collect_commission(int seat, Events& events) {
  Seat& place = view_.seat(seat);
  if (!place.owed) return;
  events.push_back({.what = Happening::commission_collected, .seat = seat, .amount = place.owed});
  place.chips -= place.owed;
  place.owed = {};
}

void Table::collect_all_commission(Events& events) {
  for (int seat = 1; seat <= seat_count; ++seat) collect_commission(seat, events);
}

void Table::leave(int seat, Events& events) {
  move_chips(seat, {}, events);
  collect_commission(seat, events);
  events.push_back({.what = Happening::seat_left, .seat = seat, .amount = view_.seat(seat).chips});
  view_.seat(seat) = {};
  earlier_bets_[seat - 1].clear();
}

}  // namespace baccarat
