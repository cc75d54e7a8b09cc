#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "import/logged_round.hpp"

namespace baccarat::history {

struct SecondDeal {
  std::int64_t first_round = 0;
  std::int64_t second_round = 0;
};

// Notices, in constant memory, a stretch of rounds that comes again and is too long to do so by chance.
class SecondDeals {
public:
  void add(const LoggedRound& round);
  std::optional<SecondDeal> first() const;

private:
  struct Seen {
    std::uint64_t stretch = 0;
    std::int64_t round = 0;
  };
  std::vector<Seen> seen_;  // by hash. A later stretch takes an earlier one's place.
  Seen latest_;             // not yet among them
  int latest_length_ = 0;
  std::uint64_t stretch_ = 0;
  int length_ = 0;
  bool has_cards_ = false;
  std::optional<SecondDeal> first_;
};

}  // namespace baccarat::history
