#include "app/steps/question_json.hpp"

#include "json/round_json.hpp"

namespace baccarat {

void write_question_fields(JsonWriter& json, const Step& step, const Scene& scene) {
  json.field("typed", step.is_typed).key("choices").begin_array();
  for (const Choice& choice : step.choices) {
    if (!step.is_typed) json.value(choice.value);
  }
  json.end_array();
  for (const Side side : both_sides) write_hand_view(json.key(name(side)), scene.hands()[side]);
  if (scene.layout.empty()) return;
  json.key("layout").begin_array();
  for (const LaidBet& laid : scene.layout) {
    if (laid.is_taken) continue;
    json.begin_object().field("seat", laid.seat).field("bet", name(laid.bet));
    json.field("stake_cents", laid.stake.cents).field("paid_cents", laid.payment.cents);
    json.field("paying", step.is_typed && &laid == &scene.layout[scene.pointer.laid_bet.value_or(0)])
        .end_object();
  }
  json.end_array();
}

std::string answer_json(const Step& question, const GivenAnswer& given) {
  JsonWriter json;
  json.begin_object().field("kind", given.kind).field("name", given.name).field("step", given.step);
  json.field("text", question.text).field("detail", question.detail);
  write_question_fields(json, question, question.scene);
  json.field("answer", given.value);
  if (given.is_marked) {
    const std::string& solution = question.choices[question.answer].value;
    json.field("right", given.value == solution).field("solution", solution);
  } else {
    json.key("right").null().key("solution").null();
  }
  return json.end_object().take();
}

}  // namespace baccarat
