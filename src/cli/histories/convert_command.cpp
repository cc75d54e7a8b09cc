#include <array>
#include <filesystem>
#include <ostream>

#include "audit/auditor.hpp"
#include "cli/commands.hpp"
#include "cli/histories/reading_options.hpp"
#include "cli/io/output_file.hpp"
#include "cli/io/spool.hpp"
#include "export/exporter.hpp"
#include "text/catalogue.hpp"
#include "text/utf8.hpp"

namespace baccarat::cli {
namespace {

using history::ExportFormat;

struct Target {
  std::string path = "-";
  ExportFormat format = ExportFormat::bacc;
};

Target target_of(const Arguments& arguments) {
  static constexpr std::array<std::string_view, 3> names{"bacc", "csv", "json"};
  if (arguments.has("[OUTPUT]") && arguments.has("--output")) throw Failure(tr("convert.two-outputs"));
  const std::string path = arguments.value("[OUTPUT]").value_or(arguments.value("--output").value_or("-"));
  const std::string ending = path.substr(path.rfind('.') + 1);
  const auto format = index_of(arguments.value("--to").value_or(arguments.json() ? "json" : ending), names);
  if (!format) throw Failure(tr("convert.no-format"));
  std::error_code ignored;
  if (path != "-" && std::filesystem::equivalent(path, arguments.value("FILE").value_or(""), ignored)) {
    throw Failure(tr("convert.same-file", printable(path)));
  }
  return {path, static_cast<ExportFormat>(*format)};
}

// The output is held back until the whole input has been read, so that a failure prints none of it.
class Conversion final : public history::FileListener {
public:
  Conversion(ExportFormat format, const Rules& assumed)
      : format_(format), exporter_(history::Exporter::make(format, assumed)) {}

  void on_round(const history::LoggedRound& round) override {
    exporter_->on_round(round);
    pass_on();
  }

  void on_problem(const Problem& problem) override {
    exporter_->on_problem(problem);
    pass_on();
    problems.write(describe(problem) + "\n");
    has_problems = true;
  }

  void finish(const history::Reading& reading) {
    exporter_->finish(reading);
    pass_on();
    const std::string head = exporter_->head();
    const bool needs_mark = format_ == ExportFormat::csv && !(is_ascii_ && is_ascii(head));
    output.put_first(needs_mark ? std::string(byte_order_mark) + head : head);
  }

  Spool output;
  Spool problems;
  bool has_problems = false;

private:
  void pass_on() {
    const std::string text = exporter_->take();
    is_ascii_ = is_ascii_ && is_ascii(text);
    output.write(text);
  }

  ExportFormat format_;
  bool is_ascii_ = true;  // Excel reads anything more as UTF-8 only after a byte-order mark
  std::unique_ptr<history::Exporter> exporter_;
};

Exit convert(const Arguments& arguments, Console& console) {
  const Target target = target_of(arguments);
  const auto options = read_options(arguments);
  Input input(arguments.value("FILE").value_or(""), console);
  // `convert *.csv` gives a second history as the output, and only this form can come of that.
  if (arguments.has("[OUTPUT]")) confirm_replacing(target.path, console);
  OutputFile output(target.path, console);
  Conversion conversion(target.format, options.assumed_rules());
  // A record holds more than its rounds, so as a record it is its own best copy.
  Spool copy;
  history::ReadOptions copying = options;
  copying.keeps_other_columns = target.format != ExportFormat::bacc;
  if (target.format == ExportFormat::bacc)
    copying.on_record_text = [&copy](std::string_view text) { copy.write(text); };
  const history::Reading reading = history::check_file(bytes_from(input), copying, conversion);
  if (reading.failure) throw Failure(describe_failure(input, reading));
  conversion.finish(reading);
  const bool is_copy = target.format == ExportFormat::bacc && reading.format == history::Format::record;
  (is_copy ? copy : conversion.output).copy_to(output.stream());
  output.commit();

  conversion.problems.copy_to(console.err);
  for (const std::string& note : reading.notes) console.err << note << '\n';
  if (!reading.guesses.empty()) console.err << tr("cli.correct-guess") << '\n';
  if (const auto unused = describe_unused(reading.ledger); !unused.empty() && !copying.keeps_other_columns)
    console.err << tr("convert.left-out", unused) << '\n';
  if (const auto line = reading.ledger.first_bet_in_words; line > 0)
    console.err << tr("ledger.bets-in-words", line) << '\n';
  return conversion.has_problems ? Exit::found_problems : Exit::fine;
}

}  // namespace

Subcommand convert_command() {
  return {"convert", tr("convert.summary"), tr("convert.footer"),
          with_file_options(with_terms({{"FILE", "", tr("convert.file")},
                                        {"[OUTPUT]", "", tr("convert.output")},
                                        {"--to", "FORMAT", tr("convert.to")},
                                        {"--output", "FILE", tr("convert.output-option"), false, "-o"},
                                        {"--json", "", tr("convert.json")}},
                                       expected_rules_option(), count_decks_option())),
          convert};
}

}  // namespace baccarat::cli
