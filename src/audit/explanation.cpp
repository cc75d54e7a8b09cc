#include "audit/explanation.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::history {

std::vector<WhyStep> explain_as_written(const Round& round, int cards,
                                        std::span<const Settlement> settlements) {
  const auto hands = hands_after(round, cards);
  auto steps = explain_round(hands, cards >= cards_used(round), settlements);
  for (const Side side : both_sides) {
    const auto& decision = hands[side].decision;
    const bool drew = round[side].size() == Hand::max_size;
    if (!decision || decision->draws == drew) continue;
    WhyStep& step = steps[side == Side::player || decision->reason == Reason::natural ? 1 : 2];
    if (decision->reason != Reason::natural || side == Side::player || round.player.size() < Hand::max_size)
      step.detail = explain_verdict(*decision);
    append_part(step.detail, tr(drew ? "record.but-drew" : "record.but-stood", display(side)));
  }
  return steps;
}

}  // namespace baccarat::history
