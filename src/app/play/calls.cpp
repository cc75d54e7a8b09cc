#include "app/play/calls.hpp"

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/explain.hpp"

namespace baccarat {
namespace {

std::string in_words(int total) { return tr(key_of("number.", std::to_string(total))); }

std::string total_call(std::string_view key, Side side, const HandView& hand) {
  return tr(key, display(side), in_words(hand.shown().total()));
}

std::string result_call(const Round& round) {
  const Winner winner = winner_of(round);
  if (winner == Winner::tie) return tr("call.tie", in_words(round.player.total()));
  const Side side = winner == Winner::player ? Side::player : Side::banker;
  return tr(round[side].is_natural() ? "call.wins-natural" : "call.wins", display(side),
            in_words(round[side].total()), in_words(round[other(side)].total()));
}

std::string latest_call(const BySide<HandView>& hands) {
  for (const Side side : {Side::banker, Side::player}) {
    const HandView& hand = hands[side];
    if (!hand.decision) continue;
    if (!hand.decision->draws) return total_call("call.stands", side, hand);
    return total_call(hand.first_face_down() ? "call.draws" : "call.now-has", side, hand);
  }
  std::string call;
  for (const Side side : both_sides) {
    const Hand shown = hands[side].shown();
    if (shown.size() < 2) break;
    append_part(call, total_call(shown.is_natural() ? "call.has-natural" : "call.has", side, hands[side]));
  }
  return call;
}

std::string shoe_call(const View& view) {
  if (view.shoe.finished) return tr("call.shoe-finished");
  return view.shoe.cut_card_out ? tr("call.last-round-next") : "";
}

std::string dealing_tip(const View& view) {
  const auto side = view.hand_to_turn();
  if (side && view.hands[*side].holder == home_seat) return tr("tip.squeeze");
  if (view.hands.player.holder == home_seat && !view.both_hands_dealt()) return tr("tip.player-waits");
  if (view.hands.banker.holder == home_seat && view.hands.player.shown().size() < 2)
    return tr("tip.banker-waits");

  if (view.shoe.cut_card_out) return tr("tip.cut-card");
  return view.hands.player.shown().size() == 0 && total(view.seat(home_seat).bets) ? tr("tip.hands-off") : "";
}

std::string settled_tip(const View& view, Money collected) {
  const bool big = view.settings.kind == TableKind::big;
  const Seat& seat = view.seat(home_seat);
  if (big && view.shoe.finished && view.settings.rules.set == RuleSet::standard)
    return tr(collected ? "tip.yours-collected" : "tip.commission-collected", display(collected));
  std::string tip;
  Money net;
  for (const Settlement& settlement : seat.settlements) {
    net += settlement.net;
    if (settlement.commission)
      tip = tr(big ? "tip.commission-marked" : "tip.commission-taken", display(settlement.commission),
               display(settlement.net));
  }
  if (seat.settlements.size() > 1)
    append_part(tip, net ? tr("tip.all-bets", display_signed(net)) : tr("tip.broke-even"));
  if (!tip.empty()) return tip;
  constexpr std::size_t opening_rounds = 3;
  return big && view.shoe.results.size() <= opening_rounds ? tr("tip.losers-first") : "";
}

}  // namespace

std::string call_for(const BySide<HandView>& hands, bool finished) {
  if (finished) return result_call({hands.player.shown(), hands.banker.shown()});
  std::string call = latest_call(hands);
  for (const Side side : both_sides) {
    const int holder = hands[side].holder;
    if (hands.banker.size < 2 || !hands[side].first_face_down()) continue;
    if (holder != dealer)
      append_part(call,
                  tr(holder == home_seat ? "call.your-cards" : "call.seat-cards", display(side), holder));
    break;
  }
  return call.empty() ? tr("call.no-more-bets") : call;
}

bool shows_results(const View& view) { return view.finished_round && !total(view.seat(home_seat).bets); }

std::string call_for(const View& view) {
  const Seat& seat = view.seat(home_seat);
  if (view.dealing) return call_for(view.hands, false);
  if (shows_results(view)) {
    std::string call = call_for(view.hands, true);
    append_part(call, shoe_call(view));
    return call;
  }
  if (!seat.taken) return tr("call.welcome");
  if (view.shoe.cut_card_out && !view.shoe.finished) return tr("call.last-round");
  return tr(total(seat.bets) ? "call.ready" : "call.place-bets");
}

std::string tip_for(const View& view, Money collected) {
  const Seat& seat = view.seat(home_seat);
  if (view.dealing) return dealing_tip(view);
  if (!seat.taken) return tr("tip.buy");
  if (!seat.worth()) return tr("tip.out-of-chips");
  if (seat.worth() < view.settings.minimum)
    return tr("tip.under-minimum", display(seat.worth()), display(view.settings.minimum));
  if (shows_results(view)) return settled_tip(view, collected);
  if (view.settings.kind == TableKind::big) return tr("tip.largest-bet");
  return view.rounds == 0 && !total(seat.bets) ? tr("tip.first-bet") : "";
}

std::string holder_caption(const View& view, Side side) {
  if (!view.dealing || !view.settings.hands_over_cards()) return {};
  const int holder = view.hands[side].holder;
  const Money held = holder == dealer ? Money{} : view.seat(holder).bets[bet_on(side)];
  int at_least_as_large = 0;
  for (const Seat& seat : view.seats) {
    const Money stake = seat.bets[bet_on(side)];
    at_least_as_large += stake && stake >= held ? 1 : 0;
  }
  if (holder == dealer) return tr(at_least_as_large > 0 ? "holder.passed" : "holder.unbacked");
  const std::string who = holder == home_seat ? tr("seat.you") : tr("seat.number", holder);
  return tr(at_least_as_large > 1 ? "holder.lowest-seat" : "holder.largest", who, display(held));
}

std::string spoken(const Event& event, const View& view) {
  const bool is_home = event.seat == home_seat;
  switch (event.what) {
    case Happening::card_turned: return tr("say.card", display(event.side), spoken(event.card));
    case Happening::card_seen: return is_home ? tr("say.peek", spoken(event.card)) : "";
    case Happening::cut_card_out: return tr("say.cut-card");
    case Happening::hand_given:
      return tr("say.holder", display(event.side), holder_caption(view, event.side));
    case Happening::commission_collected: return is_home ? tr("say.commission", display(event.amount)) : "";
    case Happening::bet_settled:
      return is_home && view.finished_round ? explain_settlement(event.settlement, *view.finished_round) : "";
    case Happening::bets_changed: break;
    default: return {};
  }
  std::string bets;
  for (const Bet bet : bets_of(view.settings.rules)) {
    const Money stake = view.seat(home_seat).bets[bet];
    if (stake) append_part(bets, tr("say.stake", display(stake), display(bet)));
  }
  return !is_home ? "" : bets.empty() ? tr("say.no-bets") : bets;
}

std::string spoken(Side side, const HandView& hand, bool with_total) {
  if (hand.size == 0) return tr("say.empty-hand", display(side));
  std::string cards;
  for (int index = 0; index < hand.size; ++index) {
    const auto& face = hand.faces[index];
    append_item(cards, face ? spoken(*face) : tr("say.face-down"));
  }
  const bool counted = with_total && hand.size >= 2 && !hand.first_face_down();
  return tr(counted ? "say.hand-with-total" : "say.hand", display(side), cards, hand.shown().total());
}

}  // namespace baccarat
