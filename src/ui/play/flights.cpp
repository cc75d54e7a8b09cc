#include "ui/play/flights.hpp"

#include "art/chips.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/play/big_table.hpp"
#include "ui/play/cash_change.hpp"
#include "ui/play/seats.hpp"

namespace baccarat::ui {
namespace {

constexpr float flight_seconds = 0.42F;
constexpr float cash_seconds = 3;

// In flights: the dealer lets the result be seen, and then goes from seat to seat.
constexpr float first_sweep = 1.3F;
constexpr float between_bets = 0.3F;

Rect stack_at(Point centre) { return Rect::around(centre, 28, 38); }

SpotPlaces home_places(const FeltLayout& layout, Bet bet) {
  return lay_out_spot(layout.spots[bet].h > 0 ? layout.spots[bet] : layout.side_bets_button);
}

Rect box_of(const FeltLayout& layout, int seat) {
  return stack_at(
      (layout.curve ? commission_box(layout.seats, seat) : seat_place(layout.seats, seat)).centre());
}

}  // namespace

void Flights::follow_bets(const View& view, const FeltLayout& layout) {
  const Stakes& bets = view.seat(home_seat).bets;
  const Rect rack = stack_at(layout.tray.centre());
  for (const Bet bet : bets_of(view.settings.rules)) {
    const Money added = bets[bet] - bets_[bet];
    if (added > Money{}) flights_.push_back({added, rack, home_places(layout, bet).chips, 0, bet});
    if (added < Money{}) flights_.push_back({-added, home_places(layout, bet).chips, rack});
  }
}

void Flights::settle(const Event& event, const FeltLayout& layout, float start) {
  const Settlement& settled = event.settlement;
  const Rect house = stack_at(layout.call.centre());
  const bool is_home = event.seat == home_seat;
  const bool is_lost = settled.verdict == Verdict::lose;
  const SpotPlaces home = home_places(layout, settled.bet);
  const Rect spot = is_home        ? (is_lost ? home.chips : home.paid)
                    : layout.curve ? stack_at(layout.curve->place(event.seat, settled.bet))
                                   : box_of(layout, event.seat);
  const auto settles = is_home ? std::optional(settled.bet) : std::nullopt;
  if (is_lost) return flights_.push_back({settled.stake, spot, house, -start, {}, settles, true});
  // The big table pays in full, and marks the commission.
  const Money marked = layout.seats.h > 0 ? settled.commission : Money{};
  flights_.push_back({settled.net + marked, house, spot, -start - 1, {}, settles});
}

void Flights::launch(std::span<const Event> events, const View& view, const FeltLayout& layout) {
  bool bets_changed = false;
  float start = first_sweep;
  for (const Event& event : events) {
    const bool is_home = event.seat == home_seat;
    const bool is_new_bet = is_home && event.what == Happening::bets_changed;
    bets_changed = bets_changed || is_new_bet;
    if (is_home && event.what == Happening::chips_bought) {
      cash_ = event.amount;
      cash_progress_ = 0;
    }
    // The next round needs their places.
    if (is_new_bet || event.what == Happening::no_more_bets) {
      std::erase_if(flights_, [](const Flight& flight) { return !flight.lands_on; });
      cash_ = {};
    }
    if (event.what == Happening::commission_collected && layout.seats.h > 0)
      flights_.push_back(
          {event.amount, box_of(layout, event.seat), stack_at(layout.call.centre()), -start - 2});
    // The table settles losers first, from the dealer's right.
    if (event.what == Happening::bet_settled && event.settlement.verdict != Verdict::push)
      settle(event, layout, std::exchange(start, start + between_bets));
  }
  if (bets_changed) follow_bets(view, layout);
  bets_ = view.seat(home_seat).bets;
}

void Flights::draw(Ui& ui, const FeltLayout& layout) {
  if (cash_) ui.approach(cash_progress_, 1, cash_seconds);
  if (cash_progress_ == 1) cash_ = {};
  if (cash_)
    draw_cash_change(ui, cash_, layout.hands, layout.tray.centre(), layout.call.centre(), cash_progress_);
  for (Flight& flight : flights_) {
    ui.approach(flight.progress, 1, flight.lands_on ? flight_seconds / 2 : flight_seconds);
    if (flight.progress == 1) ui.wake_in(0);
    if ((flight.progress <= 0 && !flight.is_lost) || flight.progress == 1) continue;
    const auto since = ui.paint.start();
    const float t = ease_out(flight.progress);
    const Rect size = flight.is_lost ? flight.from : flight.to;
    // It leaves room for the tag, as a stack at rest does.
    draw_stack(
        ui.paint, flight.amount,
        Rect::around(mix(flight.from.centre(), flight.to.centre(), t) - Point{0, 6}, size.w, size.h - 12));
    const bool stays = !flight.is_lost && (flight.lands_on || flight.settles);
    if (!stays) ui.paint.fade(since, (1 - flight.progress) * 4);
  }
  std::erase_if(flights_, [](const Flight& flight) { return flight.progress == 1; });
}

Money Flights::bound_for(Bet bet) const {
  Money amount;
  for (const Flight& flight : flights_) amount += flight.lands_on == bet ? flight.amount : Money{};
  return amount;
}

bool Flights::is_settling(Bet bet) const {
  return std::ranges::any_of(flights_, [bet](const Flight& flight) { return flight.settles == bet; });
}

}  // namespace baccarat::ui
