#include "typed_files.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <random>

#include "rules/bets.hpp"
#include "rules/drawing.hpp"
#include "table/shoe.hpp"
#include "text/strings.hpp"

namespace baccarat::history {
namespace {

using Cells = std::vector<std::string>;
using Three = std::array<std::string, 3>;  // by Winner

struct Tongue {
  Three words;
  Three letters;
  std::string round, winner, total, cards, bet, stake, net, time, note;
};

const std::vector<Tongue> tongues{
    {{"Player", "Banker", "Tie"},
     {"P", "B", "T"},
     "Hand",
     "Winner",
     "total",
     "cards",
     "Bet",
     "Stake",
     "Net",
     "Time",
     "Note"},
    {{"player", "banker", "tie"},
     {"p", "b", "t"},
     "round",
     "result",
     "score",
     "hand",
     "bet",
     "amount",
     "profit",
     "date",
     "comment"},
    {{"PLAYER", "BANKER", "TIE"},
     {"P", "B", "T"},
     "#",
     "Outcome",
     "points",
     "Cards",
     "Bet on",
     "Wager",
     "P/L",
     "Played at",
     "Remarks"},
    {{"Player", "Banker", "Tie"},
     {"P", "B", "T"},
     "Round ID",
     "Result",
     "Total",
     "Hand",
     "My bet",
     "Bet amount",
     "Win/Loss",
     "Timestamp",
     "Notes"},
    {{"Punto", "Banco", "Égalité"},
     {"P", "B", "E"},
     "Coup",
     "Résultat",
     "points",
     "cartes",
     "Mise",
     "Stake",
     "Gain",
     "Heure",
     "Remarque"},
    {{"Jugador", "Banca", "Empate"},
     {"J", "B", "E"},
     "Ronda",
     "Ganador",
     "puntos",
     "cartas",
     "Apuesta",
     "Importe",
     "Neto",
     "Fecha",
     "Nota"},
    {{"闲家", "庄家", "和局"},
     {"闲", "庄", "和"},
     "局",
     "结果",
     "点数",
     "牌",
     "下注",
     "金额",
     "盈亏",
     "时间",
     "备注"},
    {{"閒", "莊", "和"},
     {"閒", "莊", "和"},
     "局數",
     "贏家",
     "點數",
     "手牌",
     "投注",
     "注碼",
     "輸贏",
     "時間",
     "備註"},
    {{"플레이어", "뱅커", "타이"},
     {"플", "뱅", "타"},
     "회차",
     "결과",
     "점수",
     "카드",
     "베팅",
     "금액",
     "손익",
     "시간",
     "메모"},
    {{"ผู้เล่น", "เจ้ามือ", "เสมอ"},
     {"P", "B", "T"},
     "รอบ",
     "ผล",
     "แต้ม",
     "ไพ่",
     "เดิมพัน",
     "จำนวนเงิน",
     "กำไร",
     "เวลา",
     "หมายเหตุ"},
};

struct Wager {
  Bet bet = Bet::banker;
  Money stake;
  Money net;
  Money commission;
};

struct Played {
  std::size_t index = 0;
  int shoe = 1;
  int number = 1;  // in its shoe
  Round cards;
  Winner stated = Winner::tie;
  std::vector<Wager> wagers;
  std::string note;
};

// `wager` is null in a round that was sat out.
using CellOf = std::function<std::string(const Played& round, const Wager* wager)>;

struct Field {
  std::string group;  // the upper row of a header of two
  std::string name;
  CellOf cell;
  bool is_of_bet = false;
};
using Fields = std::vector<Field>;

class Typist {
public:
  Typist(std::uint64_t seed, bool keeps_accounts)
      : random_(seed), tongue_(pick(tongues)), keeps_accounts_(keeps_accounts) {
    results_ = one_in(2) ? tongue_.words : tongue_.letters;
    if (results_[2] == "T" && one_in(10)) results_[2] = "D";
    deal(seed);
    if (!keeps_accounts_ && one_in(3)) {
      type_grid();
    } else {
      type_table();
    }
    for (const Played& round : rounds_) file.winners.push_back(winner_of(round.cards));
    const std::string line_end = one_in(3) ? "\r\n" : "\n";
    for (const std::string& line : lines_) file.text += line + line_end;
    if (one_in(4)) file.text.resize(file.text.size() - line_end.size());
  }

