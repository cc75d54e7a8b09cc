#include "tutor/exam/hand_in.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "record/played_round.hpp"
#include "rules/own_bets.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace baccarat {
namespace {

constexpr std::string_view heading = "natural-nine-answers";
constexpr std::string_view check_mark = ";check";
constexpr std::size_t check_digits = 8;
constexpr std::string_view left_blank = "x";
constexpr std::size_t nowhere = std::string_view::npos;

// Each field begins with its name.
constexpr auto field_names = std::to_array<std::string_view>(
    {heading, "paper", "test", "rules", "seed", "name", "attempt", "seconds", "answers"});
using Fields = std::array<std::string, field_names.size()>;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_alphanumeric(char c) { return is_letter(c) || (c >= '0' && c <= '9'); }

// A text without all that a hand-in never holds: blanks, quotation marks, and the > and = that mail adds.
struct StrippedText {
  explicit StrippedText(std::string_view whole) {
    for (; !whole.empty(); whole.remove_prefix(1)) {
      // Mail writes a blank at the end of a line like this.
      if (whole.starts_with("=20\n")) whole.remove_prefix(3);
      const char c = whole.front();
      if (c == '\n') line_ends.push_back(text.size());
      if (is_alphanumeric(c) || std::string_view(";,.:/%-").find(c) != nowhere) text += c;
    }
  }

  std::int64_t line_of(std::size_t place) const {
    return std::ranges::upper_bound(line_ends, place) - line_ends.begin() + 1;
  }

  std::string text;
  std::vector<std::size_t> line_ends;
};

// It shows damage, and is no signature.
std::string check_of(std::string_view squeezed) {
  Digest digest;
  digest.add_line(lower_case(squeezed));
  const std::string digits = digest.text();
  return digits.substr(digits.size() - check_digits);
}

std::string packed(std::string options) {
  std::ranges::replace(options, ' ', '/');
  std::ranges::replace(options, '=', ':');
  return options;
}

std::string unpacked(std::string options) {
  std::ranges::replace(options, '/', ' ');
  std::ranges::replace(options, ':', '=');
  return options;
}

std::string escaped(std::string_view name) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string text;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    text += is_alphanumeric(c) ? std::string(1, c) : std::string{'%', digits[byte / 16], digits[byte % 16]};
  }
  return text;
}

// An author's words would not get through mail as they are.
std::string packed_rules(const Rules& rules) {
  std::string text = rules_text(rules);
  const std::string word = to_word(rules.own_bets);
  const std::string file = to_text(rules.own_bets);
  if (rules.own_bets != OwnBets::none)
    text.replace(text.find(word), word.size(), escaped(file.substr(file.find('\n'))));
  return packed(text);
}

std::optional<std::string> unescaped(std::string_view text) {
  std::string name;
  while (!text.empty()) {
    auto byte = static_cast<unsigned char>(text.front());
    const std::size_t size = byte == '%' ? 3 : 1;
    if (text.size() < size) return std::nullopt;
    if (size > 1 && std::from_chars(&text[1], text.data() + size, byte, 16).ptr != text.data() + size)
      return std::nullopt;
    name += static_cast<char>(byte);
    text.remove_prefix(size);
  }
  if (name.empty() || first_characters(name, longest_name) != name) return std::nullopt;
  return name;
}

std::string answer_text(const Answer& answer) {
  if (answer.amount) return to_text(*answer.amount);
  return answer.choice ? std::string(1, static_cast<char>('a' + *answer.choice)) : std::string(left_blank);
}

std::optional<std::vector<Answer>> read_answers(std::string_view text) {
  std::vector<Answer> answers;
  const std::string lowered = lower_case(text);
  for (const std::string_view word : split(lowered, ',')) {
    Answer& answer = answers.emplace_back();
    if (word == left_blank) continue;
    if (word.size() == 1 && is_letter(word[0])) {
      answer.choice = word[0] - 'a';
    } else if (assign(answer.amount, parse_money(word))) {
      return std::nullopt;
    }
  }
  return answers;
}

Error bad_field(std::string_view name) { return {tr("hand-in.bad-field", name)}; }

Parsed<Fields> read_fields(std::string_view body) {
  const auto parts = split(body, ';');
  Fields fields;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::string_view name = field_names[i];
    if (i >= parts.size() || !equals_ignoring_case(parts[i].substr(0, name.size()), name))
      return bad_field(name);
    fields[i] = parts[i].substr(name.size());
  }
  return fields;
}

