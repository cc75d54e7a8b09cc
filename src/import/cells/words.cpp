#include "import/cells/words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <unordered_map>
#include <utility>

#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

struct Entry {
  Meaning meaning;
  std::string_view spellings;
  int number = 0;
};

// No word here may also spell a card, as TH or AS would. The words beyond English are model-translated.
constexpr auto vocabulary = std::to_array<Entry>({
    {Meaning::player,
     "p pl ply plr plyr player players punto ponte joueur spieler jugador jogador giocatore игрок 閒 闲 閑 "
     "玩家 "
     "プレイヤー 플레이어 플 ผู้เล่น เพลเยอร์ เพลย์เยอร์"},
    {Meaning::banker,
     "b bk bnk bnkr bkr bank banker bankers banco banko banca banque banquier bankier banquero banqueiro "
     "dealer "
     "банкир банк 莊 庄 バンカー 뱅커 뱅 เจ้ามือ แบงค์เกอร์ แบงก์เกอร์ แบงเกอร์ แบงค์"},
    {Meaning::tie,
     "t tie ties tied draw push standoff egalite egalitee egalit empate pareggio parita unentschieden ничья "
     "empates igualdad 打和 和 和局 平 平局 平手 タイ 타이 타 무승부 무 เสมอ"},
    {Meaning::cards,
     "card cards hand hands rank ranks dealt carte cartes carta cartas karte karten blatt main mano карты 牌 "
     "手牌 카드 핸드 ไพ่"},
    {Meaning::total,
     "total totals tot score scores point points pts value values val sum punkte summe puntos puntuacion "
     "pontos punti totale очки 點 点 點數 点数 점수 합계 总计 總計 合计 合計 รวม 점 แต้ม คะแนน"},
    {Meaning::suit, "suit suits"},
    {Meaning::place, "first one", 1},
    {Meaning::place, "second two", 2},
    {Meaning::place, "third three extra", 3},
    {Meaning::result,
     "winner winners winning result results res outcome outcomes decision verdict gagnant vainqueur resultat "
     "gewinner sieger ergebnis ganador resultado resultados vencedor vincitore risultato esito победитель "
     "salio результат 开 開 开出 開出 开奖 開獎 ออก 结果 結果 赢家 贏家 胜方 勝方 勝者 결과 승자 ผล ผลลัพธ์ "
     "ผู้ชนะ"},
    {Meaning::result, "actual victor", 1},  // which gives way to any other
    {Meaning::wins, "win wins won gagne gewinnt gana gane gano vince 赢 贏 胜 勝 获胜 獲勝 勝ち 승 승리 ชนะ"},
    {Meaning::pair, "pair pairs paire pareja par 对 對 对子 對子 페어 คู่"},
    {Meaning::natural, "natural naturel nat 내추럴 ป๊อก"},
    {Meaning::draws, "draws drawn drew takes gets hits"},
    {Meaning::stands, "stand stands stood stays"},
    {Meaning::shoe, "shoe shoes sabot schlitten zapato 靴 슈 ขอน"},
    {Meaning::shuffle, "shuffle shuffled shuffling reshuffle reshuffled reshuffling 洗牌 셔플 สับไพ่"},
    {Meaning::fresh,
     "new start started begin begins end ended ends finished next change changed nouveau nuevo 新 새 ใหม่"},
    {Meaning::round, "round rounds coup deal runde ronda jugada 局 라운드 회차 รอบ ตา"},
    {Meaning::round, "game partie 游戏 遊戲 게임", 1},  // to some it is a whole visit
    {Meaning::stated, "stated"},
    {Meaning::bet,
     "bet bets betting wager wagers wagered backed mise einsatz apuesta apuestas aposte 买 買 押 下注 投注 "
     "베팅 배팅 เดิมพัน "
     "แทง"},
    {Meaning::stake,
     "stake stakes staked debit amount amt size importe monto 金额 金額 注码 注碼 금액 จำนวนเงิน เงิน"},
    {Meaning::guess,
     "pick picked spot choice selection should guess predict predicted prediction predictions forecast "
     "signal "
     "预测 預測"},
    {Meaning::own, "on my"},
    {Meaning::earlier, "previous prev last streak"},
    {Meaning::net, "net profit gain pnl  neto ganancia 盈亏 盈虧 输赢 輸贏 손익 수익 กำไร"},
    {Meaning::returned, "returned return returns ret refund credit credited devuelto 返还 返還"},
    {Meaning::paid, "payout payouts payoff paid payment winnings pago 派彩 지급 จ่าย"},
    {Meaning::commission, "commission comm vig fee rake comision provision 佣金 抽水 커미션 수수료 ค่าคอม"},
    {Meaning::balance, "balance bal bankroll roll credits wallet stack saldo 余额 餘額 잔액 보유금 คงเหลือ"},
    {Meaning::cents, "cents"},
    {Meaning::lost, "lose loses loss lost perdu verloren pierde perdi perdio perdida 输 輸 패배 แพ้ เสีย"},
    {Meaning::bonus, "super dragon panda lucky"},
    {Meaning::table, "table room tisch mesa tavolo 桌 테이블 โต๊ะ"},
    {Meaning::time,
     "time timestamp date datetime created played settled zeit datum fecha hora heure 时间 時間 日期 시간 "
     "날짜 เวลา วันที่ day night morning afternoon evening break pause lunch dinner monday tuesday wednesday "
     "thursday friday saturday sunday"},
    {Meaning::aside, "summary tally stats statistics problems notes layout average subtotal"},
    {Meaning::aside, "road roads bead 大路 珠盘 珠盤 珠仔 육매 출목표 ไข่ปลา",
     1},  // which runs down its columns
    {Meaning::statistic,
     "rate rates share percent percentage pct probability prob chance frequency freq count counts odds edge "
     "pays"},
    {Meaning::filler,
     "no nr num number id uuid guid reference index idx ref nro 编号 編號 序号 序號 번호 ลำดับ",
     1},  // these count the rows
    {Meaning::filler,
     "of the is it was has had shows showed with a al by to over and final side who de du del la el "
     "家 项 項 内容 內容 第 号 號 数 數 ฝั่ง ที่ ของ ยอด"},
});

