#include "tutor/exam/paper.hpp"

#include <algorithm>
#include <utility>

#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "tutor/chips_drill.hpp"
#include "tutor/figures.hpp"

namespace baccarat {
namespace {

enum class Part : std::uint8_t { drills, rows, stakes, step, bets, questions, minutes, pass };

constexpr auto part_names = std::to_array<std::string_view>(
    {"drills", "rows", "stakes", "step", "bets", "questions", "minutes", "pass"});

// The streams of a seed. A drill with the same seed uses none of them, so it is no rehearsal.
constexpr std::uint64_t first_order_stream = 1000;
constexpr std::uint64_t first_question_stream = 2000;

Parsed<int> parse_number(std::string_view text, int lowest, int highest) {
  if (const auto number = parse_int(text, lowest, highest)) return *number;
  return Error{tr("lesson.number", cited(text), lowest, highest)};
}

// In the order of the menu however they were written, so that one test has one text.
Parsed<std::vector<DrillKind>> parse_drills(std::string_view text) {
  std::array<bool, drill_names.size()> chosen{};
  for (const std::string_view word : split(text, ',')) {
    const auto index = parse_word(word, drill_names);
    if (!index) return index.error();
    chosen[*index] = true;
  }
  std::vector<DrillKind> drills;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (chosen[i]) drills.push_back(static_cast<DrillKind>(i));
  }
  return drills;
}

Parsed<ValueSet> parse_rows(std::string_view text) {
  ValueSet rows;
  for (const std::string_view word : split(text, ',')) {
    const std::size_t dash = word.find('-');
    const auto first = parse_number(word.substr(0, dash), 0, lowest_natural - 1);
    if (!first) return first.error();
    const auto last = dash == std::string_view::npos
                          ? first
                          : parse_number(word.substr(dash + 1), *first, lowest_natural - 1);
    if (!last) return last.error();
    rows.bits |= ValueSet::range(*first, *last).bits;
  }
  return rows;
}

constexpr int most_staked = max_table_amount.cents / 100;
constexpr std::string_view round_step_name = "round";

Parsed<int> parse_step(std::string_view text) {
  if (equals_ignoring_case(text, round_step_name)) return round_stakes;
  if (const auto step = parse_int(text, 1, highest_stake_in_chips)) return *step;
  return Error{tr("paper.bad-step", cited(text), Count(highest_stake_in_chips))};
}

Parsed<StakeRange> parse_stakes(std::string_view text, int most = most_staked) {
  const auto ends = split(text, '-');
  const auto lowest = parse_int(ends.front(), 1, most);
  const auto highest = parse_int(ends.back(), lowest.value_or(1), most);
  if (ends.size() > 2 || !lowest || !highest) return Error{tr("paper.bad-stakes", cited(text), Count(most))};
  return StakeRange{*lowest, *highest};
}

Parsed<ByBet<bool>> parse_bets(std::string_view text, const Rules& rules) {
  auto settings = with_options({.rules = rules}, "side-bets=" + std::string(text));
  if (!settings) return settings.error();
  // A paper keeps its questions, so in version 1 `all` means the bets that there were then.
  for (const Bet bet : all_bets) {
    if (bet > Bet::tie_9 && equals_ignoring_case(text, "all")) settings->offered[bet] = false;
  }
  return settings->offered;
}

std::optional<Error> set_part(Paper& paper, Part part, std::string_view value) {
  switch (part) {
    case Part::drills: return assign(paper.drills, parse_drills(value));
    case Part::rows: return assign(paper.terms.rows, parse_rows(value));
    case Part::stakes: return assign(paper.terms.stakes, parse_stakes(value));
    case Part::step: return assign(paper.terms.step, parse_step(value));
    case Part::bets: return assign(paper.terms.offered, parse_bets(value, paper.terms.rules));
    case Part::questions: return assign(paper.questions, parse_number(value, 1, max_questions));
    case Part::minutes: return assign(paper.minutes, parse_number(value, 0, max_minutes));
    case Part::pass: break;
  }
  if (value.ends_with('%')) value.remove_suffix(1);
  return assign(paper.pass, parse_number(value, 0, 100));
}

// People write "rows = 3, 4" and "bets=Dragon 7".
std::vector<std::string> parts_of(std::string_view test) {
  std::vector<std::string> parts;
  for (const std::string_view word : split_words(test)) {
    const bool goes_on =
        !parts.empty() &&
        (word.starts_with('=') || word.starts_with(',') ||
         (word.find('=') == std::string_view::npos &&
          (parts.back().ends_with(',') || parts.back().ends_with('=') || parts.back().starts_with("bets="))));
    if (!goes_on) parts.emplace_back();
    parts.back() += word;
  }
  return parts;
}

// A whole round would answer its earlier questions with its later ones, so only one of them is asked.
Step one_question(std::vector<Step> steps, Random& random) {
  // Most of a layout's questions are on the order, and most of a test's should be on paying.
  if (steps.front().has_layout() && random.below(3) > 0)
    std::erase_if(steps, [](const Step& step) { return !step.is_typed; });
  return std::move(steps[random.below(static_cast<int>(steps.size()))]);
}

std::string range_text(StakeRange range) {
  return std::to_string(range.lowest) + "-" + std::to_string(range.highest);
}

// What one part asks of another.
Parsed<Paper> with_parts_agreed(Paper paper) {
  DrillTerms& terms = paper.terms;
  const bool has_chips = paper.drills.back() == DrillKind::chips;
  // No paper with this drill is older than steps.
  if (has_chips && terms.step == stakes_of_no_step) terms.step = round_stakes;
  if (!terms.stakes) return paper;
  const std::string range = range_text(*terms.stakes);
  if (const auto payable = parse_stakes(range, highest_stake_in_chips); has_chips && !payable)
    return Error{tr("paper.in-part", "stakes", payable.error().message)};
  if (terms.step > 0 && !has_multiple(*terms.stakes, terms.step))
    return Error{tr("paper.in-part", "step", tr("paper.no-multiple", range, Count(terms.step)))};
  return paper;
}

}  // namespace

