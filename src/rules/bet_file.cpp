#include "rules/bet_file.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "rules/casino_names.hpp"
#include "rules/pays.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat {

namespace embedded {
std::string_view shipped_bets();
}

namespace {

constexpr std::size_t longest_name = 32;

// Removes all up to the first `separator`, and returns what was before it.
std::string_view take_before(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text = trim(text.substr(std::min(part.size() + 1, text.size())));
  return trim(part);
}

bool is_bet_name(std::string_view name) {
  return !name.empty() && name.size() <= longest_name &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos &&
         name.find_first_not_of("0123456789-") != std::string_view::npos && name.front() != '-';
}

// "40", "40 to 1" or "40:1".
Parsed<int> parse_listed_pay(std::string_view text) {
  const std::size_t to = std::min(text.find(':'), text.find(" to "));
  const bool is_to_one =
      to != std::string_view::npos && trim(text.substr(to + (text[to] == ':' ? 1 : 4))) == "1";
  return pay_from(parse_money(is_to_one ? trim(text.substr(0, to)) : text), text);
}

class BetReader {
public:
  explicit BetReader(bool is_shipped) : is_shipped_(is_shipped), next_pay_(is_shipped ? 0 : first_own_pay) {}

  BetFile read(std::string_view text) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    while (!text.empty() && file_.is_readable) {
      const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
      ++line_;
      read_line(join(split_words(text.substr(0, end)), " "));
      text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    close_bet();
    if (file_.bets.empty() && file_.mistakes.empty()) file_.mistakes.push_back({1, tr("bet-file.none")});
    return std::move(file_);
  }

private:
  void fail(std::string message) {
    file_.mistakes.push_back({line_, std::move(message)});
    is_sound_ = false;
  }

  void give_up(std::string message) {
    fail(std::move(message));
    file_.is_readable = false;
  }

  void read_line(std::string_view line) {
    if (line.empty() || line.starts_with('#')) return;
    if (printable(line) != line || line.find("\uFFFD") != std::string_view::npos)
      return has_header_ ? fail(tr("bet-file.not-text")) : give_up(tr("bet-file.not-text"));
    std::string_view rest = line;
    const std::string keyword = lower_case(take_before(rest, ' '));
    if (!std::exchange(has_header_, true)) {
      const auto version = keyword == "baccarat-bets" ? parse_unsigned(take_before(rest, '#')) : std::nullopt;
      if (version > 1U) return give_up(tr("bet-file.newer"));
      if (version == 1U) return;
      // With only its first line missing, the rest is worth checking.
      if (keyword != "bet") return give_up(tr("bet-file.no-header", bet_file_header));
      fail(tr("bet-file.no-header", bet_file_header));
    }
    if (keyword == "bet") {
      open_bet(rest);
    } else if (keyword != "says" && keyword != "pays" && keyword != "pushes") {
      fail(tr("bet-file.no-keyword", cited(keyword)));
    } else if (bet_.line == 0) {
      fail(tr("bet-file.no-bet"));
    } else if (keyword == "says") {
      append_part(bet_.says, rest);
      check_length(bet_.says, longest_bet_sentence);
    } else {
      add_tier(rest, keyword == "pays");
    }
    bet_.text.append(keyword == "bet" ? "" : "  ").append(line) += '\n';
  }

  void check_length(std::string_view words, std::size_t most) {
    if (first_characters(words, most) != words) fail(tr("bet-file.too-many-letters", cited(words), most));
  }

  void open_bet(std::string_view rest) {
    close_bet();
    std::string_view head = take_before(rest, '|');
    bet_ = {.name = lower_case(take_before(head, '#')), .title = std::string(rest), .line = line_};
    is_sound_ = true;
    if (bet_.title.empty()) bet_.title = bet_.name;
    check_length(bet_.title, longest_bet_title);
    static constexpr auto taken = std::to_array<std::string_view>({"player", "banker", "tie", "all", "none"});
    const std::string key = name_key(bet_.name);
    if (!is_bet_name(bet_.name)) {
      fail(tr("bet-file.bad-name", cited(bet_.name), longest_name));
    } else if ((!is_shipped_ && index_of(key, taken)) || std::ranges::count(keys_, key) > 0) {
      fail(tr("bet-file.name-taken", cited(bet_.name)));
    }
    keys_.push_back(key);
    if (!is_shipped_ && keys_.size() > max_own_bets)
      give_up(tr("bet-file.too-many", max_own_bets, max_own_tiers));
  }

  void add_tier(std::string_view rest, bool wins) {
    std::string_view before_bar = take_before(rest, '|');
    const std::string text = " " + std::string(take_before(before_bar, '#')) + " ";
    const std::string lowered = lower_case(text);
    const std::size_t at = std::min(lowered.find(" if "), lowered.find(" if("));
    if (at == std::string::npos || (!wins && at > 0)) return fail(tr("bet-file.tier-form"));
    const auto pay = wins ? parse_listed_pay(trim(std::string_view(lowered).substr(0, at))) : 0;
    if (!pay) fail(pay.error().message);
    const std::string_view condition = trim(std::string_view(text).substr(at + 3));
    auto when = parse_condition(condition, bet_.tests);
    if (!when) fail(when.error().message);
    if (!pay || !when) return;
    check_length(rest, longest_bet_title);
    if (bet_.tiers.size() == max_tiers) return fail(tr("bet-file.too-many-lines", max_tiers));
    if (next_pay_ == HousePays{}.size()) return give_up(tr("bet-file.too-many", max_own_bets, max_own_tiers));
    bet_.tiers.push_back({std::move(*when),
                          {wins ? Verdict::win : Verdict::push, *pay},
                          std::string(condition),
                          std::string(rest.empty() && !is_shipped_ ? condition : rest),
                          line_,
                          next_pay_++});
  }

  void close_bet() {
    if (bet_.line == 0 || !is_sound_) return;
    if (std::ranges::none_of(bet_.tiers,
                             [](const Tier& tier) { return tier.listed.verdict == Verdict::win; }))
      return file_.mistakes.push_back({bet_.line, tr("bet-file.never-pays", cited(bet_.name))});
    bet_.classify();
    file_.bets.push_back(std::move(bet_));
  }

  bool is_shipped_;
  std::size_t next_pay_;
  BetFile file_;
  Definition bet_;
  std::vector<std::string> keys_;
  int line_ = 0;
  bool has_header_ = false;
  bool is_sound_ = true;
};

}  // namespace

std::string describe(const Mistake& mistake) { return tr("bet-file.at-line", mistake.line, mistake.message); }

BetFile read_bet_file(std::string_view text) {
  if (text.size() > max_bet_file_bytes)
    return {{}, {{1, tr("bet-file.too-long", Count(max_bet_file_bytes))}}, false};
  return BetReader(false).read(text);
}

const std::vector<Definition>& shipped_definitions() {
  static const BetFile file = BetReader(true).read(embedded::shipped_bets());
  assert(file.mistakes.empty() && file.bets.back().tiers.back().pay_place < first_own_pay);
  return file.bets;
}

}  // namespace baccarat