const Entry* look_up(std::string_view word) {
  static const auto index = [] {
    std::unordered_map<std::string_view, const Entry*> entries;
    for (const Entry& entry : vocabulary) {
      for (const std::string_view spelling : split_words(entry.spellings)) entries.emplace(spelling, &entry);
    }
    return entries;
  }();
  const auto found = index.find(word);
  return found == index.end() ? nullptr : found->second;
}

Word word_for(std::string_view text) {
  const Entry* entry = look_up(text);
  return entry != nullptr ? Word{text, entry->meaning, entry->number} : Word{text};
}

void append_playing_card(std::string& text, char32_t code) {
  const char rank = "?a23456789tj?qk?"[code & 15U];
  text += {' ', rank, "shdc"[(code - 0x1F0A0) >> 4U], ' '};
}

void append_folded(std::string& text, char32_t code) {
  // What U+00C0 to U+00DF, and again U+00E0 to U+00FF, are without their accents.
  constexpr std::string_view plain = "aaaaaaaceeeeiiiidnooooo ouuuuyty";
  if (code >= 0xFF01 && code <= 0xFF5E) code -= 0xFEE0;
  const bool invisible = (code >= 0x300 && code <= 0x36F) || (code >= 0x200B && code <= 0x200F) ||
                         (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
  if (invisible) return;
  if ((code >= 'A' && code <= 'Z') || (code >= U'А' && code <= U'Я')) code += 0x20;
  if (code == U'×') code = 'x';
  if (code == U'£' || code == U'¥' || code == U'฿' || (code >= U'₠' && code <= U'₿')) code = '$';
  if (code >= 0xC0 && code <= 0xFF) code = plain[code % plain.size()];
  if (code >= U'♠' && code <= U'♧') code = "shdcshdc"[code - U'♠'];
  if (code == U'❤') code = 'h';
  if (code == U'〃') code = '"';
  if (code == U'’') code = '\'';
  if ((code >= U'‐' && code <= U'―') || code == U'−') code = '-';
  if (code == U'→' || code == U'⇒') code = '>';
  if (code == U'✓' || code == U'√' || code == U'✔' || code == U'✅' || code == U'●') code = '*';
  const bool punctuation = (code >= 0xA0 && code < 0xC0) || (code >= 0x2000 && code <= 0x206F) ||
                           (code >= 0x2500 && code <= 0x257F) || (code >= 0x3000 && code <= 0x3011);
  if (code >= 0x1F0A0 && code <= 0x1F0DF) return append_playing_card(text, code);
  append_utf8(text, punctuation || code == '\t' || code == '\n' ? ' ' : code);
}

// Valet or Bube, Dame and Roi. Only a suit sign after the letter makes sure that it is a card.
void translate_court(std::string& text) {
  const std::size_t court =
      text.empty() ? std::string_view::npos : std::string_view("vbdr").find(text.back());
  const bool stands_alone =
      text.size() < 2 || !(is_letter(text[text.size() - 2]) || is_digit(text[text.size() - 2]));
  if (court != std::string_view::npos && stands_alone) text.back() = "jjqk"[court];
}

// Thai, Chinese, Japanese and Korean, whose words need have no blanks between them, and emoji.
bool starts_unspaced(char c) { return c == '\xE0' || static_cast<unsigned char>(c) >= 0xE3; }

// The end of "3rd" or "Player's". Anywhere else TH and S are parts of cards.
bool is_ending(std::string_view word, std::string_view before) {
  if (before.ends_with('\'')) return word == "s" && before.size() > 1 && is_letter(before[before.size() - 2]);
  return !before.empty() && is_digit(before.back()) &&
         (word == "st" || word == "nd" || word == "rd" || word == "th");
}

std::size_t length_of_word(std::string_view text) {
  if (starts_unspaced(text.front())) {
    constexpr std::size_t longest = 33;  // bytes, of the longest Thai word
    for (std::size_t length = longest; length > 3; length -= 3) {
      if (length <= text.size() && look_up(text.substr(0, length)) != nullptr) return length;
    }
    std::string_view rest = text;
    take_code(rest);
    return text.size() - rest.size();
  }
  const bool digits = is_digit(text.front());
  const auto continues = [digits](char c) {
    return digits ? is_digit(c) : is_letter(c) && !starts_unspaced(c);
  };
  return std::ranges::find_if_not(text, continues) - text.begin();
}

// Longest word first, where the rest can then be split too. A letter alone is a word only as a side at the
// start.
bool split_into_words(std::string_view run, std::vector<Word>& parts, int& tries_left) {
  for (std::size_t length = run.size(); length > 0 && tries_left > 0; --length) {
    const Word part = word_for(run.substr(0, length));
    if (part.meaning == Meaning::unknown || (length == 1 && !(parts.empty() && part.names_side()))) continue;
    --tries_left;
    parts.push_back(part);
    if (split_into_words(run.substr(length), parts, tries_left)) return true;
    parts.pop_back();
  }
  return run.empty();
}

// Splits "phand" or "bankertotal".
bool append_parts(std::string_view run, std::vector<Word>& words) {
  // "pc1" is Player's first card, and "bt" Banker's total.
  if (run.size() == 2 && word_for(run.substr(0, 1)).names_side() &&
      std::string_view("chtsv").find(run[1]) < 5) {
    words.push_back(word_for(run.substr(0, 1)));
    words.push_back({{}, run[1] == 'c' || run[1] == 'h' ? Meaning::cards : Meaning::total});
    return true;
  }
  constexpr std::size_t longest = 32;
  int tries_left = 12;
  std::vector<Word> parts;
  if (run.size() > longest || !split_into_words(run, parts, tries_left)) return false;
  words.insert(words.end(), parts.begin(), parts.end());
  return true;
}

// At the mark in "P/L" or "P&L", whose P is no Player.
bool is_in_profit_and_loss(std::string_view before, std::string_view rest) {
  return before.ends_with('p') && (before.size() == 1 || !is_letter(before[before.size() - 2])) &&
         rest.size() > 1 && (rest[1] | ' ') == 'l' &&
         (rest.size() == 2 || !is_letter(static_cast<char>(rest[2] | ' ')));
}

// Of markup such as <b>, [/b], ** or \n that starts the text, or 0. With no closing tag near it, [B] is a
// result.
std::size_t length_of_markup(std::string_view text) {
  constexpr std::size_t reach = 200;
  if (text.front() == '*') return text.starts_with("**") ? 2 : 0;
  if (text.front() == '`') return 1;
  if (text.front() == '\\')
    return text.starts_with("\\n") || (text.starts_with("\\t") && text.size() > 2 && text[2] != '\\') ? 2 : 0;
  text = text.substr(0, reach);
  const char bracket = text.front() == '<' ? '>' : ']';
  const std::size_t end = text.find(bracket);
  if (end == std::string_view::npos) return 0;
  const std::string_view name = text.substr(1, std::min(end, text.find_first_of(" =")) - 1);
  const std::string closing = std::string{text.front(), '/'}.append(name) + bracket;
  const bool needs_none = bracket == '>' && (name == "p" || name == "br" || name == "br/");
  return name.starts_with('/') || needs_none || text.find(closing) != std::string_view::npos ? end + 1 : 0;
}

}  // namespace