Parsed<Paper> parse_paper(std::string_view test, const Rules& rules, std::uint64_t seed) {
  Paper paper{.terms = {.rules = rules, .step = stakes_of_no_step}, .seed = seed};
  std::array<bool, part_names.size()> given{};
  for (const std::string_view part : parts_of(test)) {
    const std::size_t equals = part.find('=');
    const auto index = index_of(part.substr(0, equals), part_names);
    if (!index || equals == std::string_view::npos)
      return Error{tr("paper.bad-part", cited(part), join(part_names, ", "))};
    if (std::exchange(given[*index], true)) return Error{tr("paper.part-twice", part_names[*index])};
    if (const auto error = set_part(paper, static_cast<Part>(*index), part.substr(equals + 1)))
      return Error{tr("paper.in-part", part_names[*index], error->message)};
  }
  return with_parts_agreed(paper);
}

std::string test_text(const Paper& paper) {
  const DrillTerms& terms = paper.terms;
  std::string drills;
  for (const DrillKind kind : paper.drills) append_part(drills, name(kind), ",");
  std::string rows;
  for (int row = 0; row < lowest_natural; ++row) {
    if (terms.rows.contains(row)) append_part(rows, std::to_string(row), ",");
  }
  std::string bets;
  for (const Bet bet : bets_of(terms.rules)) {
    if (is_side_bet(bet) && terms.offered[bet]) append_part(bets, name(bet), ",");
  }
  std::string text = "drills=" + drills;
  if (terms.rows != all_chart_rows) text += " rows=" + rows;
  if (terms.stakes) text += " stakes=" + range_text(*terms.stakes);
  if (terms.step != stakes_of_no_step)
    text +=
        " step=" + (terms.step == round_stakes ? std::string(round_step_name) : std::to_string(terms.step));
  if (terms.offered != DrillTerms().offered) text += " bets=" + (bets.empty() ? "none" : bets);
  return text + " questions=" + std::to_string(paper.questions) +
         " minutes=" + std::to_string(paper.minutes) + " pass=" + std::to_string(paper.pass);
}

std::string rules_text(const Rules& rules) {
  return std::string(name(rules.set)) + " decks=" + std::to_string(rules.decks) +
         " tie=" + std::to_string(rules.tie_pays) + " commission=" + commission_text(rules) +
         pays_options(rules);
}

std::vector<Step> questions_of(const Paper& paper) {
  // The drills take turns, and each asks all of its items before any twice.
  std::vector<std::vector<int>> orders;
  for (const DrillKind kind : paper.drills) {
    std::vector<int>& items = orders.emplace_back(items_on_offer(kind, paper.terms));
    shuffle_in_place(std::span(items), Random(paper.seed, first_order_stream + static_cast<unsigned>(kind)));
    // A paper with no step may be in use, and keeps its questions.
    if (paper.terms.step != stakes_of_no_step)
      std::stable_partition(items.begin(), items.end(),
                            [&](int item) { return is_particular(kind, item, paper.terms); });
  }
  std::vector<Step> questions;
  for (std::size_t number = 0; std::cmp_less(number, paper.questions); ++number) {
    const std::size_t turn = number % orders.size();
    const int item = orders[turn][number / orders.size() % orders[turn].size()];
    Random random(paper.seed, first_question_stream + number);
    questions.push_back(one_question(make_exercise(paper.drills[turn], item, paper.terms, random), random));
  }
  return questions;
}

std::string describe(const Paper& paper) {
  const Rules& rules = paper.terms.rules;
  std::string text = tr("paper.questions", Count(paper.questions));
  append_part(text, paper.minutes > 0 ? tr("paper.minutes", Count(paper.minutes)) : tr("paper.no-limit"));
  append_part(text, tr("paper.pass", as_percent(std::to_string(paper.pass))));
  append_part(text, tr("paper.pays", tr(key_of("banker-pays.", name(rules.set)), commission_percent(rules)),
                       rules.tie_pays));
  return text;
}

bool can_answer(const Answer& answer, const Step& question) {
  if (question.is_typed) return !answer.choice;
  return !answer.amount && std::cmp_less(answer.choice.value_or(0), question.choices.size());
}

std::string value_of(const Answer& answer, const Step& question) {
  if (answer.amount) return to_text(*answer.amount);
  return answer.choice ? question.choices[*answer.choice].value : "";
}

std::string label_of(const Answer& answer, const Step& question) {
  if (answer.amount) return display(*answer.amount);
  return answer.choice ? question.choices[*answer.choice].label : "";
}

bool is_right(const Answer& answer, const Step& question) {
  return value_of(answer, question) == question.choices[question.answer].value;
}

int count_right(std::span<const Answer> answers, std::span<const Step> questions) {
  int right = 0;
  for (std::size_t i = 0; i < answers.size(); ++i) right += is_right(answers[i], questions[i]) ? 1 : 0;
  return right;
}

}  // namespace baccarat
