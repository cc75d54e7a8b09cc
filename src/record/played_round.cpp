#include "record/played_round.hpp"

#include "text/strings.hpp"

namespace baccarat {

PlayedRound played_round(const View& view) {
  PlayedRound played{
      view.rounds, view.shoe.number, view.finished_round.value_or(Round{}), {}, view.seat(home_seat).worth()};
  for (int seat = 1; seat <= seat_count; ++seat) {
    for (const Settlement& settlement : view.seat(seat).settlements)
      played.bets.push_back({seat, settlement});
  }
  return played;
}

std::vector<std::string> result_lines(const PlayedRound& played) {
  std::string round = "round " + std::to_string(played.number);
  for (const Side side : both_sides) {
    append_part(round, name(side));
    append_part(round, to_text(played.round[side].cards()));
    append_part(round, std::to_string(played.round[side].total()), " = ");
  }
  append_part(round, name(winner_of(played.round)), " winner ");

  std::vector<std::string> lines{round};
  bool home_seat_bet = false;
  for (const auto& [seat, settlement] : played.bets) {
    std::string& line = lines.emplace_back(seat_prefix(seat) + "paid");
    append_part(line, name(settlement.bet));
    append_part(line, to_text(settlement.stake));
    append_part(line, to_signed_text(settlement.net));
    home_seat_bet = home_seat_bet || seat == home_seat;
  }
  if (home_seat_bet) lines.push_back("chips " + to_text(played.chips));
  return lines;
}

void Digest::add_line(std::string_view line) {
  constexpr std::uint64_t prime = 0x100000001B3;
  for (const char c : line) hash_ = (hash_ ^ static_cast<unsigned char>(c)) * prime;
  hash_ = (hash_ ^ '\n') * prime;
}

std::string Digest::text() const {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash_ >> shift & 15U];
  return digits;
}

}  // namespace baccarat