Parsed<HandIn> read_body(std::string_view body) {
  const auto fields = read_fields(body);
  if (!fields) return fields.error();
  const auto& [version, paper_number, test, rules, seed_text, name_text, attempt_text, seconds_text,
               answers_text] = *fields;
  if (paper_number != std::to_string(paper_version)) return Error{tr("hand-in.newer")};
  const auto settings = with_options({}, "rules=" + unpacked(rules));
  if (!settings) return settings.error();
  const auto seed = parse_unsigned(seed_text);
  if (!seed) return bad_field("seed");
  const auto paper = parse_paper(unpacked(test), settings->rules, *seed);
  if (!paper) return paper.error();
  const auto name = unescaped(name_text);
  if (!name) return bad_field("name");
  const auto attempt = parse_int(attempt_text, 1, max_attempts);
  if (!attempt) return bad_field("attempt");
  const auto seconds = parse_int(seconds_text, 0, max_test_seconds);
  if (!seconds) return bad_field("seconds");
  const auto answers = read_answers(answers_text);
  if (!answers || std::cmp_not_equal(answers->size(), paper->questions)) return bad_field("answers");
  return HandIn{*paper, *name, *attempt, *seconds, *answers};
}

// `text` runs from one heading to the next, and `lowered` is the same in lower case.
Parsed<HandIn> read_hand_in(std::string_view text, std::string_view lowered) {
  const auto version = parse_unsigned(text.substr(heading.size(), text.find(';') - heading.size()));
  if (version > std::uint64_t{hand_in_version}) return Error{tr("hand-in.newer")};
  const std::size_t end = lowered.find(check_mark);
  if (end == nowhere || text.size() < end + check_mark.size() + check_digits)
    return Error{tr("hand-in.cut-short")};
  const std::string_view body = text.substr(0, end);
  if (lowered.substr(end + check_mark.size(), check_digits) != check_of(body))
    return Error{tr("hand-in.changed")};
  return read_body(body);
}

// A heading with no version after it is only a mention, such as a file's name.
std::size_t next_heading(std::string_view lowered, std::size_t from) {
  for (std::size_t at = lowered.find(heading, from); at != nowhere; at = lowered.find(heading, at + 1)) {
    const std::size_t digits = at + heading.size();
    const std::size_t end = lowered.find_first_not_of("0123456789", digits);
    if (end != nowhere && end > digits && lowered[end] == ';') return at;
  }
  return nowhere;
}

}  // namespace

std::string to_text(const HandIn& hand_in) {
  const Paper& paper = hand_in.paper;
  std::string answers;
  for (const Answer& answer : hand_in.answers) append_part(answers, answer_text(answer), ",");
  const Fields fields{
      std::to_string(hand_in_version), std::to_string(paper_version),   packed(test_text(paper)),
      packed_rules(paper.terms.rules), std::to_string(paper.seed),      escaped(hand_in.name),
      std::to_string(hand_in.attempt), std::to_string(hand_in.seconds), answers};
  std::string text;
  for (std::size_t i = 0; i < fields.size(); ++i)
    append_part(text, std::string(field_names[i]) + " " + fields[i], "; ");
  return with_check(text);
}

std::string with_check(const std::string& fields) {
  return fields + "; check " + check_of(StrippedText(fields).text);
}

std::vector<FoundHandIn> find_hand_ins(std::string_view text) {
  const StrippedText squeezed(text);
  const std::string lowered = lower_case(squeezed.text);
  std::vector<FoundHandIn> found;
  for (std::size_t start = next_heading(lowered, 0); start != nowhere;) {
    const std::size_t end = next_heading(lowered, start + 1);
    const auto part = [&](std::string_view whole) { return whole.substr(start, end - start); };
    found.push_back({squeezed.line_of(start), read_hand_in(part(squeezed.text), part(lowered))});
    start = end;
  }
  return found;
}

std::optional<Error> check_answers(const HandIn& hand_in, std::span<const Step> questions) {
  for (std::size_t i = 0; i < questions.size(); ++i) {
    if (!can_answer(hand_in.answers[i], questions[i])) return Error{tr("hand-in.bad-answer", i + 1)};
  }
  return std::nullopt;
}

}  // namespace baccarat
