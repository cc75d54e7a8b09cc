#include "cli/reading_options.hpp"

#include "import/limits.hpp"
#include "text/catalogue.hpp"

namespace baccarat::cli {

Option columns_option() { return {"--columns", "ROLES", tr("cli.columns")}; }
Option count_decks_option() { return {"--decks", "N", tr("cli.count-decks")}; }
Option expected_rules_option() { return {"--rules", "NAME", tr("cli.expected-rules")}; }

history::ReadOptions read_options(const Arguments& arguments) {
  history::ReadOptions options;
  options.columns = or_fail(history::parse_choices(arguments.value("--columns").value_or("")), "--columns");
  if (arguments.has("--decks")) options.decks = arguments.rules().decks;
  if (arguments.has("--rules")) options.rules = arguments.rules().set;
  options.tie_pays = arguments.rules().tie_pays;
  options.commission_basis_points = arguments.rules().commission_basis_points;
  return options;
}

std::string describe_failure(const Input& input, const history::Reading& reading) {
  std::string text = input.name() + ": " + reading.failure.value_or("");
  if (!reading.question) return text;
  const auto& answers = reading.question->answers;
  append_part(
      text, tr("cli.use-columns", answers.empty() ? "player=1,banker=2,winner=3" : answers[0].told.columns));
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
