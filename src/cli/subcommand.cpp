#include "cli/subcommand.hpp"

#include <ostream>
#include <utility>

#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

// Only whole groups of three are joined, because "1,5" is one and a half to many.
std::string without_grouping(std::string text) {
  for (std::size_t digits = 3; text.size() > digits + 1; digits += 3) {
    const std::size_t mark = text.size() - digits - 1;
    if (text[mark] != ',' && text[mark] != '_') break;
    text.erase(mark, 1);
  }
  return text;
}

}  // namespace

Exit report_failure(const Failure& failure, Console& console) {
  console.out.flush();
  console.err << "baccarat: ";
  for (const std::string_view line : split(failure.what(), '\n')) console.err << printable(line) << '\n';
  return Exit::unusable;
}

std::optional<std::string> Arguments::value(const std::string& name) const {
  const auto all = values(name);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

std::vector<std::string> Arguments::values(const std::string& name) const {
  const auto found = given_.find(name);
  return found == given_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t lowest,
                                               std::uint64_t highest) const {
  const auto text = value(name);
  if (!text) return std::nullopt;
  const auto parsed = parse_unsigned(without_grouping(*text));
  if (!parsed || *parsed < lowest || *parsed > highest) {
    throw Failure(tr("cli.bad-number", name, cited(*text), with_thousands(lowest), with_thousands(highest)));
  }
  return parsed;
}

Rules Arguments::rules(Decks decks) const {
  Rules rules{.own_bets = own_bets};
  if (const auto text = value("--rules")) rules.set = or_fail(parse_rule_set(*text), "--rules");
  if (const auto text = value("--decks"))
    rules.decks =
        or_fail((decks == Decks::or_infinite ? parse_decks_or_infinite : parse_decks)(*text), "--decks");
  if (const auto text = value("--tie")) rules.tie_pays = or_fail(parse_tie_pays(*text), "--tie");
  if (const auto text = value("--commission")) {
    rules.commission_basis_points = or_fail(parse_commission(*text), "--commission");
  }
  for (const std::string& text : values("--pays")) rules = or_fail(with_pays(rules, text), "--pays");
  return rules;
}

Option json_option() { return {"--json", "", tr("cli.json")}; }
Option rules_option() { return {"--rules", "NAME", tr("cli.rules", join(rule_set_names, ", "))}; }
Option decks_option(Decks decks) {
  return {"--decks", "N", tr(decks == Decks::or_infinite ? "cli.decks-or-infinite" : "cli.decks", max_decks)};
}
Option bets_option() { return {"--bets", "FILE", tr("cli.bets")}; }

std::vector<Option> with_terms(std::vector<Option> options, Option rules, Option decks) {
  options.insert(options.end(), {std::move(rules),
                                 std::move(decks),
                                 {"--tie", "N", tr("cli.tie", highest_tie_pays)},
                                 {"--commission", "PERCENT", tr("cli.commission")},
                                 {"--pays", "BET=PAYS", tr("cli.pays"), true},
                                 bets_option()});
  return options;
}

}  // namespace baccarat::cli
