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

Point spot_of(const FeltLayout& layout, Bet bet) {
  return layout.spots[bet].h > 0 ? stack_place(layout.spots[bet]) : layout.side_bets_button.centre();
}

Point spot_of(const FeltLayout& layout, int seat, Bet bet) {
  if (seat == home_seat) return spot_of(layout, bet);
  return layout.curve ? layout.curve->place(seat, bet) : seat_place(layout.seats, seat).centre();
}

Point box_of(const FeltLayout& layout, int seat) {
  return (layout.curve ? commission_box(layout.seats, seat) : seat_place(layout.seats, seat)).centre();
}

}  // namespace

void Flights::follow_bets(const View& view, const FeltLayout& layout) {
  const Stakes& bets = view.seat(home_seat).bets;
  for (const Bet bet : bets_of(view.settings.rules)) {
    const Money added = bets[bet] - bets_[bet];
    if (added > Money{}) flights_.push_back({added, layout.tray.centre(), spot_of(layout, bet), 0, bet});
    if (added < Money{}) flights_.push_back({-added, spot_of(layout, bet), layout.tray.centre()});
  }
}

void Flights::launch(std::span<const Event> events, const View& view, const FeltLayout& layout) {
  const Point house = layout.call.centre();
  bool bets_changed = false;
  for (const Event& event : events) {
    const bool is_home = event.seat == home_seat;
    bets_changed = bets_changed || (is_home && event.what == Happening::bets_changed);
    if (is_home && event.what == Happening::chips_bought) {
      cash_ = event.amount;
      cash_progress_ = 0;
    }
    // The cards need its place.
    if (event.what == Happening::no_more_bets) cash_ = {};
    if (event.what == Happening::commission_collected && layout.seats.h > 0)
      flights_.push_back({event.amount, box_of(layout, event.seat), house, -3});
    if (event.what != Happening::bet_settled || event.settlement.verdict == Verdict::push) continue;
    const Point spot = spot_of(layout, event.seat, event.settlement.bet);
    if (event.settlement.commission && layout.curve)
      flights_.push_back({event.settlement.commission, house, box_of(layout, event.seat), -2.3F});
    // Losing bets go first.
    if (event.settlement.verdict == Verdict::lose) {
      flights_.push_back({event.settlement.stake, spot, house, -0.3F});
    } else {
      flights_.push_back({event.settlement.net, house, spot, -1.3F});
    }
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
    if (flight.progress <= 0 || flight.progress == 1) continue;
    const auto since = ui.paint.start();
    draw_stack(ui.paint, flight.amount,
               Rect::around(mix(flight.from, flight.to, ease_out(flight.progress)), 32, 36));
    if (!flight.lands_on) ui.paint.fade(since, (1 - flight.progress) * 4);
  }
  std::erase_if(flights_, [](const Flight& flight) { return flight.progress == 1; });
}

Money Flights::bound_for(Bet bet) const {
  Money amount;
  for (const Flight& flight : flights_) amount += flight.lands_on == bet ? flight.amount : Money{};
  return amount;
}

}  // namespace baccarat::ui
