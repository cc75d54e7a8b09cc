#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "rules/condition.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr auto whose_names = std::to_array<std::string_view>({"player", "banker", "winner", "loser"});

constexpr auto hand_fact_names = std::to_array<std::string_view>(
    {"total", "start", "cards", "third", "natural", "wins", "pair", "suited", "has"});
constexpr std::array hand_facts{Fact::total, Fact::start, Fact::cards,  Fact::third, Fact::natural,
                                Fact::wins,  Fact::pair,  Fact::suited, Fact::has};

constexpr auto round_fact_names = std::to_array<std::string_view>({"tie", "cards", "lead", "twins"});
constexpr std::array round_facts{Fact::tie, Fact::round_cards, Fact::lead, Fact::twins};

// The first six are in the order of Test::orders, from 1. People type the rest too.
constexpr auto comparison_signs =
    std::to_array<std::string_view>({"<", "=", "<=", ">", "!=", ">=", "==", "<>", "≠", "≤", "≥"});
constexpr std::array comparison_orders{1U, 2U, 3U, 4U, 5U, 6U, 2U, 5U, 5U, 3U, 6U};

constexpr int highest_number = 99;

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::string_view word : split_words(text)) {
    const auto sign_at = [&word](std::size_t at) {
      std::size_t longest = word[at] == '(' || word[at] == ')' ? 1 : 0;
      for (const std::string_view sign : comparison_signs) {
        if (word.substr(at).starts_with(sign)) longest = std::max(longest, sign.size());
      }
      return longest;
    };
    while (!word.empty()) {
      std::size_t length = sign_at(0);
      if (length == 0) {
        while (length < word.size() && sign_at(length) == 0) ++length;
      }
      tokens.push_back(word.substr(0, length));
      word.remove_prefix(length);
    }
  }
  return tokens;
}

// The first mistake is kept, and from then on there are no more tokens.
class ConditionParser {
public:
  ConditionParser(std::string_view text, std::vector<Test>& tests)
      : tokens_(tokens_of(text)), tests_(tests) {}

  Parsed<Condition> parse() {
    Condition condition = list(Condition::Kind::any, 0);
    if (!next().empty()) fail(tr("bet-file.after-test", cited(next())));
    if (!mistake_.empty()) return Error{mistake_};
    return condition;
  }

private:
  std::string_view next() const { return at_ < tokens_.size() ? tokens_[at_] : ""; }

  std::string_view take() {
    const std::string_view token = next();
    if (token.empty()) fail(tr("bet-file.ends-early"));
    ++at_;
    return token;
  }

  bool takes(std::string_view word) {
    const bool is_next = equals_ignoring_case(next(), word);
    if (is_next) ++at_;
    return is_next;
  }

  void fail(std::string message) {
    if (mistake_.empty()) mistake_ = std::move(message);
    tokens_.clear();
  }

  // `and` binds tighter than `or`.
  Condition list(Condition::Kind kind, int depth) {
    const bool is_any = kind == Condition::Kind::any;
    Condition joined{kind};
    do {
      joined.parts.push_back(is_any ? list(Condition::Kind::all, depth) : single(depth));
    } while (takes(is_any ? "or" : "and"));
    return joined.parts.size() == 1 ? std::move(joined.parts[0]) : std::move(joined);
  }

  Condition single(int depth) {
    if (depth > max_nesting) fail(tr("bet-file.too-deep", max_nesting));
    if (takes("not")) {
      Condition negation{Condition::Kind::negation};
      negation.parts.push_back(single(depth + 1));
      return negation;
    }
    if (takes("(")) {
      Condition inside = list(Condition::Kind::any, depth + 1);
      if (!takes(")"))
        fail(next().empty() ? tr("bet-file.open-bracket") : tr("bet-file.after-test", cited(next())));
      return inside;
    }
    if (tests_.size() >= max_tests) fail(tr("bet-file.too-many-tests", max_tests));
    tests_.push_back(test());
    return {Condition::Kind::test, tests_.size() - 1};
  }

  Test test() {
    const std::string_view first = next();
    Test test{operand()};
    const auto sign = index_of(next(), comparison_signs);
    if (is_number(test.left.fact) != sign.has_value())
      fail(tr(sign ? "bet-file.no-number" : "bet-file.needs-comparison", cited(first)));
    if (!sign) return test;
    ++at_;
    test.orders = comparison_orders[*sign];
    const std::string_view second = next();
    test.right = operand();
    if (!is_number(test.right.fact)) fail(tr("bet-file.no-number", cited(second)));
    return test;
  }

  Operand operand() {
    const std::string_view word = take();
    if (const auto number = parse_int(word, 0, highest_number)) return {.number = *number};
    if (const auto fact = index_of(word, round_fact_names)) return {round_facts[*fact]};
    const auto parts = split(word, '.');
    const auto whose = index_of(parts.front(), whose_names);
    const auto fact = index_of(parts.back(), hand_fact_names);
    if (parts.size() != 2 || !whose || !fact) {
      fail(tr("bet-file.no-fact", cited(word), join(whose_names, ", "), join(hand_fact_names, ", "),
              join(round_fact_names, ", ")));
      return {};
    }
    return {hand_facts[*fact], static_cast<Whose>(*whose), hand_facts[*fact] == Fact::has ? rank() : 0};
  }

  int rank() {
    const std::string_view word = take();
    const Card card = parse_card(word).value_or(Card{});
    if (card.rank == Rank::zero || card.suit != Suit::unknown) fail(tr("bet-file.no-rank", cited(word)));
    return static_cast<int>(card.rank);
  }

  std::vector<std::string_view> tokens_;
  std::size_t at_ = 0;
  std::vector<Test>& tests_;
  std::string mistake_;
};

}  // namespace

Parsed<Condition> parse_condition(std::string_view text, std::vector<Test>& tests) {
  return ConditionParser(text, tests).parse();
}

}  // namespace baccarat