  TypedFile file;

private:
  std::size_t below(std::size_t count) { return random_() % count; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  template <class T>
  const T& pick(const std::vector<T>& choices) {
    return choices[below(choices.size())];
  }
  std::string any(const Cells& choices) { return pick(choices); }
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }
  std::string result(Winner winner) const { return results_[static_cast<std::size_t>(winner)]; }

  void deal(std::uint64_t seed) {
    const int shoes = one_in(40) ? 7 : one_in(4) ? 2 : 1;
    const std::size_t most = shoes == 1 && one_in(2) ? 12 + below(50) : 100;
    for (int number = 1; number <= shoes; ++number) {
      Shoe shoe = Shoe::shuffled(max_decks, seed, number);
      for (int place = 1; !shoe.reached_cut() && std::cmp_less_equal(place, most); ++place) {
        Played round{rounds_.size(), number, place};
        while (const auto side = next_to_draw(round.cards)) round.cards[*side].add(shoe.draw());
        round.stated = winner_of(round.cards);
        rounds_.push_back(round);
      }
    }
  }

  std::string note() {
    return any({"new dealer", "dealer change", "drinks", "lost count", "seat 4", "table 12 is full", "wow!"});
  }

  void add(Cells cells) {
    cells.resize(std::max(cells.size(), padded_width_));
    std::string line;
    for (std::string& cell : cells) {
      if (separator_.size() > 0 && separator_[0] != ' ' && cell.find(separator_[0]) != std::string::npos)
        cell = '"' + cell + '"';
      line += (&cell == cells.data() ? "" : separator_) + cell;
    }
    lines_.push_back(line);
  }

  void add_title() {
    if (!one_in(3)) return;
    add({any({"Friday night", "Baccarat log", "Results", "Crown table 12", "2026-03-14",
              "Session 14 March 2026", "Player vs Banker", "My shoes", "百家乐记录", "# kept on paper",
              "B = Banker; P = Player", "Shoe 1"})});
    // Over two columns, two words would be their names.
    if (one_in(4) && !is_two_wide_) add({"Casino", "Lisboa"});
    if (one_in(6)) add({"Player", "Sam Lee"});
    if (one_in(2)) add({});
  }

  void add_clutter() {
    if (has_blank_rows_ && one_in(8)) add({});
    if (has_note_rows_ && one_in(20))
      add({any({"dealer change", "went for a drink", "new dealer", "short break", "# tired"})});
  }

  std::vector<Cells> tally() {
    std::array<int, 3> wins{};
    for (const Played& round : rounds_) ++wins[static_cast<std::size_t>(round.stated)];
    const Three& names = one_in(2) ? tongue_.words : results_[2] == "T" ? results_ : tongue_.words;
    std::vector<Cells> rows;
    for (const std::size_t i :
         one_in(2) ? std::array<std::size_t, 3>{1, 0, 2} : std::array<std::size_t, 3>{0, 1, 2})
      rows.push_back({names[i], std::to_string(wins[i])});
    return rows;
  }

  void add_tally() {
    const auto rows = tally();
    const bool has_cells = !separator_.empty() && separator_ != "-";
    const std::size_t form = has_cells ? below(5) : 3 + below(2);
    if (one_in(2)) add({});
    if (form == 0) add({tongue_.winner, "Count"});
    if (form == 2) {
      add({rows[0][0], rows[1][0], rows[2][0]});
      add({rows[0][1], rows[1][1], rows[2][1]});
    }
    std::string line = one_in(2) ? "Totals:" : "";
    for (const Cells& row : rows) {
      if (form <= 1) add(row);
      if (form == 3) add({row[0] + ": " + row[1]});
      append_part(line, row[0] + " " + row[1]);
    }
    if (form == 4) add({line});
    if (one_in(3)) add({"Total " + std::to_string(rounds_.size())});
    if (one_in(2)) add({});
  }

  void choose_clutter() {
    has_blank_rows_ = one_in(4);
    has_note_rows_ = one_in(5);
    tally_place_ = below(8);
    add_title();
    if (tally_place_ == 0) add_tally();
  }

  void finish_clutter() {
    if (tally_place_ == 1 || tally_place_ == 2) add_tally();
    if (one_in(10)) add({any({"End of session", "Exported 2026-03-15", "Page 1 of 1"})});
  }

