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

constexpr auto vocabulary = std::to_array<Entry>({
    {Meaning::player,
     "p pl ply plr player players punto ponte joueur spieler jugador jogador giocatore игрок 閒 闲 閑 "
     "プレイヤー 플레이어"},
    {Meaning::banker,
     "b bk bnk bkr bank banker bankers banco banko banca banque banquier bankier banquero banqueiro dealer "
     "банкир "
     "банк 莊 庄 バンカー 뱅커"},
    {Meaning::tie,
     "t tie ties tied draw push standoff egalite egalitee egalit empate pareggio parita unentschieden ничья "
     "和 和局 "
     "平 平局 タイ 타이"},
    {Meaning::cards,
     "card cards hand hands rank ranks dealt carte cartes carta cartas karte karten blatt main mano карты 牌 "
     "手牌"},
    {Meaning::total,
     "total totals tot score scores point points pts value values val sum punkte summe puntos pontos punti "
     "totale "
     "очки 點 点 點數 点数"},
    {Meaning::suit, "suit suits"},
    {Meaning::place, "first one", 1},
    {Meaning::place, "second two", 2},
    {Meaning::place, "third three extra", 3},
    {Meaning::result,
     "winner winners winning result results res outcome outcomes decision verdict gagnant vainqueur resultat "
     "gewinner sieger ergebnis ganador resultado vencedor vincitore risultato esito победитель результат "
     "结果 結果 "
     "赢家 贏家 胜方 勝方 勝者 결과"},
    {Meaning::wins, "win wins won gagne gewinnt gana vince 赢 贏 胜 勝 勝ち"},
    {Meaning::pair, "pair pairs paire 对 對 对子 對子"},
    {Meaning::natural, "natural naturel nat"},
    {Meaning::draws, "draws drawn drew takes gets hits"},
    {Meaning::stands, "stand stands stood stays"},
    {Meaning::shoe, "shoe shoes sabot schlitten zapato 靴"},
    {Meaning::shuffle, "shuffle shuffled shuffling reshuffle reshuffled reshuffling 洗牌"},
    {Meaning::fresh, "new start started begin begins end ended ends finished next change changed nouveau 新"},
    {Meaning::round, "round rounds coup deal runde ronda 局"},
    {Meaning::round, "game partie", 1},  // to some it is a whole visit
    {Meaning::stated, "stated"},
    {Meaning::bet,
     "bet bets betting wager wagers wagered stake stakes staked pick picked choice guess predict predicted "
     "prediction forecast signal backed on my previous prev last streak mise einsatz apuesta 下注"},
    {Meaning::aside, "summary stats statistics road roads bead problems notes layout average subtotal"},
    {Meaning::filler,
     "no nr num number id index idx of the s st nd rd th is has had with a by to over and final side who de "
     "du "
     "del la 家 第 号 號 数 數"},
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
  if (code >= 0xC0 && code <= 0xFF) code = plain[code % plain.size()];
  if (code >= U'♠' && code <= U'♧') code = "shdcshdc"[code - U'♠'];
  if (code == U'❤') code = 'h';
  if ((code >= U'‐' && code <= U'―') || code == U'−') code = '-';
  if (code == U'→' || code == U'⇒') code = '>';
  if (code == U'✓' || code == U'✔' || code == U'✅' || code == U'●') code = '*';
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

// Chinese, Japanese and Korean, whose words need have no blanks between them, and emoji.
bool starts_unspaced(char c) { return static_cast<unsigned char>(c) >= 0xE3; }

std::size_t length_of_word(std::string_view text) {
  if (starts_unspaced(text.front())) {
    for (std::size_t length = 15; length > 3; length -= 3) {
      if (length <= text.size() && look_up(text.substr(0, length)) != nullptr) return length;
    }
    std::string_view rest = text;
    take_character(rest);
    return text.size() - rest.size();
  }
  const bool digits = is_digit(text.front());
  const auto continues = [digits](char c) {
    return digits ? is_digit(c) : is_letter(c) && !starts_unspaced(c);
  };
  return std::ranges::find_if_not(text, continues) - text.begin();
}

// Splits "phand" or "bankertotal", longest word first.
bool append_parts(std::string_view run, std::vector<Word>& words) {
  // "pc1" is Player's first card, and "bt" Banker's total.
  if (run.size() == 2 && word_for(run.substr(0, 1)).names_side() &&
      std::string_view("chtsv").find(run[1]) < 5) {
    words.push_back(word_for(run.substr(0, 1)));
    words.push_back({{}, run[1] == 'c' || run[1] == 'h' ? Meaning::cards : Meaning::total});
    return true;
  }
  constexpr std::size_t longest = 32;
  std::vector<Word> parts;
  while (!run.empty() && run.size() <= longest) {
    std::size_t length = run.size();
    while (length > 0 && look_up(run.substr(0, length)) == nullptr) --length;
    const Word part = word_for(run.substr(0, length));
    if (length == 0 || (length == 1 && !(parts.empty() && part.names_side()))) return false;
    parts.push_back(part);
    run.remove_prefix(length);
  }
  words.insert(words.end(), parts.begin(), parts.end());
  return run.empty();
}

}  // namespace

std::string fold(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const char c = text.front();
    if (c >= ' ' && c <= '~') {
      folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
      text.remove_prefix(1);
    } else if (const std::size_t end = text.starts_with("\x1B[") ? text.substr(0, 24).find('m') : 0;
               end > 0 && end != std::string_view::npos) {
      text.remove_prefix(end + 1);
    } else {
      const char32_t code = take_character(text);
      const bool ends_card = text.empty() || std::isalnum(static_cast<unsigned char>(text.front())) == 0;
      if (code >= U'♠' && code <= U'♧' && ends_card) translate_court(folded);
      append_folded(folded, code);
    }
  }
  const std::string_view trimmed = trim(folded);
  return trimmed.size() == folded.size() ? folded : std::string(trimmed);
}

std::vector<Word> words_of(std::string_view folded) {
  std::vector<Word> words;
  while (!folded.empty()) {
    const bool starts_word = is_digit(folded.front()) || is_letter(folded.front());
    const std::string_view text = folded.substr(0, starts_word ? length_of_word(folded) : 1);
    if (is_digit(text.front())) {
      words.push_back({text, Meaning::number, parse_int(text, 0, 999'999'999).value_or(-1)});
    } else if (starts_word) {
      words.push_back(word_for(text));
    }
    folded.remove_prefix(text.size());
  }
  return words;
}

std::vector<Word> words_of_name(std::string_view name) {
  constexpr std::size_t longest = 120;
  if (name.size() > longest) return {Word{}};
  std::string spaced;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
      spaced += ' ';
    spaced += c;
  }
  const std::string folded = fold(spaced);
  std::vector<Word> words;
  for (Word word : words_of(folded)) {
    if (word.text == "c" && !words.empty() && words[0].names_side()) word.meaning = Meaning::cards;
    if (word.text == "draw") word.meaning = Meaning::draws;
    if (word.meaning != Meaning::unknown || !append_parts(word.text, words)) words.push_back(word);
  }
  for (Word& word : words) word.text = {};
  return words;
}

bool has_meaning(const std::vector<Word>& words, Meaning meaning) {
  return std::ranges::find(words, meaning, &Word::meaning) != words.end();
}

bool means_only(std::string_view name, Meaning meaning) {
  const auto words = words_of_name(name);
  return words.size() == 1 && words[0].meaning == meaning;
}

}  // namespace baccarat::history
