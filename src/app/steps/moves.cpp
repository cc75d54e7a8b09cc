#include "app/steps/moves.hpp"

#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

constexpr std::string_view choose_verb = "choose ";

}  // namespace

std::optional<Answer> answer_in(std::string_view command, const Step& step) {
  if (!command.starts_with(choose_verb)) return std::nullopt;
  const std::string_view value = trim(command.substr(choose_verb.size()));
  Answer answer;
  if (!step.is_typed) {
    answer.choice = find_choice(step, value);
  } else if (const auto amount = parse_money(value)) {
    answer.amount = *amount;
  }
  return answer.is_given() ? std::optional(answer) : std::nullopt;
}

std::optional<Error> comma_fault(std::string_view command) {
  if (!command.starts_with(choose_verb)) return std::nullopt;
  const std::string_view value = trim(command.substr(choose_verb.size()));
  if (value.find(',') == std::string_view::npos ||
      value.find_first_not_of("0123456789.,") != std::string_view::npos)
    return std::nullopt;
  return Error{tr("learn.comma", cited(value))};
}

Parsed<Move> parse_move(std::string_view text, const std::optional<Activity>& activity) {
  if (!activity) return Error{tr("learn.nothing-open")};
  const std::string command = lower_case(trim(text));
  if (command == "restart") return Move{Move::restart};
  if (command == "next" && activity->can_go_on()) return Move{Move::next};
  if (command == "next" && !activity->done()) return Error{tr("learn.answer-first")};
  if (command == "back" && activity->can_go_back()) return Move{Move::back};
  if (const auto answer = answer_in(command, activity->walk().step()); answer && !activity->done()) {
    if (answer->choice) return Move{Move::choose, *answer->choice};
    if (answer->amount) return Move{.kind = Move::enter, .amount = *answer->amount};
  }
  return comma_fault(command).value_or(Error{tr("learn.bad-command", cited(text))});
}

}  // namespace baccarat
