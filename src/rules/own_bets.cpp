#include "rules/own_bets.hpp"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <list>
#include <mutex>

#include "rules/bet_file.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

struct KeptFile {
  OwnBets number = OwnBets::none;
  std::vector<Definition> definitions;
  std::vector<Bet> bets;  // ours that it does not replace, and then its own
};

struct KeptFiles {
  std::mutex mutex;
  std::list<KeptFile> files;  // the latest first
};

KeptFiles& kept_files() {
  static KeptFiles kept;
  return kept;
}

const KeptFile& kept_file(OwnBets own) {
  static const KeptFile none{.bets = {all_bets.begin(), all_bets.end()}};
  if (own == OwnBets::none) return none;
  const std::lock_guard lock(kept_files().mutex);
  const auto found = std::ranges::find(kept_files().files, own, &KeptFile::number);
  assert(found != kept_files().files.end());
  return *found;
}

// FNV-1a, with the lowest byte left for a bet's place.
OwnBets number_for(const std::vector<Definition>& definitions) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const Definition& bet : definitions) {
    for (const char c : bet.text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  }
  return static_cast<OwnBets>(hash << 8U | 1ULL << 63U);
}

// In a word the first two stand for a blank and a line end. The rest would start a comment in a record, or
// part the cells of a table.
constexpr std::string_view word_signs = "_/%#,;|\"";

}  // namespace

Parsed<OwnBets> take_up_bets(std::string_view text) {
  BetFile file = read_bet_file(text);
  std::string mistakes;
  for (const Mistake& mistake : file.mistakes) append_part(mistakes, describe(mistake), "\n");
  if (!mistakes.empty()) return Error{mistakes};

  const OwnBets number = number_for(file.bets);
  const std::lock_guard lock(kept_files().mutex);
  std::list<KeptFile>& files = kept_files().files;
  if (std::ranges::count(files, number, &KeptFile::number) > 0) return number;
  if (files.size() == max_bet_files) return Error{tr("bet-file.too-many-files", Count(max_bet_files))};
  KeptFile& kept = files.emplace_front(KeptFile{number, std::move(file.bets)});
  for (const Bet bet : all_bets) {
    if (std::ranges::count(kept.definitions, name(bet), &Definition::name) == 0) kept.bets.push_back(bet);
  }
  for (std::size_t i = 0; i < kept.definitions.size(); ++i)
    kept.bets.push_back(static_cast<Bet>(static_cast<std::uint64_t>(number) + all_bets.size() + i));
  return number;
}

Rules with_own_bets(Rules rules, OwnBets own) {
  if (own != rules.own_bets) std::fill(rules.house_pays.begin() + first_own_pay, rules.house_pays.end(), 0);
  rules.own_bets = own;
  return rules;
}

OwnBets file_of(Bet bet) { return static_cast<OwnBets>(static_cast<std::uint64_t>(bet) - place_of(bet)); }

std::span<const Bet> bets_of(const Rules& rules) { return kept_file(rules.own_bets).bets; }

std::span<const Bet> bets_in(OwnBets own) {
  const KeptFile& file = kept_file(own);
  return std::span(file.bets).last(file.definitions.size());
}

const Definition& definition_of(Bet bet, RuleSet set) {
  if (is_own(bet)) return kept_file(file_of(bet)).definitions[place_of(bet) - all_bets.size()];
  const std::vector<Definition>& shipped = shipped_definitions();
  if (bet != Bet::banker || set < RuleSet::half_on_six) return shipped[place_of(bet)];
  return shipped[all_bets.size() + (set == RuleSet::half_on_six ? 0 : 1)];
}

std::string to_text(OwnBets own) {
  std::string text = std::string(bet_file_header) + "\n";
  for (const Definition& bet : kept_file(own).definitions) text += "\n" + bet.text;
  return text;
}

std::string to_word(OwnBets own) {
  std::string word;
  for (const Definition& bet : kept_file(own).definitions) {
    for (const std::string_view line : split(trim(bet.text), '\n')) {
      if (!word.empty()) word += '/';
      for (const char c : trim(line)) {
        if (word_signs.find(c) == std::string_view::npos) {
          word += c == ' ' ? '_' : c;
        } else {
          word += {'%', static_cast<char>('0' + c / 16), "0123456789ABCDEF"[c % 16]};
        }
      }
    }
  }
  return word.empty() ? "none" : word;
}

Parsed<OwnBets> own_bets_in_word(std::string_view word) {
  if (equals_ignoring_case(word, "none")) return OwnBets::none;
  std::string text = std::string(bet_file_header) + "\n";
  for (std::size_t i = 0; i < word.size(); ++i) {
    auto c = static_cast<unsigned char>(word[i] == '_' ? ' ' : word[i] == '/' ? '\n' : word[i]);
    if (c == '%' && i + 2 < word.size()) {
      std::from_chars(word.data() + i + 1, word.data() + i + 3, c, 16);
      i += 2;
    }
    text += static_cast<char>(c);
  }
  const auto own = take_up_bets(text);
  // A word is part of one line, and so has one mistake to report.
  return own ? own : Error{std::string(split(own.error().message, '\n').front())};
}

Rules keeping_bets(const Rules& rules, const ByBet<bool>& kept) {
  std::string text;
  for (const Bet bet : bets_in(rules.own_bets)) text += kept[bet] ? definition_of(bet).text : "";
  if (text.empty()) return with_own_bets(rules, OwnBets::none);
  const auto own = take_up_bets(std::string(bet_file_header) + "\n" + text);
  if (!own) return rules;
  Rules fewer = with_own_bets(rules, *own);
  for (const Bet bet : bets_in(*own)) set_pays(fewer, bet, pays_of(*parse_bet(name(bet), rules), rules));
  return fewer;
}

}  // namespace baccarat
