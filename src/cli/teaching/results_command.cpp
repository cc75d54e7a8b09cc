#include <ostream>

#include "cli/commands.hpp"
#include "cli/histories/reading_options.hpp"
#include "cli/teaching/class_results.hpp"
#include "import/text/text_source.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::cli {
namespace {

// Room for a term's mail in one file.
constexpr std::size_t max_text_bytes = 32'000'000;

std::string decoded(std::string_view bytes, std::string_view encoding, const Input& input) {
  history::TextSource source(history::bytes_of(bytes), encoding);
  std::string text;
  for (auto piece = source.next(); !piece.empty(); piece = source.next()) text += piece;
  // A hand-in is ASCII, and so the same in each.
  if (const auto possible = source.possible_encodings(); !possible.empty())
    return decoded(bytes, possible[0], input);
  if (const auto& failure = source.failure()) throw Failure(input.name() + ": " + *failure);
  return text;
}

std::string text_of(Input& input) {
  const std::string bytes = history::take_start(bytes_from(input), max_text_bytes + 1);
  if (bytes.size() > max_text_bytes)
    throw Failure(tr("cli.too-large", input.name(), with_thousands(max_text_bytes)));
  return decoded(bytes, "", input);
}

// False if anything in the file could not be marked. One student's bad file must not hold up the others.
bool mark_file(const std::string& path, ClassResults& results, Console& console) {
  try {
    Input input(path, console);
    const auto all = find_hand_ins(text_of(input));
    if (all.empty()) throw Failure(input.name() + ": " + tr("cli.results.none"));
    bool is_whole = true;
    for (const auto& [line, hand_in] : all) {
      const auto error = hand_in ? results.add(*hand_in) : hand_in.error();
      if (!error) continue;
      report_failure(Failure(input.name() + ":" + std::to_string(line) + ": " + error->message), console);
      is_whole = false;
    }
    return is_whole;
  } catch (const Failure& failure) {
    report_failure(failure, console);
    return false;
  }
}

Exit mark(const Arguments& arguments, Console& console) {
  ClassResults results;
  bool is_whole = true;
  for (const std::string& path : arguments.values("FILE"))
    is_whole = mark_file(path, results, console) && is_whole;
  if (results.empty()) throw Failure(tr("cli.results.nothing"));
  const std::string csv = results.csv();
  // Excel reads UTF-8 only after this mark.
  console.out << (is_ascii(csv) ? "" : byte_order_mark) << csv;
  return is_whole ? Exit::fine : Exit::found_problems;
}

}  // namespace

Subcommand results_command() {
  return {"results",
          tr("cli.results.summary"),
          tr("cli.results.footer"),
          {{"FILE", "", tr("cli.results.files"), true}},
          mark};
}

}  // namespace baccarat::cli
