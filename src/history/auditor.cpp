#include "history/auditor.hpp"

#include <algorithm>
#include <utility>

#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

constexpr std::size_t lines_listed = 20;

}  // namespace

void Auditor::round(const Draft& draft, std::int64_t line) {
  std::vector<Flaw> flaws = draft.flaws;
  for (Flaw& flaw : check_round(draft.noted)) flaws.push_back(std::move(flaw));
  digest_.add_line(digest_line(rounds_ + 1, draft.noted));
  pass_on({.line = line, .noted = draft.noted}, std::move(flaws));
}

void Auditor::played(const PlayedRound& played, const View& view, std::int64_t line) {
  shoe_has_ended_ = played.shoe != shoe_;
  std::vector<Flaw> flaws;
  const RuleSet rules = view.settings.rules.set;
  if (std::exchange(rules_, rules) != rules && options_.rules && options_.rules != rules) {
    flaws.push_back({Fault::record, tr("check.rules", name(rules), name(*options_.rules))});
  }
  shoe_ = played.shoe - (shoe_has_ended_ ? 1 : 0);
  pass_on({.line = line, .noted = {played.round}, .played = &played, .view = &view}, std::move(flaws));
}

void Auditor::pass_on(FileRound round, std::vector<Flaw> flaws) {
  if (std::exchange(shoe_has_ended_, false)) {
    ++shoe_;
    if (options_.decks) copies_.emplace(*options_.decks);
  }
  if (copies_) copies_->count(round.noted.cards, flaws);
  round.number = ++rounds_;
  round.shoe = shoe_;
  listener_.on_round(round);
  for (Flaw& flaw : flaws)
    listener_.on_problem({rounds_, round.line, std::move(flaw.message), false, flaw.fault});
}

void Auditor::unreadable(std::string message, std::int64_t line) {
  const Problem problem{rounds_ + 1, line, std::move(message), false, Fault::unreadable};
  if (rounds_ == 0 && !first_unreadable_) first_unreadable_ = problem;
  listener_.on_problem(problem);
}

void Auditor::passed_over(std::int64_t line) {
  if (!first_passed_over_.empty() && first_passed_over_.back() == line) return;
  ++passed_over_;
  if (first_passed_over_.size() < lines_listed) first_passed_over_.push_back(line);
}

std::optional<std::string> Auditor::describe_passed_over() const {
  if (passed_over_ == 0) return std::nullopt;
  auto sorted = first_passed_over_;
  std::ranges::sort(sorted);
  std::string lines;
  for (const std::int64_t line : sorted) append_part(lines, std::to_string(line), ", ");
  if (passed_over_ > std::ssize(sorted)) lines += ", …";
  return tr(passed_over_ == 1 ? "history.passed-over-one" : "history.passed-over", lines,
            with_thousands(passed_over_));
}

}  // namespace baccarat::history
