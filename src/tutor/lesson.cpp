#include "tutor/lesson.hpp"

#include <algorithm>
#include <utility>

#include "text/catalogue.hpp"
#include "text/clusters.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "tutor/figures.hpp"
#include "tutor/staging.hpp"

namespace baccarat {
namespace {

constexpr std::string_view heading_word = "baccarat-lesson";
constexpr std::size_t max_title = 60;
constexpr std::size_t max_label = 60;
constexpr std::size_t max_text = 160;
constexpr std::size_t max_detail = 400;
constexpr std::size_t max_choices = 6;

enum class Keyword : std::uint8_t { title, say, ask, quiz, right, wrong };

// The words that make steps, then the stage directions.
constexpr auto keywords = [] {
  std::array<std::string_view, 6 + direction_names.size()> words{"title", "say",   "ask",
                                                                 "quiz",  "right", "wrong"};
  std::ranges::copy(direction_names, words.end() - direction_names.size());
  return words;
}();
constexpr int first_direction = keywords.size() - direction_names.size();

// A line, with the `|` lines that continue it.
struct Line {
  int number = 0;
  std::string text;
};

std::vector<Line> read_lines(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::vector<Line> lines;
  int number = 0;
  for (const std::string_view raw : split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n')) {
    ++number;
    const std::string line = join(split_words(raw), " ");
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('|') && !lines.empty()) {
      lines.back().text += line;
    } else {
      lines.push_back({number, line});
    }
  }
  return lines;
}

// A letter counts once, whether or not its accents are characters of their own.
std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_cluster(text);
  return count;
}

// Why the file is no lesson that we can read, if it is not.
std::optional<LessonProblem> check_heading(std::string_view text, const std::vector<Line>& lines) {
  if (text.starts_with("\xFF\xFE") || text.find('\0') != std::string_view::npos)
    return LessonProblem{1, tr("lesson.not-utf8")};
  if (lines.empty()) return LessonProblem{1, tr("lesson.empty")};
  const Line& first = lines.front();
  const auto words = split_words(first.text);
  const auto version = parse_unsigned(words.back());
  if (words.size() != 2 || !equals_ignoring_case(words[0], heading_word) || !version || *version == 0) {
    return LessonProblem{first.number, tr("lesson.heading", cited(first.text), lesson_version)};
  }
  if (*version > lesson_version)
    return LessonProblem{first.number, tr("lesson.newer", words[1], lesson_version)};
  return std::nullopt;
}

class Reader {
public:
  Reader(std::string_view course_name, OwnBets own) : course_name_(course_name) {
    scene_.rules.own_bets = own;
  }
  Lesson read(std::span<const Line> lines);

private:
  // What the `right` and `wrong` lines that follow belong to.
  enum class Open : std::uint8_t { nothing, ask, quiz, broken };

  void read_line(std::string_view text);
  void add_step(Keyword keyword, std::string_view text, std::string detail);
  void add_choice(bool right, std::string_view written, std::string reply);
  void reword_choice(bool right, std::string_view label, std::string reply);
  void close_question();
  std::string checked(std::string_view text, std::size_t limit, const Scene& scene);
  std::string translated(std::string_view text, std::string english, const Scene& scene,
                         bool is_detail = false);
  std::string prose(std::string_view text, std::size_t limit) {
    return translated(text, checked(text, limit, scene_), scene_);
  }
  std::string detail_of(std::string_view text) {
    return translated(text, checked(text, max_detail, scene_), scene_, true);
  }
  void report(std::string message) { report_at(line_, std::move(message)); }
  void report_at(int line, std::string message);

  std::string_view course_name_;
  Lesson lesson_;
  Scene scene_;
  int line_ = 0;
  int passage_ = 0;  // counts the lines that hold words for the reader
  int question_line_ = 0;
  int unused_direction_line_ = 0;
  Open open_ = Open::nothing;
};