  void type_grid() {
    const bool is_letters = results_[0].size() == 1 || results_[0] == "闲" || results_[0] == "閒";
    separator_ =
        is_letters && one_in(6) ? any({"", "-"}) : any({" ", " ", "  ", ",", ", ", ";", "; ", "\t", " | "});
    const bool has_cells = !separator_.empty() && separator_ != "-";
    const std::size_t width = one_in(4) ? 6 : one_in(4) ? 10 : one_in(12) ? 100 : 1 + below(20);
    is_two_wide_ = width == 2;
    const std::size_t label = has_cells ? below(8) : 9;
    const bool has_notes = has_cells && one_in(6);
    choose_clutter();
    if (one_in(8)) {
      Played& round = rounds_[1 + below(rounds_.size() - 2)];
      round.note = results_[0].size() == 1 ? "X" : "?";
      if (tally_place_ > 2 && width > 3 && (round.number - 1) % width > 0 &&
          (round.number - 1) % width < width - 1 && round.index + 2 < rounds_.size() &&
          rounds_[round.index + 2].shoe == round.shoe) {
        file.mistake = Fault::unreadable;
        file.mistaken_round = static_cast<std::int64_t>(round.index + 1);
      } else {
        round.note.clear();
      }
    }
    for (std::size_t first = 0, row = 1; first < rounds_.size(); ++row) {
      const int shoe = rounds_[first].shoe;
      if (first > 0 && rounds_[first].number == 1)
        add({any({"Shoe " + std::to_string(shoe), "--- new shoe ---", ""})});
      Cells cells;
      if (label == 0) cells.push_back(std::to_string(row));
      if (label == 1) cells.push_back(std::to_string(first + 1) + ":");
      for (std::size_t i = 0; i < width && first < rounds_.size() && rounds_[first].shoe == shoe;
           ++i, ++first)
        cells.push_back(rounds_[first].note.empty() ? result(rounds_[first].stated) : rounds_[first].note);
      if (has_notes && one_in(4))
        cells.push_back(one_in(2) ? "(" + note() + ")" : any({"new dealer", "drinks here", "dealer change"}));
      add(cells);
      add_clutter();
    }
    finish_clutter();
  }

  std::string amount(Money money) const {
    std::string digits = to_text(std::max(money, -money));
    if (has_decimal_comma_) std::ranges::replace(digits, '.', ',');
    const bool is_sign = currency_.size() == 1 || (currency_[0] & 0x80) != 0;
    const std::string text = currency_.empty()   ? digits
                             : currency_follows_ ? digits + " " + currency_
                                                 : currency_ + (is_sign ? "" : " ") + digits;
    return money < Money{} ? "-" + text : text;
  }

  void place_wagers(bool are_several) {
    const std::size_t first = one_in(5) ? rounds_.size() - 12 : 0;
    const bool sits_out = one_in(3);
    for (Played& round : rounds_) {
      if (round.index < first || (sits_out && one_in(4))) continue;
      std::vector<Bet> bets{one_in(2) ? Bet::banker : Bet::player};
      if (are_several && one_in(2)) bets.push_back(Bet::tie);
      for (const Bet bet : bets) {
        const Money stake = Money::whole(bet == Bet::tie ? 5 : pick<int>({10, 20, 25, 50, 100}));
        const Money net = settle(bet, stake, round.cards, {}).net;
        round.wagers.push_back(
            {bet, stake, net, bet == Bet::banker && net > Money{} ? stake - net : Money{}});
      }
    }
  }

  void add_hands(std::vector<Fields>& groups, std::size_t form, bool has_totals) {
    const std::size_t spelling = below(3);
    const std::string between = separator_ == " " ? "-" : any({" ", " ", "-", ","});
    const auto spelt = [spelling](Card card) {
      static const std::array<std::string, 4> suit_signs{"♠", "♥", "♦", "♣"};
      const std::string rank(index_text(card.rank));
      return spelling == 0   ? to_text(card)
             : spelling == 1 ? rank + suit_signs[static_cast<std::size_t>(card.suit)]
                             : rank;
    };
    const bool says_cards = one_in(2);
    for (const Side side : both_sides) {
      const std::string& group = tongue_.words[static_cast<std::size_t>(side)];
      Fields& fields = groups.emplace_back();
      for (int i = 0; form == 1 && i < Hand::max_size; ++i) {
        fields.push_back({group, std::to_string(i + 1), [=](const Played& round, const Wager*) {
                            return i < round.cards[side].size() ? spelt(round.cards[side][i]) : "";
                          }});
      }
      if (form == 0) {
        fields.push_back(
            {group, says_cards || has_totals ? tongue_.cards : "", [=](const Played& round, const Wager*) {
               std::string text;
               for (const Card card : round.cards[side].cards()) append_part(text, spelt(card), between);
               return text;
             }});
      }
      if (has_totals)
        fields.push_back({group, tongue_.total, [side](const Played& round, const Wager*) {
                            return std::to_string(round.cards[side].total());
                          }});
    }
  }

