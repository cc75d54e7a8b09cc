#include "ui/play/flights.hpp"

#include "art/chips.hpp"
#include "ui/panels/bet_spot.hpp"
#include "ui/play/seats.hpp"

namespace baccarat::ui {
namespace {

constexpr float flight_seconds = 0.42F;
constexpr float cash_rest = 2.2F;  // in flights: how long cash lies on the layout

Point spot_of(const FeltLayout& layout, Bet bet) {
  return layout.spots[bet].h > 0 ? stack_place(layout.spots[bet]) : layout.side_bets_button.centre();
}

}  // namespace

void Flights::follow_bets(const Stakes& bets, const FeltLayout& layout) {
  for (const Bet bet : all_bets) {
    const Money added = bets[bet] - bets_[bet];
    if (added > Money{}) flights_.push_back({added, layout.tray.centre(), spot_of(layout, bet), 0, bet});
    if (added < Money{}) flights_.push_back({-added, spot_of(layout, bet), layout.tray.centre()});
  }
}

void Flights::launch(std::span<const Event> events, const View& view, const FeltLayout& layout) {
  const Point house = layout.call.centre();
  const Point rack = layout.tray.centre();
  bool bets_changed = false;
  for (const Event& event : events) {
    const bool is_home = event.seat == home_seat;
    bets_changed = bets_changed || (is_home && event.what == Happening::bets_changed);
    if (is_home && event.what == Happening::chips_bought) {
      flights_.push_back({event.amount, rack, layout.hands.centre(), 0, {}, true});
      flights_.push_back({event.amount, house, rack, -cash_rest});
    }
    if (event.what == Happening::commission_collected && layout.seats.h > 0) {
      flights_.push_back({event.amount, seat_place(layout.seats, event.seat).centre(), house, -3});
    }
    if (event.what != Happening::bet_settled || event.settlement.verdict == Verdict::push) continue;
    const Point spot =
        is_home ? spot_of(layout, event.settlement.bet) : seat_place(layout.seats, event.seat).centre();
    // Losing bets go first.
    if (event.settlement.verdict == Verdict::lose) {
      flights_.push_back({event.settlement.stake, spot, house, -0.3F});
    } else {
      flights_.push_back({event.settlement.net, house, spot, -1.3F});
    }
  }
  if (bets_changed) follow_bets(view.seat(home_seat).bets, layout);
  bets_ = view.seat(home_seat).bets;
}

void Flights::draw(Ui& ui) {
  const auto end_of = [](const Flight& flight) { return flight.is_cash ? cash_rest + 0.5F : 1.0F; };
  for (Flight& flight : flights_) {
    ui.approach(flight.progress, end_of(flight), flight.lands_on ? flight_seconds / 2 : flight_seconds);
    if (flight.progress == end_of(flight)) ui.wake_in(0);
    if (flight.progress <= 0 || flight.progress == end_of(flight)) continue;
    const Point place = mix(flight.from, flight.to, ease_out(flight.progress));
    const auto since = ui.paint.start();
    if (flight.is_cash) {
      draw_banknote(ui.paint, flight.amount, Rect::around(place, 132, 60));
      ui.paint.transform(since, place, -0.08F);
    } else {
      draw_stack(ui.paint, flight.amount, place, 18);
    }
    if (!flight.lands_on) ui.paint.fade(since, (end_of(flight) - flight.progress) * 4);
  }
  std::erase_if(flights_, [&](const Flight& flight) { return flight.progress == end_of(flight); });
}

Money Flights::bound_for(Bet bet) const {
  Money amount;
  for (const Flight& flight : flights_) amount += flight.lands_on == bet ? flight.amount : Money{};
  return amount;
}

}  // namespace baccarat::ui
