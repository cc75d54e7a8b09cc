// Shoes as they are typed in a phone's notes, a chat or a log: in lines, with no columns.

#include <algorithm>
#include <array>
#include <random>

#include "rules/drawing.hpp"
#include "table/shoe.hpp"
#include "text/strings.hpp"
#include "typed_files.hpp"

namespace baccarat::history {
namespace {

using Texts = std::vector<std::string>;

// In a phrase, W is the winner, S the side that was backed and $ the stake.
struct Speech {
  std::array<std::string, 3> names;  // by Winner
  std::string round;
  Texts wins, bets, titles, remarks;
};

const std::vector<Speech> speeches{
    {{"Player", "Banker", "Tie"},
     "Hand ",
     {"W", "W", "W wins", "W won", "Result: W", "came W", "W takes it", "winner W"},
     {"bet $ on S, ", "I backed S for $. ", "had $ on S - ", "Bet: S $ | "},
     {"Friday night", "Genting, punto banco table", "My first time playing", "Tuesday shoe (with ties)"},
     {"Good luck all", "P.S. bring my charger", "dinner is at eight", "Show more"}},
    {{"P", "B", "T"},
     "Round ",
     {"W", "W", "result W", "winner: W"},
     {"bet S $, ", "$ on S -> "},
     {"Results", "Table 12", "PUNTO BANCO (8 decks)"},
     {"Good luck all", "new dealer"}},
    {{"jugador", "banca", "empate"},
     "Ronda ",
     {"W", "salió W", "resultado: W"},
     {"aposté $ a S, "},
     {"Punto y banca", "Mis apuestas del sábado"},
     {"hasta mañana"}},
    {{"闲", "庄", "和"},
     "局 ",
     {"W", "开W", "结果：W"},
     {"买S$，", "下注：S $ "},
     {"周六 5号台"},
     {"休息一下"}},
};

class LineTypist {
public:
  LineTypist(std::uint64_t seed, bool has_payouts)
      : random_(seed), speech_(speeches[below(speeches.size())]) {
    Shoe shoe = Shoe::shuffled(max_decks, seed, 1);
    for (std::size_t count = 20 + below(50); count > 0 && !shoe.reached_cut(); --count) {
      Round& round = rounds_.emplace_back();
      while (const auto side = next_to_draw(round)) round[*side].add(shoe.draw());
      file.winners.push_back(winner_of(round));
    }
    if (one_in(2)) file.text = any(speech_.titles) + (one_in(2) ? "\n" : "\n\n");
    if (has_payouts) {
      type_bets();
    } else if (one_in(6)) {
      type_runs();
    } else {
      type_rounds();
    }
    if (one_in(3)) file.text += "\n" + any(speech_.remarks) + "\n";
  }

