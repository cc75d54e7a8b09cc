#include "import/rounds/as_written.hpp"

#include "import/cells/terms.hpp"
#include "import/rounds/row_cells.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

constexpr std::array<std::string_view, RecordNotes::roles> note_roles{
    "player", "banker", "player-total", "banker-total", "player-pair", "banker-pair",
    "winner", "bets",   "stake",        "net",          "returned",    "terms"};

std::string amount_text(std::optional<Money> amount) { return amount ? to_text(*amount) : ""; }

std::string_view within_a_line(std::string_view text) {
  constexpr std::size_t room = max_record_line - 32;
  std::size_t size = 0;
  while (size < text.size() && size < room) size += length_of_character(text.substr(size));
  return text.substr(0, size);
}

}  // namespace

UnreadCells unread_cells(const LoggedRound& round) {
  const Slips& slips = round.slips;
  UnreadCells cells{slips.cards, slips.total, slips.winner};
  if (!slips.dealt.empty()) cells.cards.player = slips.dealt;
  // The first word keeps a winner's name in the rest from being read as the result.
  if (!slips.row.empty()) cells.winner = "unreadable: " + slips.row;
  return cells;
}

std::vector<std::string> names_of_bets(const LoggedRound& round) {
  const auto unknown = split(round.slips.bet_names, ';');
  auto next = unknown.begin();
  std::vector<std::string> names;
  names.reserve(round.bets.size());
  for (const LoggedBet& logged : round.bets)
    names.emplace_back(logged.bet ? name(*logged.bet) : next != unknown.end() ? *next++ : "?");
  return names;
}

std::string_view name(Fate fate) {
  static constexpr std::array<std::string_view, 3> names{"won", "lost", "push"};
  return names[static_cast<std::size_t>(fate)];
}

std::string bets_text(const LoggedRound& round) {
  const auto names = names_of_bets(round);
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const LoggedBet& logged = round.bets[i];
    append_part(text, names[i], "; ");
    if (logged.stake) append_part(text, to_text(*logged.stake));
    // With no stake before it, a bare 0 would be the stake.
    if (logged.net) append_part(text, *logged.net || logged.stake ? to_signed_text(*logged.net) : "+0");
    if (logged.returned) append_part(text, "=" + to_text(*logged.returned));
    if (logged.fate) append_part(text, name(*logged.fate));
  }
  if (!round.slips.bets.empty()) append_part(text, round.slips.bets, "; ");
  return text;
}

std::string record_notes(const LoggedRound& round) {
  const auto [cards, total, winner] = unread_cells(round);
  const auto pair = [&round](Side side) { return round.denies_pair[side] ? "no" : ""; };
  const std::array<std::string, RecordNotes::roles> cells{cards.player,
                                                          cards.banker,
                                                          total.player,
                                                          total.banker,
                                                          pair(Side::player),
                                                          pair(Side::banker),
                                                          winner,
                                                          bets_text(round),
                                                          amount_text(round.together.stake),
                                                          amount_text(round.together.net),
                                                          amount_text(round.together.returned)};
  std::string lines;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty()) continue;
    lines.append("#: ").append(note_roles[i]).append(" ").append(within_a_line(printable(cells[i]))) += '\n';
  }
  return lines;
}

void RecordNotes::take(std::string_view comment) {
  if (!comment.starts_with(':')) return;
  const auto words = split_words(comment.substr(1));
  if (const auto role = words.empty() ? std::nullopt : index_of(words[0], note_roles))
    cells_[*role] = trim(trim(comment.substr(1)).substr(words[0].size()));
}

void RecordNotes::add_to(LoggedRound& round) const {
  const auto& [player, banker, player_total, banker_total, player_pair, banker_pair, winner, bets, stake, net,
               returned, terms] = cells_;
  if (const auto rules = read_terms(terms)) round.pays_by = rules;
  if (!player.empty()) take_hand_text(round, Side::player, player);
  if (!banker.empty()) take_hand_text(round, Side::banker, banker);
  take_total_text(round, Side::player, player_total);
  take_total_text(round, Side::banker, banker_total);
  round.denies_pair = {!player_pair.empty() && !round.noted.stated_pair.player,
                       !banker_pair.empty() && !round.noted.stated_pair.banker};
  take_winner_text(round, winner);
  // As in a table, it is one mistake, however many cells it spoils.
  if (round.noted == NotedRound{} && !round.flaws.empty()) round.flaws.resize(1);
  take_bets_text(round, bets, round.pays_by.value_or(Rules{}).own_bets);
  if (!round.bets.empty())
    take_sums(round,
              {.stake = read_amount(stake), .net = read_amount(net), .returned = read_amount(returned)});
  round.limit_bets();
  round.miss_hands();
}

}  // namespace baccarat::history
