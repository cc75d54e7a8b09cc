#include "cli/histories/reading_options.hpp"

#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::cli {

std::vector<Option> with_file_options(std::vector<Option> options) {
  options.insert(options.end(), {{"--columns", "ROLES", tr("cli.columns")},
                                 {"--codes", "CODES", tr("cli.codes")},
                                 {"--encoding", "NAME", tr("cli.encoding")},
                                 {"--sheet", "NAME", tr("cli.sheet")}});
  return options;
}

Option count_decks_option() { return {"--decks", "N", tr("cli.count-decks")}; }
Option expected_rules_option() { return {"--rules", "NAME", tr("cli.expected-rules")}; }

history::ReadOptions read_options(const Arguments& arguments) {
  history::ReadOptions options;
  options.columns = or_fail(
      history::parse_choices(arguments.value("--columns").value_or(""), arguments.own_bets), "--columns");
  options.codes = or_fail(history::parse_codes(arguments.value("--codes").value_or("")), "--codes");
  options.encoding = arguments.value("--encoding").value_or("");
  options.sheet = arguments.value("--sheet").value_or("");
  const Rules rules = arguments.rules(Decks::or_infinite);
  options.own_bets = rules.own_bets;
  if (arguments.has("--decks")) options.decks = rules.decks;
  if (arguments.has("--rules")) options.rules = rules.set;
  options.tie_pays = rules.tie_pays;
  options.commission_basis_points = rules.commission_basis_points;
  options.house_pays = rules.house_pays;
  return options;
}

std::string describe_failure(const Input& input, const history::Reading& reading) {
  std::string text = input.name() + ": " + reading.failure.value_or("");
  if (!reading.question) return text;
  const auto& answers = reading.question->answers;
  if (answers.empty()) return text + " " + tr("cli.use-columns");
  text += "\n" + tr("cli.answers");
  for (const history::Answer& answer : answers) {
    std::string rounds;
    for (const std::string& round : answer.first_rounds) append_part(rounds, round);
    text += "\n  " + as_flags(answer.told) + "\n      " + rounds;
  }
  return text;
}

std::string describe(const Problem& problem) {
  return tr("cli.problem", problem.round, problem.line, printable(problem.message));
}

history::ByteSource bytes_from(Input& input) {
  if (input.known_size() > history::max_file_bytes)
    throw Failure(tr("cli.too-large", input.name(), with_thousands(history::max_file_bytes)));
  return [&input] { return input.next(); };
}

}  // namespace baccarat::cli
