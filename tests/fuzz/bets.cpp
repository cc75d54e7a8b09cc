#include "fuzzing.hpp"
#include "rules/bet_file.hpp"
#include "rules/drawing.hpp"

using namespace baccarat;
using namespace baccarat::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const BetFile file = read_bet_file(text_of(data, size));
  require(!file.bets.empty() || !file.mistakes.empty(), "a file has bets or mistakes");
  for (const Mistake& mistake : file.mistakes) {
    require(mistake.line >= 1, "a mistake has a line");
    require_printable(mistake.message);
  }
  const RoundFacts round = facts_of(outcome_of(*play_round(*parse_cards("KH 2C KH 3D 8D KD"))));
  for (const Definition& bet : file.bets) {
    require_printable(bet.title + bet.says);
    const BetFile again = read_bet_file(std::string(bet_file_header) + "\n" + bet.text);
    require(again.mistakes.empty() && again.bets[0].text == bet.text, "a bet's own text reads back");
    require((bet.tier_for(round) == nullptr) == (again.bets[0].tier_for(round) == nullptr),
            "and settles alike");
  }
  return 0;
}