std::string fold(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const char c = text.front();
    if (const std::size_t length =
            c == '<' || c == '[' || c == '\\' || c == '*' || c == '`' ? length_of_markup(text) : 0) {
      if (c != '*' && c != '`') folded += ' ';
      text.remove_prefix(length);
    } else if ((c == '/' || c == '&') && is_in_profit_and_loss(folded, text)) {
      folded += 'n';
      text.remove_prefix(1);
    } else if (const std::size_t mark = c == '\''               ? 1
                                        : text.starts_with("’") ? 3
                                                                : 0;
               mark > 0 && folded.ends_with('n') && folded.size() > 2 &&
               is_letter(folded[folded.size() - 2]) && text.substr(mark).find_first_of("tT") == 0) {
      text.remove_prefix(mark);  // the T of "don't" is no tie
    } else if (c >= ' ' && c <= '~') {
      folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
      text.remove_prefix(1);
    } else if (const std::size_t end = text.starts_with("\x1B[") ? text.substr(0, 24).find('m') : 0;
               end > 0 && end != std::string_view::npos) {
      text.remove_prefix(end + 1);
    } else {
      const char32_t code = take_code(text);
      const bool ends_card = text.empty() || std::isalnum(static_cast<unsigned char>(text.front())) == 0;
      if (code >= U'♠' && code <= U'♧' && ends_card) translate_court(folded);
      append_folded(folded, code);
    }
  }
  const std::string_view trimmed = trim(folded);
  return trimmed.size() == folded.size() ? folded : std::string(trimmed);
}