  TypedFile file;

private:
  std::size_t below(std::size_t count) { return random_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  std::string any(const Texts& choices) { return choices[below(choices.size())]; }
  const std::string& name_of(Winner winner) const { return speech_.names[static_cast<std::size_t>(winner)]; }

  // # is the round's number, and @ its time.
  std::string filled(std::string_view phrase, std::size_t index) {
    const Round& round = rounds_[index];
    const auto [low, high] = std::minmax({round.player.total(), round.banker.total()});
    const std::size_t minute = 19 * 60 + index;
    std::string text;
    for (std::size_t i = 0; i < phrase.size(); ++i) {
      const bool is_alone = i + 1 == phrase.size() || phrase[i + 1] < 'a';
      switch (is_alone ? phrase[i] : ' ') {
        case 'W': text += name_of(winner_of(round)); break;
        case 'S': text += speech_.names[below(2)]; break;
        case '$': text += any({"20", "40", "100"}); break;
        case '#': text += std::to_string(index + 1); break;
        case '@':
          text += std::to_string(minute / 60) + ":" + std::to_string(100 + minute % 60).substr(1);
          break;
        case 'H': text += std::to_string(high); break;
        case 'L': text += std::to_string(low); break;
        case 'X': text += std::to_string(round.player.total()); break;
        case 'Y': text += std::to_string(round.banker.total()); break;
        default: text += phrase[i];
      }
    }
    return text;
  }

  std::string phrase_of_round(bool has_start) {
    const std::string& player = speech_.names[0];
    const std::string& banker = speech_.names[1];
    switch (below(5)) {
      case 0: return any(speech_.wins) + any({" H", " H-L", " H:L", " (H-L)", " H over L"});
      case 1: return any(speech_.bets) + any(speech_.wins);
      case 2:
        return any({player + " X " + banker + " Y", player + " X : Y " + banker,
                    player + ": X, " + banker + ": Y -> W",
                    has_start ? player + " X - " + banker + " Y" : player + "\nX\n" + banker + "\nY\nW"});
      default: return any(speech_.wins);
    }
  }

  void type_rounds() {
    const Texts starts{"",
                       "- ",
                       "#. ",
                       speech_.round + "#: ",
                       "@ ",
                       "@ - ",
                       "[@] Sam: ",
                       "14/03/2026, @ - Paco: ",
                       "2026-03-14 @:07 INFO "};
    const std::size_t start = below(starts.size());
    const std::string phrase = starts[start] + phrase_of_round(start > 0);
    const bool is_newest_first = start > 1 && one_in(4);
    const bool has_remarks = one_in(4);
    for (std::size_t i = 0; i < rounds_.size(); ++i) {
      file.text += filled(phrase, is_newest_first ? rounds_.size() - 1 - i : i) + "\n";
      if (has_remarks && one_in(15)) file.text += any(speech_.remarks) + "\n";
    }
  }

  // In a phrase, ~ is the side that was backed, ^ the stake and = what came of it.
  void type_bets() {
    enum class Gives : std::uint8_t { net, returned, bankroll };
    const auto gives = static_cast<Gives>(below(3));
    const std::string currency = any({"", "$", "£", "€"});
    const std::string bet = any({"bet ^ on ~", "Bet: ~ ^", "^ on ~", "I backed ~ for ^", "bet=~ stake=^"});
    const std::string result = any({"Result: W", "W wins", "winner W H-L", "Player X, Banker Y"});
    const std::string paid =
        any(std::array{Texts{"=", "net =", "P/L: ="}, Texts{"returned =", "Payout: ="},
                       Texts{"Balance: =", "bankroll ="}}[static_cast<std::size_t>(gives)]);
    const std::string gap = any({", ", " | ", "; ", "\n"});
    const std::string start = any({"", "", "Hand #: ", "@ "});
    const bool bet_leads = !one_in(3);
    const std::size_t short_from = one_in(2) ? 5 + below(10) : rounds_.size();
    Money bankroll{1'000'000};
    for (std::size_t i = 0; i < rounds_.size(); ++i) {
      if (i > 0 && one_in(8)) {
        file.text += filled(start + result, i) + "\n";
        continue;
      }
      const auto side = static_cast<Winner>(below(2));
      const Winner winner = file.winners[i];
      const Money stake{2000 * static_cast<std::int64_t>(1 + below(5))};
      Money net = winner == side          ? Money{stake.cents * (side == Winner::banker ? 95 : 100) / 100}
                  : winner == Winner::tie ? Money{}
                                          : -stake;
      if (winner == side && i >= short_from && !file.mistake) {
        net -= Money{300};
        file.mistake = Fault::payout;
        file.mistaken_round = static_cast<std::int64_t>(i) + 1;
      }
      bankroll += net;
      const std::string sign = gives != Gives::net ? "" : net < Money{} ? "-" : "+";
      const Money amount = gives == Gives::net        ? std::max(net, -net)
                           : gives == Gives::returned ? stake + net
                                                      : bankroll;
      std::string placed = bet;
      placed.replace(placed.find('^'), 1, currency + to_text(stake));
      placed.replace(placed.find('~'), 1, name_of(side));
      const std::string told = filled(result, i);
      file.text += filled(start, i) + (bet_leads ? placed + gap + told : told + gap + placed) + gap +
                   std::string(paid).replace(paid.find('='), 1, sign + currency + to_text(amount)) + "\n";
      ++file.bets;
      // The first bankroll has none before it.
      file.with_payouts += gives == Gives::bankroll && i == 0 ? 0 : 1;
    }
  }

  void type_runs() {
    const std::string joiner = any({" then ", ", then ", " and ", "<br>", " / ", " -> ", ".."});
    const std::string start = any({"", "", "[@] Sam: ", "> "});
    const std::size_t width = 4 + below(12);
    for (std::size_t i = 0; i < rounds_.size(); ++i) {
      file.text += filled(i % width == 0 ? (joiner == "<br>" ? "" : start) + "W" : joiner + "W", i);
      if ((i + 1) % width == 0 || i + 1 == rounds_.size()) file.text += "\n";
    }
  }

  std::mt19937_64 random_;
  const Speech& speech_;
  std::vector<Round> rounds_;
};

}  // namespace

TypedFile typed_lines(std::uint64_t seed) { return LineTypist(seed, false).file; }
TypedFile typed_bets(std::uint64_t seed) { return LineTypist(seed, true).file; }

}  // namespace baccarat::history
