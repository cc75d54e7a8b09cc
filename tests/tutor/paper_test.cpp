#include <set>

#include "fixtures.hpp"
#include "rules/pays.hpp"
#include "text/strings.hpp"
#include "tutor/chips_drill.hpp"
#include "tutor/exam/hand_in.hpp"

namespace baccarat {
namespace {

Paper paper_of(std::string_view test, std::uint64_t seed = 7, const Rules& rules = {}) {
  const auto paper = parse_paper(test, rules, seed);
  REQUIRE_MESSAGE(static_cast<bool>(paper), paper.error().message);
  return *paper;
}

// All that decides a mark: the cards, the stakes, and the choices in their order.
std::string questions_text(const Paper& paper) {
  std::string text = "paper " + test_text(paper) + " rules=" + rules_text(paper.terms.rules) + "\n";
  for (const Step& step : questions_of(paper)) {
    for (const Side side : both_sides) text += to_text(step.scene.hands()[side].shown().cards()) + " / ";
    for (const Bet bet : all_bets) {
      if (step.scene.bets[bet]) text += std::string(name(bet)) + " " + to_text(step.scene.bets[bet]) + " / ";
    }
    for (const LaidBet& laid : step.scene.layout) text += value_of(laid) + " " + to_text(laid.stake) + " / ";
    std::string choices;
    for (int index = 0; const Choice& choice : step.choices)
      append_part(choices, (index++ == step.answer ? "*" : "") + choice.value, ",");
    text += choices + "\n";
  }
  return text;
}

TEST_CASE("a paper on all bets is not changed by the bets that came later") {
  CHECK(std::ranges::count(parse_paper("bets=all", {}, 1)->terms.offered.values, true) == 29);
}

TEST_CASE("the papers of version 1 never change") {
  const Rules house = *with_pays({.set = RuleSet::half_on_six}, "banker-six=12,23");
  CHECK(questions_text(paper_of("drills=total,draw,winner,pay,dealer,typed,mistake questions=126")) +
            questions_text(paper_of("drills=draw,pay,typed,mistake rows=3-6 stakes=25-5000 questions=100 "
                                    "bets=suited-pair,player-margin,big,tiered-pair",
                                    8, house)) ==
        source_file("tests/tutor/samples/paper-v1.txt"));
}

TEST_CASE("nor do those with a step, or with chips") {
  CHECK(questions_text(paper_of("drills=pay,typed,chips questions=45")) +
            questions_text(paper_of("drills=typed,chips stakes=30-4000 step=25 questions=16")) ==
        source_file("tests/tutor/samples/paper-v1-steps.txt"));
}

TEST_CASE("a paper with a step asks about the bets that it names, and about its rule set's own case") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    std::set<Bet> asked;
    for (const Step& step :
         questions_of(paper_of("bets=Dragon 7, Panda 8 step=round", seed, {.set = RuleSet::push_on_seven}))) {
      for (const Bet bet : all_bets) {
        const Verdict verdict = settle(bet, Money::whole(1), step.scene.round, step.scene.rules).verdict;
        const bool is_particular =
            is_side_bet(bet) ? verdict == Verdict::win
                             : verdict == Verdict::push && winner_of(step.scene.round) == Winner::banker;
        if (step.scene.bets[bet] && is_particular) asked.insert(bet);
      }
    }
    CHECK(asked == std::set{Bet::banker, Bet::three_card_seven, Bet::three_card_eight});
  }
}

TEST_CASE("a step makes every stake its multiple, within the range") {
  for (const Step& step :
       questions_of(paper_of("drills=pay,typed,chips stakes=30-480 step=50 questions=30"))) {
    const Money stake = step.has_layout() ? step.scene.layout.back().stake : total(step.scene.bets);
    CHECK((stake.cents % 5000 == 0 && stake >= Money::whole(50) && stake <= Money::whole(450)));
  }
  CHECK(total(questions_of(paper_of("drills=typed stakes=33 step=round")).at(0).scene.bets) ==
        Money::whole(33));
  CHECK(test_text(paper_of("drills=chips")) == "drills=chips step=round questions=20 minutes=10 pass=80");
  CHECK((paper_of(test_text(paper_of("step=25"))) == paper_of("step=25")));
}

TEST_CASE("a paper keeps to its drills, rows and stakes, and repeats no cell before it must") {
  std::set<int> cells;
  const auto questions = questions_of(paper_of("drills=draw,typed rows=3,6 stakes=1001-1004 questions=44"));
  REQUIRE(questions.size() == 44);
  for (const Step& step : questions) {
    if (step.cell) {
      CHECK((step.cell->banker_total == 3 || step.cell->banker_total == 6));
      cells.insert(cell_number(*step.cell));
    } else {
      CHECK(step.is_typed);
      CHECK(total(step.scene.bets) >= Money::whole(1001));
      CHECK(total(step.scene.bets) <= Money::whole(1004));
    }
  }
  CHECK(cells.size() == 22);
  CHECK((questions_of(paper_of("", 1)) != questions_of(paper_of("", 2))));
}