std::vector<Word> words_of(std::string_view folded) {
  constexpr std::size_t usual_most = 16;
  std::vector<Word> words;
  words.reserve(std::min(folded.size(), usual_most));
  const char* const start = folded.data();
  while (!folded.empty()) {
    const bool starts_word = is_digit(folded.front()) || is_letter(folded.front());
    const std::string_view text = folded.substr(0, starts_word ? length_of_word(folded) : 1);
    if (is_digit(text.front())) {
      words.push_back({text, Meaning::number,
                       text.size() == 1 ? text[0] - '0' : parse_int(text, 0, 999'999'999).value_or(-1)});
    } else if (starts_word) {
      words.push_back(is_ending(text, {start, text.data()}) ? Word{text, Meaning::filler} : word_for(text));
    }
    folded.remove_prefix(text.size());
  }
  return words;
}

std::vector<Word> words_apart(std::string_view folded) {
  constexpr std::size_t shortest = 6;  // a shorter word splits into letters by chance
  std::vector<Word> words;
  for (const Word& word : words_of(folded)) {
    const bool may_split = word.meaning == Meaning::unknown && word.text.size() >= shortest;
    if (!may_split || !append_parts(word.text, words)) words.push_back(word);
  }
  return words;
}

std::string spaced_at_capitals(std::string_view name) {
  std::string spaced;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
      spaced += ' ';
    spaced += c;
  }
  return spaced;
}

std::vector<Word> words_of_name(std::string_view name) {
  constexpr std::size_t longest = 120;
  if (name.size() > longest) return {Word{}};
  const std::string folded = fold(spaced_at_capitals(name));
  std::vector<Word> words;
  for (Word word : words_of(folded)) {
    if (word.text == "c" && !words.empty() && words[0].names_side()) word.meaning = Meaning::cards;
    if (is_emoji(word) || (word.text == "real" && folded.size() > word.text.size())) continue;
    if (folded == "came") word = word_for("actual");
    if (word.text == "draw") word.meaning = Meaning::draws;
    if (word.meaning != Meaning::unknown || !append_parts(word.text, words)) words.push_back(word);
  }
  for (Word& word : words) word.text = {};
  return words;
}

bool has_meaning(const std::vector<Word>& words, Meaning meaning) {
  return std::ranges::find(words, meaning, &Word::meaning) != words.end();
}

bool speaks_of_bets(const std::vector<Word>& words) {
  return std::ranges::any_of(words, &Word::speaks_of_bets);
}

bool means_only(std::string_view name, Meaning meaning) {
  const auto words = words_of_name(name);
  return words.size() == 1 && words[0].meaning == meaning;
}

}  // namespace baccarat::history
