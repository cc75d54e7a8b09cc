#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/cells/cell_text.hpp"
#include "import/cells/words.hpp"

// Results one after another: "bppbt", "b, p, p", "庄闲闲". All text here has been through fold().
namespace baccarat::history {

// A larger number beside a result is a tally.
inline constexpr int longest_streak = 15;

struct RunEntry {
  std::optional<Winner> winner;  // none for a slip, such as the x of "bpxpb"
  std::string_view text;
};

enum class Spelling : std::uint8_t {
  plain,
  streaks,   // "2p b 4p", or "p2 b1 p4"
  numbered,  // "1p 2b 3b"
  totals,    // "b7 p9 b6"
  list,      // "b then p then p", or "hand 1: b, hand 2: p, hand 3: p"
};

// "shoe 2: b p p (late) b new dealer". Its parts point into the text.
struct Run {
  std::string_view label;
  std::vector<RunEntry> results;
  std::vector<std::string_view> notes;  // in brackets among the results
  std::string_view rest;
  bool is_in_words = false;  // "banker", and not "b"
  Spelling spelling = Spelling::plain;

  bool is_bare() const { return label.empty() && notes.empty() && rest.empty(); }
  // "B new dealer" is, and "Banker lost", "Banker 100" and "Banker is hot" are not.
  bool is_one_result() const;
};

// The first run in the text. It has no results if there is none. A short line may be spelt as those above.
Run read_run(std::string_view text, const Codes& codes = {}, Spelling above = Spelling::plain);

// "twice", "3 in a row" or "x3", so that one name is more than one round.
bool says_how_often(std::span<const Word> words);

// More than one round or a remark would: "first banker, then player, and player again".
bool names_many_results(std::string_view text);

// "x", "?" or "bnaker": what a slip of the finger makes of a result.
bool resembles_result(std::string_view word);

}  // namespace baccarat::history
