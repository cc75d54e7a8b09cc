#include "timeline/timeline.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "timeline/packed_round.hpp"

namespace baccarat::history {

void Timeline::take(const JobMessage& message) {
  if (!message.bulk.empty()) {
    Piece& piece = pieces_.emplace_back(Piece{rounds_, std::string(message.bulk)});
    for (std::size_t at = 0; at < message.bulk.size(); at += packed_size(message.bulk.substr(at)))
      piece.starts.push_back(static_cast<std::uint32_t>(at));
    piece.starts.shrink_to_fit();
    rounds_ += static_cast<int>(piece.starts.size());
  }
  TimelinePiece piece = read_piece(message.json);
  for (ListedProblem& problem : piece.problems) problems_.push_back(std::move(problem));
  if (!piece.report) return;
  if (!piece.report->failure.empty()) *this = {};
  report_ = std::move(*piece.report);
  // A problem that comes after the last round, as a cut-off does, is shown with that round.
  for (int i = first_problem_from(rounds_); i < problems(); ++i) problems_[i].round = rounds_;
}

void Timeline::fail(std::string cause) {
  *this = {};
  report_.failure = std::move(cause);
}

std::string_view Timeline::packed(int index) const {
  const Piece& piece = *std::prev(std::ranges::upper_bound(pieces_, index, {}, &Piece::first_round));
  return std::string_view(piece.bytes).substr(piece.starts[index - piece.first_round]);
}

LoggedRound Timeline::round(int index) const {
  LoggedRound round = unpack_round(packed(index));
  round.number = index + 1;
  if (round.at_table) round.at_table->played.number = round.number;
  return round;
}

int Timeline::first_of_shoe(int index) const { return index - unpack_place(packed(index)); }

int Timeline::first_problem_from(int round) const {
  const auto found = std::ranges::lower_bound(problems_, round, {}, &ListedProblem::round);
  return static_cast<int>(found - problems_.begin());
}

}  // namespace baccarat::history
