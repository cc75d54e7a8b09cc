#include "import/choice/question.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "import/cells/card_text.hpp"
#include "import/choice/codes.hpp"
#include "import/rounds/faults.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t most_tries = 12;
constexpr std::size_t most_answers = 6;
constexpr std::size_t rounds_shown = 3;

// Something that the user could tell, and the question to which it would be the answer.
struct Proposal {
  std::string question;
  Instructions told;
};

struct Tried {
  std::string question;
  Answer answer;
  std::int64_t facts = 0;
  bool balances = false;
  bool obeys_rules = false;
};

std::string sentence_for(const NotedRound& noted) {
  const auto winner = noted.winner();
  if (!winner) return tr("question.unreadable");
  std::string result = winner == Winner::tie ? tr("question.tie") : tr("question.wins", display(*winner));
  if (!noted.total(Side::player) || !noted.total(Side::banker)) return result;
  const auto hand = [&noted](Side side) {
    return noted.cards[side].size() > 0 ? to_text(noted.cards[side].cards())
                                        : std::to_string(noted.total(side).value_or(0));
  };
  return tr("question.hands", hand(Side::player), hand(Side::banker), result);
}

std::optional<Tried> try_out(Document& document, const Proposal& proposal) {
  const auto options = options_from(proposal.told);
  if (!options) return std::nullopt;
  const Survey survey = document.survey(*options);
  if (survey.proved.size() != 1) return std::nullopt;
  const Trial& trial = survey.parts[survey.proved[0]].trial;
  // A user may insist on a reading full of faults, but we do not suggest one. A sheet speaks for itself.
  const bool is_sound = fits_the_rules(trial.faults, trial.results) && trial.unreadable * 4 <= trial.results;
  if (!is_sound && !(proposal.told.columns.empty() && proposal.told.codes.empty())) return std::nullopt;
  Tried tried{proposal.question,
              {proposal.told},
              trial.facts,
              trial.balances(),
              survey.parts[survey.proved[0]].obeys_rules()};
  for (std::size_t i = 0; i < std::min(trial.rounds.size(), rounds_shown); ++i)
    tried.answer.first_rounds.push_back(sentence_for(trial.rounds[i]));
  return tried;
}

Instructions told_for(const RowSource& source, Instructions told) {
  if (source.shape == Shape::sheet) told.sheet = source.part;
  return told;
}

Instructions with_columns(Instructions told, const std::string& columns) {
  const auto more = parse_choices(columns);
  const auto earlier = parse_choices(told.columns);
  told.columns = columns;
  if (!more || !earlier || more->given.empty()) return told;
  for (const Choice& choice : earlier->given) {
    if (choice.role == Role{} || std::ranges::count(more->given, choice.role, &Choice::role) == 0)
      append_part(told.columns, to_text(choice.role) + "=" + choice.column, ",");
  }
  return told;
}

void propose_readings(const Survey& survey, const Instructions& told, std::vector<Proposal>& proposals) {
  for (const std::size_t i : survey.proved) {
    const Part& part = survey.parts[i];
    if (part.source.shape == Shape::sheet) {
      proposals.push_back({tr("question.sheets"), told_for(part.source, told)});
    } else {
      proposals.push_back({tr("question.lists"), with_columns(told, part.block.layout.choices())});
    }
  }
  for (const Part& part : survey.parts) {
    const auto& doubt = part.block.layout.doubt;
    for (std::size_t i = 0; doubt && survey.proved.empty() && i < doubt->remedies.size(); ++i)
      proposals.push_back({doubt->text, with_columns(told_for(part.source, told), doubt->remedies[i])});
  }
}

