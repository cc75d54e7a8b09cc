#include <algorithm>
#include <limits>
#include <ostream>

#include "audit/auditor.hpp"
#include "cli/commands.hpp"
#include "cli/histories/reading_options.hpp"
#include "cli/histories/replay_report.hpp"
#include "cli/rounds/road_output.hpp"
#include "text/catalogue.hpp"

namespace baccarat::cli {
namespace {

// Adds up every round, and passes on to the report what the options ask for.
class Selection final : public history::FileListener {
public:
  Selection(const Arguments& arguments, const history::ReadOptions& options, ReplayReport& report)
      : report_(report),
        summary_(options),
        only_round_(arguments.number("--round", 1, std::numeric_limits<std::int64_t>::max()).value_or(0)),
        shows_rounds_(!arguments.has("--summary")),
        shows_roads_(arguments.has("--roads")) {}

  void on_round(const history::LoggedRound& round) override {
    summary_.add(round);
    if (only_round_ > 0 && round.number > only_round_) return;
    if (round.shoe != shoe_ || results_.size() == most_results_in_roads) {
      if (only_round_ == 0) give_roads();
      results_.clear();
      shoe_ = round.shoe;
      first_round_ = round.number;
    }
    if (const auto result = shows_roads_ ? round.noted.result() : std::nullopt) results_.push_back(*result);
    if (shows_rounds_ && is_chosen(round.number)) report_.on_round(round);
  }

  void on_problem(const Problem& problem) override {
    summary_.add(problem);
    if (!is_chosen(problem.round)) return;
    ++problems_shown_;
    report_.on_problem(problem);
  }

  Exit finish(const history::Reading& reading, const Input& input, Console& console) {
    if (!reading.failure && only_round_ > reading.rounds)
      throw Failure(tr("replay.no-such-round", input.name(), only_round_, reading.rounds));
    give_roads();
    report_.finish(reading, summary_);
    if (reading.failure) throw Failure(describe_failure(input, reading));
    const std::int64_t problems = summary_.problems();
    if (problems > problems_shown_)
      console.err << "baccarat: " << tr("replay.other-problems", input.name(), problems - problems_shown_)
                  << '\n';
    return problems > 0 ? Exit::found_problems : Exit::fine;
  }

private:
  bool is_chosen(std::int64_t round) const { return only_round_ == 0 || round == only_round_; }

  void give_roads() {
    if (shows_roads_ && !results_.empty()) report_.on_roads(shoe_, first_round_, results_);
  }

  ReplayReport& report_;
  history::Summary summary_;
  std::int64_t only_round_;
  bool shows_rounds_;
  bool shows_roads_;
  std::int64_t problems_shown_ = 0;
  std::int64_t shoe_ = 0;
  std::int64_t first_round_ = 0;
  std::vector<Result> results_;
};

Exit replay_file(const std::string& path, const Arguments& arguments, const history::ReadOptions& options,
                 Console& console) {
  Input input(path, console);
  const auto report = arguments.json() ? json_report(console.out, input.name(), arguments.has("--roads"))
                                       : text_report(console.out, options.assumed_rules(),
                                                     arguments.has("--round") && !arguments.has("--summary"));
  Selection selection(arguments, options, *report);
  const history::Reading reading = history::check_file(bytes_from(input), options, selection);
  // These reports have no summary for a person to find a guess in.
  if (!reading.failure && (arguments.json() || arguments.has("--round"))) {
    for (const std::string& guess : reading.guesses)
      console.err << "baccarat: " << input.name() << ": " << guess << ' ' << tr("cli.correct-guess") << '\n';
  }
  return selection.finish(reading, input, console);
}

Exit replay(const Arguments& arguments, Console& console) {
  const auto options = read_options(arguments);
  const auto paths = arguments.values("FILE");
  Exit worst = Exit::fine;
  for (const std::string& path : paths) {
    if (paths.size() > 1 && !arguments.json())
      console.out << (&path == paths.data() ? "" : "\n") << "==> " << printable(path) << " <==\n";
    try {
      worst = std::max(worst, replay_file(path, arguments, options, console));
    } catch (const Failure& failure) {
      worst = report_failure(failure, console);
    }
  }
  return worst;
}

}  // namespace

Subcommand replay_command() {
  return {"replay", tr("replay.summary"), tr("replay.footer"),
          with_file_options(with_terms({{"FILE", "", tr("replay.file"), true},
                                        {"--round", "N", tr("replay.round")},
                                        {"--summary", "", tr("replay.summary-only")},
                                        {"--roads", "", tr("replay.roads")},
                                        json_option()},
                                       expected_rules_option(), count_decks_option())),
          replay};
}

}  // namespace baccarat::cli
