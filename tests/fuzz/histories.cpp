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

// A first line that starts with "--columns " is that option. Whatever is read must survive conversion to a
// record.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::string_view option = "--columns ";
  std::string_view text = text_of(data, size);
  ReadOptions options{.decks = 1};
  if (const std::size_t end = text.find('\n'); text.starts_with(option) && end != std::string_view::npos) {
    if (auto choices = parse_choices(text.substr(option.size(), end - option.size())))
      options.columns = *choices;
    text.remove_prefix(end + 1);
  }
  Conversion first;
  const Reading reading = check_file(bytes_of(text), options, first);
  require_printable(reading.failure.value_or("") + describe_columns(reading.ledger) +
                    describe_unused(reading.ledger));
  for (const std::string& note : reading.notes) require_printable(note);
  if (reading.failure || reading.format == Format::record) return 0;

  first.exporter->finish(reading);
  const std::string record = first.exporter->take();
  Conversion second;
  const Reading again = check_file(bytes_of(record), {}, second);
  require(!again.failure && again.rounds == reading.rounds && again.digest == reading.digest,
          "a converted history has the same rounds");
  return 0;
}