// Gives true if the winners are surely in some code.
bool propose_codes(const RowSource& source, const Instructions& told, std::vector<Proposal>& proposals) {
  if (!told.codes.empty()) return false;
  bool are_winners = false;
  for (const Symbols& symbols : symbols_in(KeptRows(source), source.shape)) {
    are_winners =
        are_winners || (symbols.are_surely_winners && (!source.is_json() || source.shape == Shape::arrays));
    std::string listed;
    for (const std::string& symbol : symbols.by_frequency) append_item(listed, cited(symbol));
    for (const std::string& codes : symbols.ways_to_read()) {
      Proposal& proposal =
          proposals.emplace_back(Proposal{tr("question.codes", listed), told_for(source, told)});
      proposal.told.codes = codes;
    }
  }
  return are_winners;
}

void propose_stack(const RowSource& source, const Instructions& told, std::vector<Proposal>& proposals) {
  if (source.shape == Shape::objects) return;
  constexpr std::size_t fewest_cards = 12;
  const KeptRows sample(source);
  std::size_t cards = 0;
  std::size_t others = 0;
  bool has_faces = false;
  for (const Row& row : sample.rows()) {
    // Cards that stand in two hands are no stack.
    if (std::ranges::count_if(row.cells, [](std::string_view cell) { return plain_hand(cell).has_value(); }) >
        1)
      return;
    std::string text = fold(row.text);
    std::ranges::replace(text, ',', ' ');
    for (const std::string_view word : split_words(text)) {
      const auto some = read_cards(word);
      ++(some && some->size() == 1 ? cards : others);
      has_faces = has_faces || (some && !parse_unsigned(word));
    }
  }
  // Numbers alone could be anything.
  if (cards < fewest_cards || others * 10 > cards || !has_faces || !told.columns.empty()) return;
  for (const Arrangement arrangement : {Arrangement::stack, Arrangement::burn_and_stack})
    proposals.push_back(
        {tr("question.stack"), with_columns(told_for(source, told), std::string(name(arrangement)))});
}

std::vector<Tried> try_all(Document& document, std::span<const Proposal> proposals) {
  std::vector<Tried> worked;
  std::vector<Instructions> seen;
  for (const Proposal& proposal : proposals) {
    if (seen.size() == most_tries || worked.size() == most_answers) break;
    if (std::ranges::count(seen, proposal.told) > 0) continue;
    seen.push_back(proposal.told);
    if (auto tried = try_out(document, proposal)) worked.push_back(std::move(*tried));
  }
  std::ranges::stable_sort(worked, std::greater(),
                           [](const Tried& each) { return std::pair(each.balances, each.obeys_rules); });
  return worked;
}

std::vector<Tried> answers_for(Document& document, const Instructions& told, const Survey& survey) {
  std::vector<Proposal> codes;
  bool are_winners = false;
  for (const RowSource& source : survey.sources)
    are_winners = propose_codes(source, told, codes) || are_winners;
  // A line of 0, 1 and 2 would pass for cards too.
  if (auto worked = try_all(document, are_winners ? codes : std::span<Proposal>()); !worked.empty())
    return worked;
  std::vector<Proposal> proposals;
  propose_readings(survey, told, proposals);
  proposals.insert(proposals.end(), codes.begin(), codes.end());
  for (const RowSource& source : survey.sources) {
    if (source.shape != Shape::spaced) propose_stack(source, told, proposals);
  }
  auto worked = try_all(document, proposals);
  // One question is asked at a time.
  std::erase_if(worked, [&, first = worked.empty() ? Tried{} : worked[0]](const Tried& tried) {
    return (tried.answer.told.codes == told.codes) != (first.answer.told.codes == told.codes);
  });
  return worked;
}

std::string describe_found(const Layout& layout) {
  constexpr std::size_t most_shown = 12;
  std::string found;
  for (std::size_t i = 0, shown = 0; i < layout.columns.size() && shown < most_shown; ++i) {
    const Column& column = layout.columns[i];
    if (column.examples.empty()) continue;
    append_part(found,
                column.name.empty()
                    ? tr("layout.found", i + 1, cited(column.examples[0]))
                    : tr("layout.found-named", i + 1, cited(column.examples[0]), cited(layout.path(i))),
                ", ");
    ++shown;
  }
  return found.empty() ? "" : tr("layout.found-all", found);
}

