// Someone else's program, written against the installed headers of release 1. It must go on compiling as it
// stands, and printing engine_program.txt. Sentences may be reworded, so it only counts them.

#include <algorithm>
#include <iomanip>
#include <iostream>

#include "odds/composition.hpp"
#include "odds/odds.hpp"
#include "odds/pair_counts.hpp"
#include "odds/round_counts.hpp"
#include "record/claims.hpp"
#include "record/noted_round.hpp"
#include "record/played_round.hpp"
#include "record/recorder.hpp"
#include "record/replayer.hpp"
#include "roads/roads.hpp"
#include "rules/bets.hpp"
#include "rules/card.hpp"
#include "rules/drawing.hpp"
#include "rules/money.hpp"
#include "rules/round.hpp"
#include "rules/rule_set.hpp"
#include "table/command.hpp"
#include "table/event.hpp"
#include "table/refusal.hpp"
#include "table/settings.hpp"
#include "table/shoe.hpp"
#include "table/shuffle.hpp"
#include "table/table.hpp"
#include "table/view.hpp"
#include "text/catalogue.hpp"
#include "text/font.hpp"
#include "text/parsed.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

using namespace baccarat;

namespace {

// clang-format off
constexpr std::array bets{
    Bet::player, Bet::banker, Bet::tie, Bet::player_pair, Bet::banker_pair, Bet::either_pair, Bet::suited_pair,
    Bet::player_margin, Bet::banker_margin, Bet::three_card_seven, Bet::three_card_eight, Bet::banker_six,
    Bet::small, Bet::big};
// clang-format on
constexpr std::array rule_sets{RuleSet::standard, RuleSet::even_money, RuleSet::half_on_six,
                               RuleSet::push_on_seven};

// What could be worked out while compiling still can.
static_assert(name(Bet::banker_six) == "banker-six" && bet_names[2] == "tie" && all_bets[13] == Bet::big);
static_assert(bet_on(Side::banker) == Bet::banker && bet_on(Winner::tie) == Bet::tie);
static_assert(is_side_bet(Bet::small) && is_pair_bet(Bet::either_pair) && !is_pair_bet(Bet::big));
static_assert(net_of(Money::whole(50), Payout{Verdict::win, 9500}) == Money{4750});
static_assert(card_in_new_deck(14) == Card{Rank::two, Suit::hearts} && Card{Rank::king}.value() == 0);
static_assert(banker_draws_against(6) == ValueSet::range(6, 7) && !any_value.without(8).contains(8));
static_assert(player_decision(5, 7).draws && banker_decision(1, 3, 8).reason == Reason::third_card);
static_assert(has_natural(lowest_natural, 0) && drawing_totals.contains(5));
static_assert(other(Side::player) == Side::banker && win_for(Side::banker) == winner_of(3, 4));
static_assert(is_by_seat(Verb::leave) && !is_by_seat(Verb::deal) && is_slip(Objection::not_your_hand));
static_assert(look_back(Road::cockroach) == 3 && is_derived(Road::small_road) && road_rows == 6);
static_assert(burn_count(0) == 10 && cards_behind_cut == 14 && sequences(5, 2) == 20 && font_has(U'♠'));
static_assert(max_decks * cards_per_deck == max_scripted_cards && ranks_per_suit * suit_count == 52);
static_assert(seat_count == 7 && home_seat == 4 && dealer == 0 && most_cards_in_round == 2 * Hand::max_size);
static_assert(max_table_amount < max_amount && basis_points_in_whole == 10'000 && value_count == 10);
static_assert(name(TableKind::big) == table_kind_names[1] && name(RuleSet::standard) == rule_set_names[0]);
static_assert(record_magic == "natural-nine-record" && record_version >= 1 && shuffle_version >= 1);
static_assert(Rules{RuleSet::standard, 8, 8, 500} == Rules{} && max_record_line >= 4096);

template <class T>
void print_one(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    std::cout << ' ' << static_cast<int>(value);
  } else {
    std::cout << ' ' << value;
  }
}

template <class... Values>
void print(std::string_view label, const Values&... values) {
  std::cout << label << ':';
  (print_one(values), ...);
  std::cout << '\n';
}

template <class T>
T must(const std::optional<T>& value) {
  if (!value) std::abort();
  return *value;
}

template <class T>
T must(const Parsed<T>& value) {
  if (!value) std::abort();
  return *value;
}

Round round_of(std::string_view cards) { return must(play_round(must(parse_cards(cards)))); }

void use_text() {
  std::string parts;
  append_part(parts, lower_case("AB"));
  append_part(parts, upper_case("cd"), "+");
  const std::vector<std::string_view> words = split_words(trim("  one two\tthree "));
  print("words", parts, join(words, "|"), split("a,,b", ',').size(), must(index_of("TWO", words)),
        equals_ignoring_case("Tie", "tIE"));
  print("numbers", must(parse_unsigned("18446744073709551615")), parse_unsigned("-1").has_value(),
        must(parse_int("7", 1, 8)), parse_int("9", 1, 8).has_value(), with_thousands(1234567),
        decimal(1.0579, 2));

  std::string spade;
  append_utf8(spade, U'♠');
  const std::string mixed = spade + "\xE9 in Windows-1252";
  std::string_view rest = mixed;
  const std::uint32_t first = take_character(rest);
  const std::uint32_t second = take_character(rest);
  print("characters", first, second, std::uint32_t{unknown_character}, is_utf8(spade), is_utf8(mixed),
        is_utf8(spade.substr(0, 2)), printable("a\x1b"), cited("a"));

  int decks = 0;
  const std::optional<Error> error = assign(decks, parse_decks("6"));
  print("parsed", decks, error.has_value(), parse_decks("9").error().message.empty(), *Parsed<int>(3),
        static_cast<bool>(Parsed<int>(Error{"no"})));
  print("catalogue", has_text(key_of("bet.", "tie")), tr("no.such.key", 1, "two"), fill_text("nor.this", {1}),
        embedded::catalogue().empty());
  const std::array sentences{display(Bet::tie),          display(Winner::tie),
                             display(Side::player),      spoken(Rank::queen),
                             display(RuleSet::standard), spoken(card_in_new_deck(0)),
                             rules_sentence({}),         describe(Refusal{Objection::no_bet})};
  print("sentences", std::ranges::count_if(sentences, [](const std::string& text) { return !text.empty(); }));
}

void use_rules() {
  const Money amount = must(parse_money("1047.5"));
  print("money", to_text(amount), to_signed_text(amount - Money::whole(47)), display(amount * 2),
        display_signed(-amount));
  print("cards", to_text(must(parse_card("10d"))), to_text(must(parse_cards("9♥, K"))),
        index_text(Rank::ten));

  const Round round = round_of("9H 8C 2S 7D 4D 2H");
  const Hand& hand = round[Side::banker];
  print("hand", to_text(hand.cards()), hand.size(), hand.sum(), hand.total(), hand.first_total(),
        hand.is_natural(), hand.has_pair(), hand.has_suited_pair(), hand[2].value());
  const Decision decision = decide(Side::banker, round);
  print("round", name(winner_of(round)), cards_used(round), next_to_draw(round).has_value(),
        name(decision.side), decision.draws, decision.reason, decision.total, decision.looked_at,
        decision.draws_on.bits, result_of(round).pair.player);

  const Rules rules{.set = must(parse_rule_set("standard")),
                    .decks = 6,
                    .tie_pays = must(parse_tie_pays("9")),
                    .commission_basis_points = must(parse_commission("2.75%"))};
  const Settlement paid = settle(must(parse_bet("banker")), amount, round, rules);
  print("settled", commission_text(rules), name(paid.bet), paid.verdict, paid.stake.cents, paid.net.cents,
        paid.commission.cents);
  const Outcome by_hand{{5, 6}, {2, 2}, {true, false}, true};
  for (const Bet bet : bets) {
    const auto pays = [&](const Outcome& outcome) { return payout(bet, outcome, rules).basis_points; };
    print(name(bet), bet, pays(by_hand), pays(outcome_of(round)), pays(outcome_of(round_of("4H 4C 4S 4C"))),
          pays(outcome_of(round_of("KH 2C KS 3D 8D KD"))));
  }
  Stakes stakes;
  stakes[Bet::tie] = Money::whole(5);
  stakes[Bet::big] += Money{250};
  print("stakes", total(stakes).cents, stakes.values[2].cents);
}

void use_shuffle() {
  print("shuffle 1", to_text(shuffled_cards(1, 2026, 3)));
  Shoe shoe = Shoe::shuffled(8, UINT64_MAX, 1);
  const Card first = shoe.draw();
  const auto earlier_seed = entropy_seed();
  print("shoe", to_text(shoe.burn_card()), to_text(first), to_text(shoe.remaining().last(6)),
        shoe.reached_cut(), Shoe::scripted({first}).remaining().size(), entropy_seed() != earlier_seed);
  Random random(1, 2);
  const std::uint64_t word = random.next();
  std::array items{0, 1, 2, 3, 4};
  shuffle_in_place(std::span<int>(items), random);
  std::array<std::uint16_t, most_places> places{};
  draw_places(places, random);
  print("random", word, items[0], items[4], places.back(), random.below(100));
}

void use_table() {
  Table table;
  const Refusal refusal = must(table.check(Command{.verb = Verb::bet, .amount = Money::whole(5)}));
  print("refused", name(refusal.objection), name(refusal.bet), refusal.amount.cents);
  for (const char* text : {"table big limits=10-200 side-bets=small", "shuffle seed=9", "seat 2 buy 500",
                           "seat 2 bet banker 25", "deal", "next 4", "finish"}) {
    const Command command = must(parse_command(text));
    const Response response = table.apply(command);
    const Event& last = response.events.back();
    print(to_text(command), command.verb, response.events.size(), last.what, last.seat, last.side, last.index,
          to_text(last.card), last.amount.cents, last.settlement.net.cents, table.view().dealing,
          table.view().hands.player.first_face_down().value_or(-1), table.view().hand_to_turn().has_value());
  }
  const View& view = table.view();
  const Seat& seat = view.seat(2);
  print("seat", seat_prefix(2), seat.taken, seat.chips.cents, seat.owed.cents, seat.available().cents,
        seat.worth().cents, seat.last_bets[Bet::banker].cents, seat.settlements.size());
  print("view", view.rounds, view.both_hands_dealt(), view.shoe.number, view.shoe.cards_left,
        to_text(must(view.shoe.burn_card)), view.shoe.cut_card_out, view.shoe.finished,
        to_text(view.shoe.seen), view.shoe.results.size(), must(unseen_cards(view)).size(),
        to_text(table.last_shuffle()));
  const Settings settings = must(with_options(view.settings, "mini squeeze=on"));
  print("settings", to_text(settings), settings.hands_over_cards(), settings.minimum.cents,
        settings.offered[Bet::small], settings == Settings{});
  const HandView shown = hands_after(must(view.finished_round), 4).banker;
  print("shown", shown.size, to_text(shown.shown().cards()), shown.holder, shown.faces[2].has_value());
}

void use_roads() {
  const std::vector<Result> results = must(parse_results("BBPTPBBBPPBPBB"));
  const Roads roads = build_roads(results);
  for (const Road road : all_roads) {
    const Mark& mark = roads[road].back();
    print(name(road), roads[road].size(), mark.column, mark.row, static_cast<char>(mark.symbol), mark.round,
          mark.ties, mark.pair.banker, mark.depth, mark.compared[0], mark.compared[1]);
  }
  const auto asked = ask_road(results, Side::player);
  print("ask", asked[0] == Symbol::red, asked[derived_roads.size() - 1] == Symbol::blue);
}

void use_odds() {
  Composition shoe = must(without(full_shoe(1), must(parse_cards("5H 5D"))));
  const bool removed = shoe.remove({Rank::king, Suit::clubs});
  print("composition", removed, shoe.decks(), shoe.size(), shoe.values()[0], shoe.count(Rank::five),
        shoe.count(Rank::five, Suit::hearts));
  const Odds odds = must(odds_of(shoe, {}));
  print("odds", odds.sequences, odds.combinations(Winner::banker), odds.by_winner[2]);
  for (const Bet bet : bets) {
    const BetOdds& of_bet = odds.bets[bet];
    print(name(bet), of_bet.wins, of_bet.pushes, of_bet.losses, of_bet.win_chance(), odds.house_edges()[bet]);
  }
  for (const RuleSet set : rule_sets) print(name(set), house_edges({.set = set})[Bet::banker]);

  std::int64_t ties = 0;
  const RoundCounts counts = count_rounds(shoe.values());
  counts.for_each([&ties](const Outcome& outcome, std::int64_t ways) {
    if (outcome.total.player == outcome.total.banker) ties += ways;
  });
  double pairs = 0;
  for (const PairCount& count : count_pairs(shoe)) pairs += count.outcome.pair.player ? count.ways : 0;
  print("counts", ties, counts.ways[0][1][7][6], pairs);
  const BySide<HandView> hands = hands_after(round_of("9H 8C 2S 7D 4D 2H"), 4);
  const Chances chances = must(win_chances(must(without(Composition(8), hands)), hands));
  print("chances", chances.player, chances.banker, chances.tie);
}

struct Listener : ReplayListener {
  void on_command(const Command& /*command*/, const Response& response, const Table& /*table*/) override {
    if (response.refusal) print("declined", name(response.refusal->objection));
  }
  void on_round(const PlayedRound& played, const Table& /*table*/) override {
    const SeatSettlement& bet = played.bets.at(0);
    print("played", played.number, played.shoe, bet.seat, bet.settlement.net.cents, played.chips.cents);
  }
  void on_problem(const Problem& problem) override {
    print("problem", problem.round, problem.line, problem.cut_off, problem.fault == Fault::record);
  }
  bool takes_noted_rounds() const override { return true; }
  void on_noted_shoe() override { print("noted shoe"); }
  void on_noted_round(const NotedRound& noted) override { print("noted", to_text(noted)); }
};

void replay(const std::string& record) {
  Listener listener;
  Replayer replayer;
  replayer.feed(record, listener);
  replayer.finish(listener);
  print("replayed", looks_like_record(record), replayer.unreadable().has_value(), replayer.lines_read(),
        Recorder(replayer.table(), replayer.digest()).digest().text());
}

void use_records() {
  Recorder recorder;
  for (const char* text : {"shuffle seed=9", "offer 100", "buy 100", "bet player 10", "deal", "finish"})
    recorder.apply(must(parse_command(text)));
  const std::string lines = recorder.take_lines() + recorder.tail();
  std::cout << lines << recorder.end_line();
  replay(lines + recorder.end_line());
  replay(lines);
  replay("natural-nine-record 1\nnoted shoe\nnoted winner tie\nend\n");

  Digest digest;
  const std::vector<std::string> results = result_lines(played_round(recorder.table().view()));
  for (const std::string& line : results) digest.add_line(line);
  const std::vector<std::string_view> claim = split_words("chips 5");
  print("claims", end_line_of(1, digest) == recorder.end_line(), is_result_line(claim),
        same_subject(claim, split_words(results.back())),
        difference(claim, split_words("chips 5.00")).has_value());

  const NotedRound noted = must(parse_noted_round(split_words("player K 8 = 7 banker 5 2 winner banker")));
  print("noted", noted.has_cards(), must(noted.total(Side::player)), int{must(noted.stated_total.player)},
        name(must(noted.winner())), name(must(noted.stated_winner)), must(noted.result()).pair.banker,
        noted.stated_pair.player, to_text(noted.corrected()), digest_line(1, noted));
}

}  // namespace

int main() {
  std::cout << std::setprecision(10);
  use_text();
  use_rules();
  use_shuffle();
  use_table();
  use_roads();
  use_odds();
  use_records();
}