  void add_score(std::vector<Fields>& groups) {
    const Side first = one_in(3) ? Side::banker : Side::player;
    const std::string mark = any({"-", ":", " - ", "/"});
    groups.push_back({{"", tongue_.total, [=](const Played& round, const Wager*) {
                         return std::to_string(round.cards[first].total()) + mark +
                                std::to_string(round.cards[other(first)].total());
                       }}});
  }

  Money bankroll_after(const Played& round, const Wager* last) const {
    Money bankroll = Money::whole(5000);
    for (const Played& earlier : std::span(rounds_).first(round.index)) {
      for (const Wager& wager : earlier.wagers) bankroll += wager.net;
    }
    for (const Wager* wager = round.wagers.data(); last != nullptr && wager <= last; ++wager)
      bankroll += wager->net;
    return bankroll;
  }

  void add_money(std::vector<Fields>& groups) {
    currency_ = one_in(2) ? "" : any({"$", "€", "£", "₹", "¥", "₱", "HK$", "CHF", "PHP", "kr", "R$", "₩"});
    currency_follows_ = one_in(3);
    has_decimal_comma_ = separator_[0] == ';' && one_in(2);
    const auto of_wager = [](std::string name, const std::function<std::string(const Wager&)>& cell) {
      return Field{"", std::move(name),
                   [cell](const Played&, const Wager* wager) { return wager == nullptr ? "" : cell(*wager); },
                   true};
    };
    const auto mark = [](const Wager& wager) {
      return wager.net > Money{} ? "Win" : wager.net < Money{} ? "Loss" : "Push";
    };
    Fields fields{
        of_wager(tongue_.bet,
                 [this](const Wager& wager) { return tongue_.words[static_cast<std::size_t>(wager.bet)]; }),
        of_wager(tongue_.stake, [this](const Wager& wager) { return amount(wager.stake); })};
    const std::size_t form = below(7);
    if (form == 0) fields.push_back(of_wager("W/L", mark));
    fields.push_back(of_wager(
        form == 0   ? "Sum"
        : form == 1 ? "Payout"
        : form == 2 ? "Chips moved"
                    : tongue_.net,
        [this, form](const Wager& wager) {
          return amount(wager.net + (form == 1 ? wager.stake : form == 3 ? wager.commission : Money{}));
        }));
    if (form == 3 || form == 4)
      fields.push_back(of_wager(keeps_accounts_ ? any({"Fee", "Rake", "5%"}) : "Commission",
                                [this](const Wager& wager) { return amount(wager.commission); }));
    if (keeps_accounts_ && form > 4) {
      const auto part = [this](Money money) { return money > Money{} ? amount(money) : ""; };
      fields.back() = of_wager("Won", [part](const Wager& wager) { return part(wager.net); });
      fields.push_back(of_wager("Lost", [part](const Wager& wager) { return part(-wager.net); }));
    }
    if (keeps_accounts_ && one_in(2))
      fields.push_back(
          {"", any({"Balance", "Bankroll", "Running total"}),
           [this](const Played& round, const Wager* wager) { return amount(bankroll_after(round, wager)); },
           true});
    groups.push_back(fields);
  }

