#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "odds/returns.hpp"

// A bet as a person is typing it, which may be far from a sound one.
namespace baccarat {

struct DraftLine {
  std::string pays;  // 0 for a push
  std::string condition;
  std::string label;

  bool operator==(const DraftLine&) const = default;
};

struct BetDraft {
  std::string name;  // only if it came with one: otherwise it follows the title
  std::string title;
  std::string says;
  std::vector<DraftLine> lines;

  bool operator==(const BetDraft&) const = default;
};

// A copy to change, in the language in use and at the pays of these rules. Ours leave behind their sentence,
// which a change would make untrue.
BetDraft draft_of(Bet bet, const Rules& rules);

// As a file of bets.
std::string file_text(std::span<const BetDraft> drafts);

// Every letter as it was typed, and back.
std::string note_of(std::span<const BetDraft> drafts);
std::vector<BetDraft> drafts_in_note(std::string_view note);

// What a draft comes to.
class PricedDraft {
public:
  PricedDraft(const BetDraft& draft, int decks);
  PricedDraft(const PricedDraft&) = delete;  // `returns_` points into `file_`
  PricedDraft& operator=(const PricedDraft&) = delete;

  // Nothing while it has a mistake.
  const std::optional<Returns>& returns() const { return returns_; }

  // What to say under its title, and under each line.
  std::string about_bet() const;
  std::string about_line(std::size_t index) const;

private:
  BetFile file_;
  std::optional<Returns> returns_;
};

}  // namespace baccarat
