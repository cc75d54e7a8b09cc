#include "sim/count/count_report.hpp"

#include <cmath>

#include "json/odds_json.hpp"
#include "text/strings.hpp"

namespace baccarat {
namespace {

void write_interval(JsonWriter& json, double middle, double margin) {
  if (margin > 0) {
    json.begin_array().value(middle - margin).value(middle + margin).end_array();
  } else {
    json.null();
  }
}

double margin_in(const JsonValue& interval) {
  const auto ends = interval.items();
  return ends.empty() ? 0 : (ends.back().number() - ends.front().number()) / 2;
}

// JSON has null for it.
double edge_if(bool is_measured, double edge) { return is_measured ? edge : std::nan(""); }

void write_bins(JsonWriter& json, const std::vector<CountBin>& bins, bool of_bets) {
  json.begin_array();
  for (const CountBin& bin : bins) {
    json.begin_object().field("from", bin.from).field("rounds", bin.rounds).field("bets", bin.bets);
    json.field("edge", edge_if((of_bets ? bin.bets : bin.rounds) > 0, bin.edge));
    write_interval(json.key("edge_interval"), bin.edge, bin.margin);
    json.end_object();
  }
  json.end_array();
}

std::vector<CountBin> bins_from(const JsonValue& json) {
  std::vector<CountBin> bins;
  for (const JsonValue& bin : json.items()) {
    bins.push_back({static_cast<int>(bin["from"].integer()), bin["rounds"].integer(), bin["bets"].integer(),
                    bin["edge"].number(), margin_in(bin["edge_interval"])});
  }
  return bins;
}

}  // namespace

std::string to_json(const CountPlan& plan, const CountReport& report) {
  JsonWriter json;
  json.begin_object().field("bet", name(plan.deal.bet)).field("seed", std::to_string(plan.deal.seed));
  write_rules_fields(json, plan.deal.table.rules);
  json.field("cut", plan.deal.table.cut_in_shoe()).field("house_edge", report.house_edge);
  json.key("effects").begin_array();
  for (const int worth : tag_order) json.value(report.effects[worth]);
  json.end_array().key("tags").begin_array();
  for (const int worth : tag_order) json.value(report.tags[worth]);
  json.end_array().field("correlation", report.correlation).field("perfect", report.perfect).key("trigger");
  if (!report.trigger) {
    json.null();
  } else if (report.trigger->hundredths % 100 == 0) {
    json.value(report.trigger->hundredths / 100);
  } else {
    json.value(report.trigger->hundredths / 100.0);
  }
  json.field("shoes", report.shoes).field("rounds", report.rounds).field("bets", report.bets);
  json.field("bet_share", report.bet_share()).field("edge", edge_if(report.bets > 0, report.edge));
  write_interval(json.field("per_shoe", report.per_shoe).key("per_shoe_interval"), report.per_shoe,
                 report.margin);
  if (report.no_interval)
    json.field("no_interval", no_interval_names[static_cast<std::size_t>(*report.no_interval)]);
  json.field("per_shoe_deviation", report.swing);
  write_bins(json.key("by_true_count"), report.by_count, false);
  write_bins(json.key("by_depth"), report.by_depth, true);
  return json.end_object().take();
}

std::optional<CountReport> read_count_report(std::string_view text) {
  const JsonValue json = JsonValue::parse(text).value_or(JsonValue{});
  CountReport report{.house_edge = json["house_edge"].number(),
                     .correlation = json["correlation"].number(),
                     .perfect = json["perfect"].truth(),
                     .shoes = json["shoes"].integer(),
                     .rounds = json["rounds"].integer(),
                     .bets = json["bets"].integer(),
                     .edge = json["edge"].number(),
                     .per_shoe = json["per_shoe"].number(),
                     .margin = margin_in(json["per_shoe_interval"]),
                     .swing = json["per_shoe_deviation"].number(),
                     .by_count = bins_from(json["by_true_count"]),
                     .by_depth = bins_from(json["by_depth"])};
  const auto effects = json["effects"].items();
  const auto tags = json["tags"].items();
  if (report.rounds < 1 || effects.size() != tag_order.size() || tags.size() != tag_order.size())
    return std::nullopt;
  for (std::size_t i = 0; i < tag_order.size(); ++i) {
    report.effects[tag_order[i]] = effects[i].number();
    report.tags[tag_order[i]] = static_cast<int>(tags[i].integer());
  }
  if (!json["trigger"].is_null())
    report.trigger = Trigger{static_cast<int>(std::lround(100 * json["trigger"].number()))};
  if (const auto why = index_of(json["no_interval"].text(), no_interval_names))
    report.no_interval = static_cast<NoInterval>(*why);
  return report;
}

}  // namespace baccarat