  // 0 none, 1 the round in its shoe, 2 an id, 3 a time, 4 a date and a time apart, 5 the shoe and the round.
  void add_places(Fields& fields, std::size_t form) {
    const std::size_t step = 1 + below(3);
    const std::size_t start = 13 * 3600 + below(10 * 3600);
    const bool has_seconds = one_in(2);
    const auto two = [](std::size_t number) { return std::to_string(100 + number).substr(1); };
    const auto seconds = [=](const Played& round) { return start + round.index * 67; };
    const bool is_iso = one_in(2);
    const CellOf date = [=](const Played& round, const Wager*) {
      const std::string day = two(14 + seconds(round) / 86'400);
      return is_iso ? "2026-03-" + day : day + "/03/2026";
    };
    const CellOf clock = [=](const Played& round, const Wager*) {
      const std::size_t now = seconds(round) % 86'400;
      return two(now / 3600) + ":" + two(now / 60 % 60) + (has_seconds ? ":" + two(now % 60) : "");
    };
    if (form == 5)
      fields.push_back(
          {"", "Shoe", [](const Played& round, const Wager*) { return std::to_string(round.shoe); }});
    if (form == 1 || form == 5)
      fields.push_back({"", tongue_.round,
                        [](const Played& round, const Wager*) { return std::to_string(round.number); }});
    if (form == 2)
      fields.push_back({"", tongue_.round, [step](const Played& round, const Wager*) {
                          return std::to_string(7001 + round.index * step);
                        }});
    if (form == 3)
      fields.push_back({"", tongue_.time, [=](const Played& round, const Wager*) {
                          return date(round, nullptr) + " " + clock(round, nullptr);
                        }});
    if (form == 4) fields.insert(fields.end(), {{"", "Date", date}, {"", "Time", clock}});
  }

  void add_header(const Fields& fields, std::size_t rows) {
    Cells upper_row;
    Cells lower_row;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const Field& field = fields[i];
      std::string whole = field.group;
      if (!field.name.empty()) append_part(whole, field.name);
      const bool is_merged = i > 0 && !field.group.empty() && fields[i - 1].group == field.group;
      upper_row.push_back(rows == 1 || field.group.empty() ? whole : is_merged ? "" : field.group);
      lower_row.push_back(field.group.empty() ? "" : field.name);
    }
    if (rows > 0) add(upper_row);
    if (rows > 1 && std::ranges::count(lower_row, "") < std::ssize(lower_row)) add(lower_row);
  }

  void add_rows(const Fields& fields, std::vector<Played> rounds, std::size_t sorting) {
    if (sorting == 1) std::ranges::reverse(rounds);
    if (sorting == 2)
      std::ranges::stable_sort(rounds, {}, [this](const Played& round) { return result(round.stated); });
    if (sorting == 3) shuffle(rounds);
    const auto beside =
        tally_place_ == 3 && lines_.size() < 8 && padded_width_ == 0 ? tally() : std::vector<Cells>{};
    std::size_t row = 0;
    for (const Played& round : rounds) {
      for (std::size_t i = 0; i < std::max<std::size_t>(round.wagers.size(), 1); ++i, ++row) {
        Cells cells;
        for (const Field& field : fields) {
          const bool is_merged = i > 0 && merges_cells_ && !field.is_of_bet;
          cells.push_back(is_merged ? ""
                                    : field.cell(round, round.wagers.empty() ? nullptr : &round.wagers[i]));
        }
        if (row < beside.size()) cells.insert(cells.end(), {"", beside[row][0], beside[row][1]});
        add(cells);
      }
      add_clutter();
    }
  }

  void plant(bool has_hands, bool has_winner, std::size_t end) {
    Played& round = rounds_[below(end)];
    if (!round.wagers.empty() && round.wagers[0].net > Money{}) {
      // Short by its commission, a gross payment is a right net one.
      round.wagers[0].net -= Money::whole(round.wagers[0].commission == Money::whole(1) ? 2 : 1);
      file.mistake = Fault::payout;
    } else if (has_hands && has_winner) {
      round.stated = round.stated == Winner::banker ? Winner::player : Winner::banker;
      file.mistake = Fault::winner;
    }
    if (file.mistake) file.mistaken_round = static_cast<std::int64_t>(round.index + 1);
  }