std::string cause_of(const Part* closest) {
  if (closest == nullptr) return tr("history.no-rounds");
  const Layout& layout = closest->block.layout;
  if (layout.failure || layout.doubt) return layout.failure ? *layout.failure : layout.doubt->text;
  const RowsPassedOver& sums = closest->trial.ledger.passed_over[static_cast<std::size_t>(Aside::sums)];
  std::string cause =
      sums.count > 1 && closest->trial.results == 0 ? tr("layout.counts") : tr("history.no-rounds");
  append_part(cause, closest->trial.first_flaw.value_or(""));
  return cause;
}

}  // namespace

void ask(Document& document, const ReadOptions& options, const Survey& survey, Reading& reading) {
  if (survey.failure && std::ranges::none_of(survey.parts, &Part::has_rounds)) {
    reading.failure = survey.failure;
    return;
  }
  // The part whose columns are most worth showing.
  const auto closeness = [](const Part& part) {
    return std::tuple(part.has_rounds(), !part.block.layout.failure, part.trial.facts,
                      part.block.layout.columns.size());
  };
  const Part* const closest =
      survey.parts.empty() ? nullptr : &*std::ranges::max_element(survey.parts, {}, closeness);
  const Layout layout = closest != nullptr ? closest->block.layout : Layout{};
  const bool is_tally = layout.doubt && layout.doubt->remedies.empty();
  const auto answers = is_tally && survey.parts.size() == 1
                           ? std::vector<Tried>{}
                           : answers_for(document, instructions_in(options), survey);
  Question question{!answers.empty()           ? answers[0].question
                    : survey.proved.size() > 1 ? tr("question.readings")
                                               : cause_of(closest)};
  for (const Tried& tried : answers) question.answers.push_back(tried.answer);
  reading.failure = question.text;

  const bool has_columns = layout.columns.size() > 1;
  const bool is_of_columns =
      answers.empty() ||
      (survey.proved.empty() && answers[0].answer.told.columns.find('=') != std::string::npos &&
       answers[0].answer.told.codes == instructions_in(options).codes);
  // Under a question about something else, columns would pass for what is asked.
  if (is_of_columns) {
    reading.ledger.enter(layout);
    reading.columns = layout.option();
  }
  if (has_columns && is_of_columns && !is_tally) append_part(*reading.failure, describe_found(layout));
  if (!answers.empty() || (has_columns && !is_tally)) reading.question = std::move(question);
}

void ask_encoding(const TextSource& text, std::string_view start, const ReadOptions& options,
                  Reading& reading) {
  reading.failure = text.failure();
  reading.question = Question{text.failure().value_or("")};
  for (const std::string& encoding : text.possible_encodings()) {
    Proposal proposal{.told = instructions_in(options)};
    proposal.told.encoding = encoding;
    TextSource again(bytes_of(start), encoding);
    Document document(again);
    if (const auto tried = try_out(document, proposal)) reading.question->answers.push_back(tried->answer);
  }
}

std::optional<std::string> codes_that_fit(Document& document, const ReadOptions& options, const Part& part) {
  const Layout& layout = part.block.layout;
  const auto is_unread_winner = [](const Column& column) {
    return column.role() == Role{} && !column.hint.is_chosen &&
           hint_of(column.name).role.field == Field::winner;
  };
  if (layout.has(Field::winner) || std::ranges::none_of(layout.columns, is_unread_winner))
    return std::nullopt;
  std::vector<Proposal> proposals;
  propose_codes(part.source, instructions_in(options), proposals);
  const auto worked = try_all(document, proposals);
  const bool stands_alone = worked.size() == 1 && worked[0].facts > part.trial.facts;
  return stands_alone ? std::optional(as_flags({.codes = worked[0].answer.told.codes})) : std::nullopt;
}

}  // namespace baccarat::history
