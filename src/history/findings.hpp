#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "record/noted_round.hpp"
#include "record/replayer.hpp"

namespace baccarat::history {

struct Flaw {
  Fault fault = Fault::unreadable;
  std::string message;
};

// A round while it is being read, and what could not be taken into it.
struct Draft {
  NotedRound noted;
  std::vector<Flaw> flaws;

  // `written` is the file's own text, for the message if these make no hand.
  void set_hand(Side side, std::span<const Card> cards, std::string_view written);
  void set_dealt(std::span<const Card> cards, std::string_view written);

  // After the hand, so that its sum before the tens are dropped counts as right too.
  void set_total(Side side, int total);
  void set_result(const Result& result);

  bool has(Side side) const { return noted.cards[side].size() > 0 || noted.stated_total[side]; }
};

// Where a reader of any layout reports. Every line that is not empty ends up in one of these.
class Findings {
public:
  virtual ~Findings() = default;
  virtual void round(const Draft& draft, std::int64_t line) = 0;
  virtual void shoe_mark() = 0;
  virtual void unreadable(std::string message, std::int64_t line) = 0;

  // A title, a comment, a row of sums: plainly no round.
  virtual void passed_over(std::int64_t line) = 0;

  void run(std::span<const Result> results, std::int64_t line);
};

}  // namespace baccarat::history
