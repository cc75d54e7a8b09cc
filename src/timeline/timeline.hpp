#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "import/logged_round.hpp"
#include "timeline/job_messages.hpp"

namespace baccarat::history {

inline constexpr int max_viewer_rounds = 1'000'000;
inline constexpr int max_viewer_problems = 200'000;

// A file as the viewer shows it, in which any round is found at once. Rounds are indexed from 0.
class Timeline {
public:
  // Takes each message of the history job in turn.
  void take(const JobMessage& message);
  void fail(std::string cause);

  const FileReport& report() const { return report_; }

  int rounds() const { return rounds_; }

  // A history's bets are those that could be settled, each with its stake and net.
  LoggedRound round(int index) const;
  int first_of_shoe(int index) const;

  int problems() const { return static_cast<int>(problems_.size()); }
  const ListedProblem& problem(int index) const { return problems_[index]; }

  // The index of the first problem in this round, from 1, or in a later one.
  int first_problem_from(int round) const;

private:
  struct Piece {
    int first_round = 0;
    std::string bytes;
    std::vector<std::uint32_t> starts;
  };

  std::string_view packed(int index) const;

  std::vector<Piece> pieces_;
  int rounds_ = 0;
  std::deque<ListedProblem> problems_;
  FileReport report_;
};

}  // namespace baccarat::history