Lesson Reader::read(std::span<const Line> lines) {
  for (const Line& line : lines.subspan(1)) {
    line_ = line.number;
    read_line(line.text);
    if (lesson_.steps.size() > max_lesson_steps) {
      report(tr("lesson.too-many-steps", max_lesson_steps));
    } else if (lesson_.problems.size() >= max_lesson_problems) {
      report(tr("lesson.too-many-problems"));
    } else {
      continue;
    }
    return std::move(lesson_);
  }
  close_question();
  if (lesson_.title.empty()) report_at(lines[0].number, tr("lesson.no-title"));
  if (lesson_.steps.empty() && lesson_.problems.empty())
    report_at(lines.back().number, tr("lesson.no-steps"));
  if (unused_direction_line_ > 0 && lesson_.problems.empty())
    report_at(unused_direction_line_, tr("lesson.never-shown"));
  return std::move(lesson_);
}

void Reader::read_line(std::string_view text) {
  if (printable(text) != text) report(tr("lesson.not-text"));
  const std::size_t bar = std::min(text.find('|'), text.size());
  const std::string_view head = trim(text.substr(0, bar));
  const std::string_view word = head.substr(0, head.find(' '));
  const std::string_view rest = trim(head.substr(word.size()));
  std::string tail;
  for (const std::string_view part : split(text.substr(bar), '|')) append_part(tail, trim(part));

  const auto index = parse_word(word, keywords);
  if (!index) {
    report(index.error().message);
    open_ = Open::broken;
    return;
  }
  const auto keyword = static_cast<Keyword>(*index);
  if (*index < first_direction) ++passage_;
  if (keyword == Keyword::right || keyword == Keyword::wrong) {
    if (open_ == Open::nothing) report(tr("lesson.stray-choice", word));
    if (open_ != Open::ask && open_ != Open::quiz) return;
    std::string reply = detail_of(tail);
    if (reply.empty()) report(tr("lesson.no-reply"));
    add_choice(keyword == Keyword::right, rest, std::move(reply));
    return;
  }
  close_question();
  const bool takes_detail = keyword != Keyword::title && *index < first_direction;
  if (!takes_detail && !tail.empty()) report(tr("lesson.stray-bar", word));
  if (takes_detail) {
    add_step(keyword, rest, detail_of(tail));
  } else if (keyword == Keyword::title) {
    if (!lesson_.title.empty()) report(tr("lesson.second-title"));
    lesson_.title = prose(rest, max_title);
  } else {
    unused_direction_line_ = line_;
    if (auto error = direct(scene_, static_cast<Direction>(*index - first_direction), rest))
      report(std::move(error->message));
  }
}

void Reader::add_step(Keyword keyword, std::string_view text, std::string detail) {
  question_line_ = line_;
  unused_direction_line_ = 0;
  if (keyword == Keyword::quiz) {
    auto step = stage_quiz(scene_, text);
    open_ = step ? Open::quiz : Open::broken;
    if (!step) {
      report(step.error().message);
      return;
    }
    if (!detail.empty()) step->detail = std::move(detail);
    scene_ = step->solved;
    lesson_.steps.push_back(std::move(*step));
  } else {
    if (text.empty()) report(tr("lesson.no-text"));
    lesson_.steps.push_back(statement(scene_, prose(text, max_text), std::move(detail)));
    open_ = keyword == Keyword::ask ? Open::ask : Open::nothing;
  }
  scene_.pointer = {};
}

void Reader::add_choice(bool right, std::string_view written, std::string reply) {
  Step& step = lesson_.steps.back();
  const std::string label = checked(written, max_label, step.scene);
  if (open_ == Open::quiz) {
    reword_choice(right, label, std::move(reply));
    return;
  }
  const auto is_same = [&](const Choice& choice) { return equals_ignoring_case(choice.value, label); };
  if (label.empty()) report(tr("lesson.no-text"));
  if (right && step.answer >= 0) report(tr("lesson.second-right"));
  if (std::ranges::any_of(step.choices, is_same)) report(tr("lesson.same-choice", cited(label)));
  step.add_choice({label, translated(written, label, step.scene), std::move(reply)}, right);
}