  void type_table() {
    separator_ = any({",", ",", ", ", ";", "; ", "\t", "|", " | "});
    const std::size_t hands = below(4);  // one cell, a column to a card, totals alone, or none
    const bool has_winner = hands == 3 || !one_in(5);
    const std::size_t header_rows = hands < 3 && one_in(4)                  ? 2
                                    : has_winner && hands != 2 && one_in(6) ? 0
                                                                            : 1;
    const std::size_t placing = header_rows == 0 ? below(4) : below(6);
    const bool has_bets = header_rows > 0 && (keeps_accounts_ || one_in(2));
    const bool has_id = placing == 1 || placing == 2 || placing == 5;
    const bool is_sortable = placing > 1 || (placing == 1 && rounds_.back().shoe == 1);
    merges_cells_ = one_in(3);
    if (has_bets) place_wagers(one_in(2) && (has_id || merges_cells_ || hands < 2));

    Fields fields;
    std::vector<Fields> groups;
    add_places(fields, placing);
    if (hands == 2 && has_winner && one_in(4)) {
      add_score(groups);
    } else if (hands < 3) {
      add_hands(groups, hands, hands == 2 || one_in(3));
    }
    const Field winner{"", tongue_.winner,
                       [this](const Played& round, const Wager*) { return result(round.stated); }};
    if (has_winner) groups.push_back({winner});
    if (has_bets) add_money(groups);
    if (one_in(4)) {
      for (Played& round : rounds_) round.note = one_in(6) ? note() : "";
      groups.push_back({{"", tongue_.note, [](const Played& round, const Wager*) { return round.note; }}});
    }
    if (header_rows > 0 && one_in(3)) shuffle(groups);
    for (const Fields& group : groups) fields.insert(fields.end(), group.begin(), group.end());

    // 0 is one table, 1 a second in another order, 2 a second of winners alone, and 3 two exports that
    // overlap.
    const std::size_t parts =
        header_rows == 0 || rounds_.size() < 30 || !one_in(3) ? 0 : 1 + below(is_sortable ? 3 : 2);
    const std::size_t split = parts == 0 ? rounds_.size() : 12 + below(rounds_.size() - 24);
    const std::size_t sorting = placing == 0 || (parts > 0 && parts < 3) || !one_in(3) ? 0
                                : parts == 0 && is_sortable && header_rows > 0         ? 1 + below(3)
                                                                                       : 1;
    if (parts == 2) {
      for (Played& round : std::span(rounds_).subspan(split)) round.wagers.clear();
    }
    if (one_in(4)) plant(hands < 3, has_winner, split);
    if (separator_.size() == 1 && one_in(3)) padded_width_ = fields.size();
    choose_clutter();
    add_header(fields, header_rows);
    const auto middle = rounds_.begin() + static_cast<std::ptrdiff_t>(split);
    std::vector<Played> first(rounds_.begin(), middle);
    std::vector<Played> second(middle - (parts == 3 ? 2 + static_cast<std::ptrdiff_t>(below(10)) : 0),
                               rounds_.end());
    if (parts == 3 && one_in(3)) std::swap(first, second);
    add_rows(fields, first, sorting);
    if (parts > 0) {
      if (one_in(2)) add({});
      if (one_in(3)) add({any({"Saturday", "Second table", "After dinner"})});
      if (parts == 1) std::ranges::reverse(groups);
      if (parts == 2) groups = {{winner}};
      if (parts != 3) fields.resize(placing == 0 ? 0 : placing > 3 ? 2 : 1);
      for (std::size_t i = 0; parts != 3 && i < groups.size(); ++i)
        fields.insert(fields.end(), groups[i].begin(), groups[i].end());
      add_header(fields, header_rows);
      add_rows(fields, second, sorting);
    }
    finish_clutter();
    for (const Played& round : rounds_) {
      file.with_cards += hands < 2 && (parts != 2 || round.index < split) ? 1 : 0;
      file.with_payouts += round.wagers.empty() ? 0 : 1;
      file.bets += std::ssize(round.wagers);
    }
  }

  std::mt19937_64 random_;
  const Tongue& tongue_;
  bool keeps_accounts_;
  Three results_;
  std::vector<Played> rounds_;
  Cells lines_;
  std::string separator_;
  std::size_t padded_width_ = 0;  // a spreadsheet saves every row as wide as the widest
  bool is_two_wide_ = false;
  bool has_blank_rows_ = false;
  bool has_note_rows_ = false;
  std::size_t tally_place_ = 0;  // above, below, below, beside, or else none
  bool merges_cells_ = false;
  std::string currency_;
  bool currency_follows_ = false;
  bool has_decimal_comma_ = false;
};

}  // namespace

TypedFile typed_file(std::uint64_t seed) { return Typist(seed, false).file; }
TypedFile typed_accounts(std::uint64_t seed) { return Typist(seed, true).file; }

}  // namespace baccarat::history
