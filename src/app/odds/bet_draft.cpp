#include "app/odds/bet_draft.hpp"

#include <algorithm>

#include "rules/casino_names.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

// The header, a blank line, `bet` and `says` come before it.
constexpr int first_tier_line = 5;

// "Royal suit" is royal-suit. It is never one of our names, so that a changed copy stands beside its
// original.
std::string name_for(const BetDraft& draft, const std::vector<std::string>& taken_keys) {
  constexpr std::size_t longest = 24;
  if (!draft.name.empty()) return draft.name;
  std::string plain = lower_case(draft.title);
  std::ranges::replace_if(
      plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
  std::string name = join(split_words(plain.substr(0, longest)), "-");
  const bool has_letters = name.find_first_not_of("0123456789-") != std::string::npos;
  if (!has_letters) name = "my-bet";
  if (!bets_named(name, OwnBets::none).empty() || name_key(name) == "all" || name_key(name) == "none")
    name = "my-" + name;
  std::string numbered = name;
  for (int number = 2; std::ranges::count(taken_keys, name_key(numbered)) > 0; ++number)
    numbered = name + "-" + std::to_string(number);
  return numbered;
}

std::string tier_text(const DraftLine& line) {
  const auto pay = parse_typed_money(trim(line.pays));
  const std::string verdict = !pay ? "pays " + line.pays : *pay ? "pays " + to_text(*pay) : "pushes";
  return "  " + verdict + " if " + line.condition + (line.label.empty() ? "" : " | " + line.label) + "\n";
}

std::string mistakes_at(const BetFile& file, int first, int last) {
  std::string text;
  for (const Mistake& mistake : file.mistakes) {
    if (mistake.line >= first && mistake.line <= last) append_part(text, mistake.message);
  }
  return text;
}

}  // namespace

BetDraft draft_of(Bet bet, const Rules& rules) {
  const Definition& definition = definition_of(bet, rules.set);
  BetDraft draft{is_own(bet) ? definition.name : "",
                 is_own(bet) ? display(bet) : tr("workshop.copy", display(bet)), definition.says};
  for (const Tier& tier : definition.tiers) {
    const std::string label = label_of(bet, tier);
    draft.lines.push_back({display(to_one(payout(bet, tier, rules).basis_points)), tier.condition,
                           label == tier.condition ? "" : label});
  }
  return draft;
}

std::string file_text(std::span<const BetDraft> drafts) {
  std::string text = std::string(bet_file_header) + "\n";
  std::vector<std::string> keys;
  for (const BetDraft& draft : drafts) keys.push_back(name_key(draft.name));
  for (const BetDraft& draft : drafts) {
    const std::string name = name_for(draft, keys);
    keys.push_back(name_key(name));
    text += "\nbet " + name + " | " + draft.title + "\n" +
            (trim(draft.says).empty() ? "" : "  says " + draft.says) + "\n";
    for (const DraftLine& line : draft.lines) text += tier_text(line);
  }
  return text;
}

std::string note_of(std::span<const BetDraft> drafts) {
  std::string note;
  for (const BetDraft& draft : drafts) {
    note += draft.name + "\n" + draft.title + "\n" + draft.says;
    for (const DraftLine& line : draft.lines)
      note += "\n" + line.pays + "\n" + line.condition + "\n" + line.label;
    note += '\r';
  }
  return note;
}

std::vector<BetDraft> drafts_in_note(std::string_view note) {
  std::vector<BetDraft> drafts;
  for (const std::string_view part : split(note, '\r')) {
    const auto fields = split(part, '\n');
    if (fields.size() % 3 != 0) continue;
    BetDraft& draft =
        drafts.emplace_back(BetDraft{std::string(fields[0]), std::string(fields[1]), std::string(fields[2])});
    for (std::size_t i = 3; i < fields.size(); i += 3)
      draft.lines.push_back({std::string(fields[i]), std::string(fields[i + 1]), std::string(fields[i + 2])});
  }
  return drafts;
}

PricedDraft::PricedDraft(const BetDraft& draft, int decks) : file_(read_bet_file(file_text({&draft, 1}))) {
  if (!file_.mistakes.empty()) return;
  returns_ = returns_of(file_.bets[0], full_shoe(decks));
  file_.mistakes = faults_of(file_.bets[0], *returns_);
}

std::string PricedDraft::about_bet() const { return mistakes_at(file_, 0, first_tier_line - 1); }

std::string PricedDraft::about_line(std::size_t index) const {
  const int line = first_tier_line + static_cast<int>(index);
  return mistakes_at(file_, line, line);
}

}  // namespace baccarat
