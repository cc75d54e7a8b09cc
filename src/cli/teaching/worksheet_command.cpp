#include <limits>
#include <ostream>

#include "art/markup.hpp"
#include "cli/commands.hpp"
#include "cli/language_option.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tutor/exam/paper.hpp"

namespace baccarat::cli {
namespace {

using art::escaped;

constexpr std::string_view style = R"(
@page { margin: 15mm }
body { max-width: 190mm; margin: 1em auto; padding: 0 1em; font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff }
h1, h2 { font-size: 16pt; margin: 0 0 .3em }
p { margin: .3em 0 }
.blanks { display: flex; gap: 1.5em; margin: 1.5em 0 }
.blank { flex: 1; padding-top: .8em; border-bottom: 1px solid }
.blanks .blank:first-child { flex: 3 }
ol { padding-left: 2.4em }
li { break-inside: avoid; padding: .4em 0 }
li::marker { font-weight: bold }
.questions { columns: 2 18em; column-gap: 3.5em }
.hands, .choices { display: flex; flex-wrap: wrap; gap: .3em 1.1em }
.card { display: inline-block; min-width: 1.7em; margin-left: .2em; padding: .35em .1em; border: 1px solid #000; border-radius: .25em; text-align: center; font-weight: bold }
.red { color: #b00020 }
.choices span::before { content: ""; display: inline-block; width: .75em; height: .75em; margin-right: .35em; border: 1px solid }
.key { break-before: page; margin-top: 3em; font-size: 10pt }
.key li { padding: .15em 0 }
@media print { body { margin: 0; padding: 0; max-width: none } .key { margin-top: 0 } }
)";

// `inside` is HTML already.
std::string tag(const std::string& name, const std::string& inside, const std::string& classes = {}) {
  return "<" + name + (classes.empty() ? "" : " class=\"" + classes + "\"") + ">" + inside + "</" + name +
         ">";
}

std::string card_html(Card card) {
  constexpr std::array suits{"♠", "♥", "♦", "♣"};
  const bool is_red = card.suit == Suit::hearts || card.suit == Suit::diamonds;
  return tag("span", std::string(index_text(card.rank)) + suits.at(static_cast<std::size_t>(card.suit)),
             is_red ? "card red" : "card");
}

std::string hands_html(const Scene& scene) {
  std::string hands;
  for (const Side side : both_sides) {
    std::string cards = escaped(display(side)) + " ";
    const Hand hand = scene.hands()[side].shown();
    for (const Card card : hand.cards()) cards += card_html(card);
    hands += tag("span", cards);
  }
  return tag("p", hands, "hands");
}

std::string blank(const std::string& label) { return tag("p", escaped(label), "blank"); }

std::string question_html(const Step& question) {
  std::string choices;
  for (const Choice& choice : question.choices) choices += tag("span", escaped(choice.label));
  std::string detail = question.detail;
  // Paper shows no layout, so it has to say which end is which.
  if (question.skill == Skill::order) append_part(detail, tr("worksheet.seats"));
  return tag("li", tag("b", escaped(question.text)) + " " + escaped(detail) + hands_html(question.scene) +
                       (question.is_typed ? blank(tr("worksheet.answer")) : tag("p", choices, "choices")));
}

std::string worksheet_html(const Paper& paper, std::string_view language) {
  const ScopedLanguage speaking(language);
  std::string questions = "\n";
  std::string key = "\n";
  for (const Step& question : questions_of(paper)) {
    const Choice& right = question.choices[question.answer];
    questions += question_html(question) + "\n";
    key += tag("li", tag("b", escaped(right.label)) + " – " + escaped(right.reply)) + "\n";
  }
  int to_pass = 0;
  while (!paper.is_passed_by(to_pass)) ++to_pass;
  const std::string which = " · " + escaped(tr("worksheet.paper", std::to_string(paper.seed)));
  const std::string title = escaped(tr("exam.title")) + which;
  const std::string blanks =
      blank(tr("worksheet.name")) + blank(tr("worksheet.date")) + blank(tr("worksheet.score"));
  const std::string front = tag("h1", title) + tag("p", escaped(describe(paper))) +
                            tag("div", blanks, "blanks") + tag("ol", questions, "questions");
  const std::string back = tag("h2", escaped(tr("worksheet.key")) + which) +
                           tag("p", escaped(tr("worksheet.to-pass", to_pass, paper.questions))) +
                           tag("ol", key);
  return "<!doctype html>\n<html" + art::attribute("lang", language) +
         ">\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
         tag("title", title) + "\n" + tag("style", std::string(style)) + "\n" +
         tag("main", tag("section", front) + "\n" + tag("section", back, "key")) + "\n</html>\n";
}

Exit write_worksheet(const Arguments& arguments, Console& console) {
  const auto seed = arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max());
  const std::string test = arguments.value("--test").value_or("");
  const Paper paper =
      or_fail(parse_paper(test, arguments.rules(), seed.value_or(usual_paper_seed)), "--test");
  console.out << worksheet_html(paper, language_of(arguments));
  return Exit::fine;
}

}  // namespace

Subcommand worksheet_command() {
  return {"worksheet", tr("cli.worksheet.summary"), tr("cli.worksheet.footer"),
          with_terms({{"--test", "PARTS", tr("cli.worksheet.test")},
                      {"--seed", "N", tr("cli.worksheet.seed")},
                      language_option()}),
          write_worksheet};
}

}  // namespace baccarat::cli
