#include "sim/count/count_plan.hpp"

#include "sim/count/worth.hpp"
#include "sim/simulation_job_json.hpp"
#include "text/strings.hpp"

namespace baccarat {

bool plays_perfectly(const CountPlan& plan, const Effects& effects) {
  return plan.perfect || (effects == Effects{} && !plan.tags && !plan.trigger);
}

std::int64_t usual_count_rounds(Bet bet, bool perfect) {
  if (perfect && is_slow_to_price(bet)) return 2000;
  if (reads_faces(bet)) return perfect ? 1'000'000 : 10'000'000;
  return perfect ? 5'000'000 : 100'000'000;
}

std::optional<int> parse_hundredths(std::string_view text, int most) {
  int sign = 1;
  for (const std::string_view mark : {"+", "-", "−"}) {
    if (!text.starts_with(mark)) continue;
    text.remove_prefix(mark.size());
    sign = mark == "+" ? 1 : -1;
    break;
  }
  const auto size = parse_money_up_to(Money::whole(most), text);
  return size ? std::optional(sign * static_cast<int>(size->cents)) : std::nullopt;
}

Parsed<Trigger> parse_trigger(std::string_view text) {
  if (const auto hundredths = parse_hundredths(trim(text), largest_trigger)) return Trigger{*hundredths};
  return Error{tr("count.error.trigger", cited(text), Count(largest_trigger))};
}

void write_count_plan(JsonWriter& json, const CountPlan& plan) {
  write_plan(json.begin_object().key("plan"), plan.deal);
  if (plan.tags) json.field("tags", to_text(*plan.tags));
  if (plan.trigger) json.field("trigger", plan.trigger->hundredths);
  json.field("perfect", plan.perfect).end_object();
}

Parsed<CountPlan> read_count_plan(const JsonValue& json) {
  CountPlan plan{.perfect = json["perfect"].truth()};
  if (auto error = assign(plan.deal, read_plan(json["plan"]))) return *error;
  if (!json["tags"].is_null()) {
    if (auto error = assign(plan.tags, parse_tags(json["tags"].text()))) return *error;
  }
  if (!json["trigger"].is_null()) plan.trigger = Trigger{static_cast<int>(json["trigger"].integer())};
  return plan;
}

}  // namespace baccarat
