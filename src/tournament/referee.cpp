#include "tournament/referee.hpp"

#include <utility>

#include "record/replayer.hpp"
#include "text/catalogue.hpp"

namespace baccarat::tournament {
namespace {

// It does no more than this, since what a virtual function calls is in a browser's first download.
struct FirstProblem : ReplayListener {
  void on_problem(const Problem& problem) override {
    if (message.empty()) message = problem.message;
  }

  std::string message;
};

}  // namespace

std::optional<Error> Referee::take_comment(std::string_view text) {
  const auto words = text.starts_with(':') ? split_words(text.substr(1)) : std::vector<std::string_view>{};
  if (words.size() == 1 && equals_ignoring_case(words[0], secret_note)) is_secret_next_ = true;
  if (words.size() != 2 || !equals_ignoring_case(words[0], tournament_note) || tournament_)
    return std::nullopt;
  awaits_seed_ = parse_int(words[1], 1, tournament_version).has_value();
  if (!awaits_seed_) return Error{tr("heat.newer", cited(words[1]), tournament_version)};
  return std::nullopt;
}

std::optional<Error> Referee::take_command(const Command& command, const Table& table) {
  if (awaits_seed_ && command.verb == Verb::shuffle && command.seed) {
    awaits_seed_ = false;
    tournament_.emplace(*command.seed);
  }
  std::optional<Error> objection;
  if (tournament_) objection = follow(command, table.view());
  if (awaits_seed_ && command.verb == Verb::deal) objection = Error{describe({Objection::needs_seed})};
  if (objection) *this = {};
  return objection;
}

// The house's own commands need no checking: any that matters changes a round's cards or money.
std::optional<Error> Referee::follow(const Command& command, const View& view) {
  Tournament& own = *tournament_;
  if (command.verb == Verb::bet) {
    const auto on = result_backed_by(command.bet);
    if (!on) return Error{describe({Objection::not_offered, command.bet})};
    return own.bet(command.seat, {*on, command.amount, std::exchange(is_secret_next_, false)});
  }
  if (command.verb == Verb::deal) return own.deal();
  if (command.verb == Verb::shuffle && own.heat().is_done()) return own.go_on();
  if (!own.is_dealing()) return std::nullopt;
  const int steps = command.verb == Verb::next ? command.steps : 0;
  for (int step = 0; step < steps && own.is_dealing(); ++step) own.next();
  if (view.dealing && own.is_dealing()) return std::nullopt;
  own.finish();
  if (!view.dealing && own.played().back().played == played_round(view)) return std::nullopt;
  return Error{tr("heat.other-round")};
}

Parsed<Tournament> read_tournament(std::string_view record) {
  Replayer replayer;
  FirstProblem problem;
  Referee referee;
  const auto failure = [&](const std::string& cause) {
    return Error{tr("save.fault-at-line", replayer.lines_read(), cause)};
  };
  for (const std::string_view line : split(record, '\n')) {
    const bool was_dealing = replayer.table().view().dealing;
    replayer.feed(std::string(line) + "\n", problem);
    if (const auto& cause = replayer.unreadable()) return Error{*cause};
    if (!problem.message.empty()) return failure(problem.message);
    std::optional<Error> objection;
    if (line.starts_with('#')) {
      objection = referee.take_comment(line.substr(1));
    } else if (const auto command = parse_command(line.substr(0, line.find('#')))) {
      objection = referee.take_command(*command, replayer.table());
    } else if (was_dealing && !replayer.table().view().dealing) {
      objection = referee.take_command({.verb = Verb::finish}, replayer.table());
    }
    if (objection) return failure(objection->message);
  }
  replayer.finish(problem);
  if (const auto& cause = replayer.unreadable()) return Error{*cause};
  if (!problem.message.empty()) return Error{problem.message};
  if (!referee.tournament()) return Error{tr("heat.no-tournament")};
  return *referee.tournament();
}

}  // namespace baccarat::tournament