// An author may give a quiz's choices new replies, but never change which is right.
void Reader::reword_choice(bool right, std::string_view label, std::string reply) {
  Step& step = lesson_.steps.back();
  std::vector<std::string_view> labels;
  labels.reserve(step.choices.size());
  for (const Choice& choice : step.choices) labels.emplace_back(choice.value);
  // A lesson may write an amount as the button does: 1,000.
  std::string plain(label);
  std::erase(plain, ',');
  const auto as_written = find_choice(step, label);
  const auto found = as_written ? as_written : find_choice(step, plain);
  const auto index = found ? Parsed<int>(*found) : parse_word(label, labels);
  if (!index) {
    report(index.error().message);
  } else if (right != (*index == step.answer)) {
    report(tr("lesson.engine-disagrees", cited(labels[step.answer]), step.choices[step.answer].reply));
  } else {
    step.choices[*index].reply = std::move(reply);
  }
}

void Reader::close_question() {
  if (std::exchange(open_, Open::nothing) != Open::ask) return;
  const Step& step = lesson_.steps.back();
  if (step.answer < 0 || step.choices.size() < 2 || step.choices.size() > max_choices) {
    report_at(question_line_, tr("lesson.choices", max_choices - 1));
  }
}

std::string Reader::translated(std::string_view text, std::string english, const Scene& scene,
                               bool is_detail) {
  if (text.empty() || !lesson_.problems.empty()) return english;
  std::string pattern(text);
  if (!course_name_.empty()) {
    const std::string name = key_of("course.", course_name_) + "." + std::to_string(passage_);
    const std::string key = is_detail ? name + ".more" : name;
    // A line's detail is read before its text, and listed after it.
    auto& all = lesson_.sentences;
    all.emplace(all.end() - (!all.empty() && all.back().first == name + ".more" ? 1 : 0), key, text);
    if (has_text(key)) pattern = tr(key);
  }
  auto filled = fill_figures(pattern, scene);
  return filled ? std::move(*filled) : std::move(english);
}

// With its figures in English, so that no language can take it past its limit.
std::string Reader::checked(std::string_view text, std::size_t limit, const Scene& scene) {
  // Before the figures too, which bounds the work that one line can ask for.
  if (count_characters(text) <= limit) {
    auto filled = [&] {
      const InEnglish english;
      return fill_figures(text, scene);
    }();
    if (!filled) report(filled.error().message);
    if (!filled) return std::string(text);
    if (count_characters(*filled) <= limit) return std::move(*filled);
  }
  report(tr("lesson.too-long", cited(text), limit));
  return std::string(text);
}

void Reader::report_at(int line, std::string message) {
  auto& problems = lesson_.problems;
  const auto later =
      std::ranges::find_if(problems, [line](const LessonProblem& other) { return other.line > line; });
  problems.insert(later, {line, std::move(message)});
}

Lesson unreadable(LessonProblem problem) {
  Lesson lesson;
  lesson.problems.push_back(std::move(problem));
  lesson.readable = false;
  return lesson;
}

}  // namespace

std::string lesson_path(int index) { return key_of("lessons/", lesson_names[index]) + ".txt"; }

Lesson read_lesson(std::string_view text, std::string_view course_name, OwnBets own) {
  if (text.size() > max_lesson_bytes) return unreadable({1, tr("lesson.too-large", Count(max_lesson_bytes))});
  const std::vector<Line> lines = read_lines(text);
  if (auto problem = check_heading(text, lines)) return unreadable(std::move(*problem));
  Lesson lesson = Reader(course_name, own).read(lines);
  if (!lesson.problems.empty()) lesson.steps.clear();
  return lesson;
}

}  // namespace baccarat