TEST_CASE("a test is read as people write it") {
  CHECK(test_text(paper_of("")) == "drills=total,draw,winner,pay questions=20 minutes=10 pass=80");
  const Paper paper = paper_of(" PASS=75%  Drills = Pay, draw\nrows=5-6, 3 stakes=100 bets=none minutes=0");
  CHECK(test_text(paper) ==
        "drills=draw,pay rows=3,5,6 stakes=100-100 bets=none questions=20 minutes=0 pass=75");
  CHECK((paper_of(test_text(paper)) == paper));
  CHECK(paper.is_passed_by(15));
  CHECK_FALSE(paper.is_passed_by(14));
}

TEST_CASE("a bad test names its part") {
  for (const std::string part :
       {"drills=sums", "drills=", "rows=8", "rows=6-3", "stakes=50-5", "stakes=0-5", "bets=dragon",
        "questions=0", "questions=201", "minutes=1.5", "pass=101", "step=0", "step=odd",
        "step=50 stakes=5-45", "stakes=5-30000 drills=chips"}) {
    CAPTURE(part);
    CHECK(parse_paper(part, {}, 1)
              .error()
              .message.starts_with("In \"" + part.substr(0, part.find('=')) + "\": "));
  }
  CHECK(parse_paper("time=5", {}, 1).error().message.starts_with("\"time=5\" is not a part of a test."));
  CHECK(parse_paper("pass=1 pass=2", {}, 1).error().message == "\"pass\" is given twice.");
}

HandIn sample_hand_in() {
  return {paper_of("drills=draw,typed rows=3-6 questions=4", 7, *with_pays({}, "banker-six=12,23")),
          "Zoë O’Neil; 李",
          2,
          95,
          {{1}, {{}, Money{130'625}}, {}, {{}, Money{500}}}};
}

void check_reads_as_sample(const std::string& text) {
  CAPTURE(text);
  const auto found = find_hand_ins(text);
  REQUIRE(found.size() == 1);
  REQUIRE_MESSAGE(static_cast<bool>(found[0].hand_in), found[0].hand_in.error().message);
  CHECK((*found[0].hand_in == sample_hand_in()));
}

TEST_CASE("the frozen hand-in of version 1 reads as it always has, and is written the same") {
  const std::string text = source_file("tests/tutor/samples/answers-v1.txt");
  check_reads_as_sample(text);
  CHECK(to_text(sample_hand_in()) + "\n" == text);
}

TEST_CASE("a hand-in survives wrapping, quoting and the words around it") {
  const std::string code = to_text(sample_hand_in());
  for (const std::string line_end : {"\n", "\r\n> > ", "=\n", "=20\n", "\u00A0\u200B"}) {
    for (const std::size_t width : {1, 7, 72}) {
      std::string text = "See natural-nine-answers.txt, or this: “N";
      for (std::size_t at = 1; at < code.size(); at += width) text += code.substr(at, width) + line_end;
      check_reads_as_sample(text + "”\nSent from my phone");
    }
  }
}

TEST_CASE("a hand-in that is changed, cut short or newer is refused at its line, and the next is read") {
  const std::string code = to_text(sample_hand_in());
  for (std::size_t at = code.find("paper"); at < code.size(); ++at) {
    if (code[at] == ' ') continue;
    std::string changed = code;
    changed[at] = code[at] == '1' ? '2' : '1';
    CHECK_FALSE(static_cast<bool>(find_hand_ins(changed).at(0).hand_in));
  }
  const auto found = find_hand_ins("\n" + code.substr(0, 90) + "\nnatural-nine-answers 2; new\n\n" + code);
  REQUIRE(found.size() == 3);
  CHECK(found[0].line == 2);
  CHECK(found[0].hand_in.error().message.starts_with("These answers are cut short."));
  CHECK(found[1].hand_in.error().message.starts_with("These answers are from a newer release."));
  CHECK(found[2].line == 5);
  CHECK(static_cast<bool>(found[2].hand_in));
}

TEST_CASE("an answer that its question never offered is refused") {
  HandIn hand_in = sample_hand_in();
  const auto questions = questions_of(hand_in.paper);
  CHECK_FALSE(check_answers(hand_in, questions).has_value());
  for (const Answer& answer : {Answer{2}, Answer{{}, Money{5}}}) {
    hand_in.answers[2] = answer;
    CHECK(check_answers(hand_in, questions).value_or(Error{}).message ==
          "Answer 3 does not fit its question.");
  }
}

}  // namespace
}  // namespace baccarat
