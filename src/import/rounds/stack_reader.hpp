#pragma once

#include <cstdint>
#include <vector>

#include "import/rounds/findings.hpp"

namespace baccarat::history {

// Deals cards that are listed as they left the shoe, with nothing to mark the rounds.
class StackReader final : public RoundReader {
public:
  // With a burn, the first card of each shoe says how many more are put aside.
  StackReader(bool has_burn, Findings& output) : RoundReader(output), has_burn_(has_burn) {}

  bool take_if_certain(const Row& row) override {
    take(row);
    return true;
  }
  void take(const Row& row) override;
  void finish() override;

private:
  void deal(Card card, std::int64_t line);

  bool has_burn_;
  bool is_new_shoe_ = true;
  bool is_lost_ = false;  // after a card that cannot be read, nobody knows who got the next
  int left_to_burn_ = 0;
  std::vector<Card> cards_;
  std::int64_t first_line_ = 0;
};

}  // namespace baccarat::history
