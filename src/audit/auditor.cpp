#include "audit/auditor.hpp"

#include <utility>

#include "audit/cashier.hpp"
#include "audit/checks.hpp"
#include "text/catalogue.hpp"

namespace baccarat::history {
namespace {

class Auditor final : public FileListener {
public:
  Auditor(const ReadOptions& options, FileListener& listener)
      : options_(options), listener_(listener), cashier_(options.assumed_rules()) {}

  void on_round(const LoggedRound& round) override {
    std::vector<Flaw> flaws = round.flaws;
    if (round.at_table) {
      check_rules(round.at_table->rules.set, flaws);
      // The replayer has dealt it again, and compared every line.
      for (auto* count : {&checked.draws, &checked.totals, &checked.winners}) ++*count;
      if (!round.at_table->played.bets.empty()) ++checked.payouts;
    } else {
      if (round.pays_by) check_rules(round.pays_by->set, flaws);
      check_round(round.noted, flaws, checked);
      if (check_pair_marks(round, flaws)) ++checked.pairs;
      const Cashier::Compared compared = cashier_.check(round, flaws);
      if (compared.amount) ++checked.payouts;
      if (compared.result && !compared.amount) ++checked.bet_results;
      if (compared.commission) ++checked.commissions;
    }
    if (std::exchange(shoe_, round.shoe) != round.shoe && options_.decks > 0)
      copies_.emplace(*options_.decks);
    if (copies_) copies_->count(round.noted.cards, flaws);
    listener_.on_round(round);
    for (Flaw& flaw : flaws)
      listener_.on_problem({round.number, round.line, std::move(flaw.message), false, flaw.fault});
  }

  void on_problem(const Problem& problem) override { listener_.on_problem(problem); }

  Checked checked;

private:
  void check_rules(RuleSet rules, std::vector<Flaw>& flaws) {
    if (std::exchange(rules_, rules) != rules && options_.rules && options_.rules != rules)
      flaws.push_back({Fault::record, tr("check.rules", name(rules), name(*options_.rules))});
  }

  const ReadOptions& options_;
  FileListener& listener_;
  Cashier cashier_;
  std::int64_t shoe_ = 0;
  std::optional<CopyCounter> copies_;
  std::optional<RuleSet> rules_;
};

}  // namespace

Reading check_file(ByteSource bytes, const ReadOptions& options, FileListener& listener) {
  Auditor auditor(options, listener);
  Reading reading = read_rounds(std::move(bytes), options, auditor);
  if (!reading.ledger.dealt_here) reading.ledger.checked = auditor.checked;
  return reading;
}

}  // namespace baccarat::history
