#include "audit/auditor.hpp"
#include "audit/explanation.hpp"
#include "export/exporter.hpp"
#include "fuzzing.hpp"

using namespace baccarat;
using namespace baccarat::fuzzing;
using namespace baccarat::history;

namespace {

struct Conversion : FileListener {
  void on_round(const LoggedRound& round) override {
    require(round.number == ++rounds, "rounds count from 1");
    if (round.noted.has_cards()) explain_as_written(round.noted.cards, cards_used(round.noted.cards));
    exporter->on_round(round);
  }
  void on_problem(const Problem& problem) override {
    require_printable(problem.message);
    exporter->on_problem(problem);
  }

  std::unique_ptr<Exporter> exporter = Exporter::make(ExportFormat::bacc);
  std::int64_t rounds = 0;
};

}  // namespace

// A first line that starts with "--columns " or "--codes " is that option. Whatever is read must survive
// conversion to a record, and each answer to a question must read the file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view text = text_of(data, size);
  Instructions told;
  for (const auto& [flag, value] :
       {std::pair("--columns ", &told.columns), std::pair("--codes ", &told.codes)}) {
    const std::size_t end = text.find('\n');
    if (!text.starts_with(flag) || end == std::string_view::npos) continue;
    *value = text.substr(0, end).substr(std::string_view(flag).size());
    text.remove_prefix(end + 1);
  }
  const auto parsed = options_from(told);
  ReadOptions options = parsed ? *parsed : ReadOptions{};
  options.decks = 1;
  Conversion first;
  const Reading reading = check_file(bytes_of(text), options, first);
  require_printable(reading.failure.value_or("") + describe_columns(reading.ledger) +
                    describe_unused(reading.ledger));
  for (const std::string& note : reading.notes) require_printable(note);
  const Question question = reading.question.value_or(Question{});
  for (const Answer& answer : question.answers) {
    const auto answered = options_from(answer.told);
    Conversion tried;
    require(answered && check_file(bytes_of(text), *answered, tried).rounds > 0, "an answer works");
  }
  if (reading.failure || reading.format == Format::record) return 0;

  first.exporter->finish(reading);
  const std::string record = first.exporter->head() + first.exporter->take();
  Conversion second;
  const Reading again = check_file(bytes_of(record), {}, second);
  require(!again.failure && again.rounds == reading.rounds && again.digest == reading.digest,
          "a converted history has the same rounds");
  return 0;
}
