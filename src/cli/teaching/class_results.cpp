#include "cli/teaching/class_results.hpp"

#include <algorithm>
#include <utility>

#include "export/csv_exporter.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

constexpr auto column_names =
    std::to_array<std::string_view>({"kind", "name", "right", "asked", "percent", "passed", "attempt",
                                     "seconds", "missed", "answers", "seed", "test", "rules", "note"});

std::string csv_row(std::vector<std::string> cells) {
  cells.resize(column_names.size());
  std::string row;
  for (const std::string& cell : cells) row += (row.empty() ? "" : ",") + history::csv_cell(cell);
  return row + "\r\n";
}

std::string pay_topic(const Scene& scene) {
  const Bet bet = scene.pointer.bet.value_or(Bet::banker);
  switch (payout(bet, outcome_of(scene.round), scene.rules).verdict) {
    case Verdict::win: return tr("weak.win", display(bet));
    case Verdict::push: return tr("weak.push", display(bet));
    case Verdict::lose: break;
  }
  return tr("weak.loss", display(bet));
}

// What someone who misses the question needs to practise.
std::string topic_of(const Step& question) {
  if (question.cell) return describe(*question.cell);
  const Round& round = question.scene.round;
  switch (question.skill) {
    case Skill::total:
      return tr("weak.total", round[question.scene.pointer.hand.value_or(Side::player)].size());
    case Skill::draw:
      return chart_cell(round) ? tr("weak.player", round.player.first_total()) : tr("weak.natural");
    case Skill::winner: return tr("weak.winner");
    case Skill::pay: return pay_topic(question.scene);
    case Skill::commission: return tr("weak.commission");
    case Skill::order: return tr("weak.order");
    case Skill::mistake:
    case Skill::other: break;
  }
  return tr("weak.mistake", question.choices[question.answer].label);
}

// In the order in which they first came.
struct DistinctWords {
  void add(std::string_view word) {
    if (seen.insert(word).second) append_part(text, word, " | ");
  }

  std::set<std::string_view> seen;
  std::string text;
};

struct Weakness {
  std::string_view topic;
  int right = 0;
  int asked = 0;
  DistinctWords missed_by;
};

}  // namespace

std::optional<Error> ClassResults::add(const HandIn& hand_in) {
  const Paper& paper = hand_in.paper;
  Student student{hand_in,
                  std::to_string(paper.seed) + " " + test_text(paper) + " " + rules_text(paper.terms.rules)};
  if (std::exchange(paper_, student.paper) != student.paper) questions_ = questions_of(paper);
  if (auto error = check_answers(hand_in, questions_)) return error;
  if (!seen_.insert(to_text(hand_in)).second) return std::nullopt;
  for (std::size_t i = 0; const Step& question : questions_) {
    const Answer& answer = hand_in.answers[i++];
    student.marks.push_back({topic_of(question), value_of(answer, question), is_right(answer, question)});
  }
  ++takers_[student.paper];
  ++namesakes_[lower_case(hand_in.name)];
  students_.emplace(lower_case(hand_in.name), std::move(student));
  return std::nullopt;
}

std::string ClassResults::csv() const {
  const auto usual = std::ranges::max_element(takers_, {}, [](const auto& entry) { return entry.second; });
  std::string text = join(column_names, ",") + "\r\n";
  for (const auto& [name, student] : students_) text += student_row(student, usual->first);
  return text + weak_rows();
}

std::string ClassResults::student_row(const Student& student, const std::string& usual_paper) const {
  const HandIn& hand_in = student.hand_in;
  const Paper& paper = hand_in.paper;
  int right = 0;
  DistinctWords missed;
  std::string answers;
  for (int number = 1; const Mark& mark : student.marks) {
    right += mark.right ? 1 : 0;
    if (!mark.right) missed.add(mark.topic);
    append_part(answers, std::to_string(number++) + ": " + mark.answer, " | ");
  }
  std::string note = student.paper == usual_paper ? "" : tr("cli.results.other-paper");
  if (namesakes_.at(lower_case(hand_in.name)) > 1) append_part(note, tr("cli.results.same-name"));
  return csv_row({"student", hand_in.name, std::to_string(right), std::to_string(paper.questions),
                  std::to_string(paper.percent(right)), paper.is_passed_by(right) ? "yes" : "no",
                  std::to_string(hand_in.attempt), std::to_string(hand_in.seconds), missed.text, answers,
                  std::to_string(paper.seed), test_text(paper), rules_text(paper.terms.rules), note});
}

// A question that was left may never have been reached, so it shows no weakness.
std::string ClassResults::weak_rows() const {
  std::map<std::string_view, Weakness> topics;
  for (const auto& [name, student] : students_) {
    for (const Mark& mark : student.marks) {
      if (mark.answer.empty()) continue;
      Weakness& weakness = topics[mark.topic];
      weakness.topic = mark.topic;
      ++weakness.asked;
      weakness.right += mark.right ? 1 : 0;
      if (!mark.right) weakness.missed_by.add(student.hand_in.name);
    }
  }
  std::multimap<double, const Weakness*> weakest_first;
  for (const auto& [topic, weakness] : topics) {
    if (weakness.right < weakness.asked)
      weakest_first.emplace(static_cast<double>(weakness.right) / weakness.asked, &weakness);
  }
  std::string rows;
  for (const auto& [share, weak] : weakest_first) {
    rows +=
        csv_row({"weak", std::string(weak->topic), std::to_string(weak->right), std::to_string(weak->asked),
                 std::to_string(weak->right * 100 / weak->asked), "", "", "", weak->missed_by.text});
  }
  return rows;
}

}  // namespace baccarat::cli
