#include "timeline/job_messages.hpp"

#include <algorithm>
#include <utility>

#include "json/json_fields.hpp"
#include "rules/own_bets.hpp"

namespace baccarat {

// Without the zeros at its end, which are most often all of it.
static void pays_field(HousePays& pays, auto&& field) {
  std::vector<int> listed(pays.begin(), pays.end());
  while (!listed.empty() && listed.back() == 0) listed.pop_back();
  const std::size_t had = listed.size();
  field("house_pays", listed);
  for (std::size_t i = had; i < std::min(listed.size(), pays.size()); ++i) pays[i] = listed[i];
}

// Reading one takes it up at that end.
static void fields_of(OwnBets& own, auto&& field) {
  std::string word = to_word(own);
  field("word", word);
  if (word != to_word(own)) assign(own, own_bets_in_word(word));
}

static void fields_of(Bet& bet, auto&& field) {
  const Bet had = bet;
  OwnBets own = file_of(bet);
  int place = static_cast<int>(place_of(bet));
  field("file", own);
  field("place", place);
  if (own != file_of(had) || std::cmp_not_equal(place, place_of(had)))
    bet = static_cast<Bet>(static_cast<std::uint64_t>(own) + place);
}

static void fields_of(Rules& rules, auto&& field) {
  auto& [set, decks, tie_pays, commission, house_pays, own_bets] = rules;
  field("set", set);
  field("decks", decks);
  field("tie_pays", tie_pays);
  field("commission", commission);
  pays_field(house_pays, field);
  field("own_bets", own_bets);
}

}  // namespace baccarat

namespace baccarat::history {

static void fields_of(Instructions& told, auto&& field) {
  field("columns", told.columns);
  field("codes", told.codes);
  field("encoding", told.encoding);
  field("sheet", told.sheet);
}

static void fields_of(Checks& checks, auto&& field) {
  field("decks", checks.decks);
  field("rules", checks.rules);
  field("tie_pays", checks.tie_pays);
  field("commission", checks.commission_basis_points);
  pays_field(checks.house_pays, field);
  field("own_bets", checks.own_bets);
}

static void fields_of(FileRequest& request, auto&& field) {
  field("held_as", request.held_as);
  field("told", request.told);
  field("checks", request.checks);
}

static void fields_of(Remark& remark, auto&& field) {
  field("text", remark.text);
  field("is_warning", remark.is_warning);
}

static void fields_of(SummaryWords& words, auto&& field) {
  // Fails to compile if a part is added there and not here.
  auto& [counts, checked, results, money, about_money, verdict, tests, limits] = words;
  field("counts", counts);
  field("checked", checked);
  field("results", results);
  field("money", money);
  field("about_money", about_money);
  field("verdict", verdict);
  field("tests", tests);
  field("limits", limits);
}

static void fields_of(ChartStretch& stretch, auto&& field) {
  field("lowest", stretch.lowest);
  field("highest", stretch.highest);
  field("last", stretch.last);
  field("has_problem", stretch.has_problem);
}

static void fields_of(Chart& chart, auto&& field) {
  field("title", chart.title);
  field("range", chart.range);
  field("description", chart.description);
  field("stretches", chart.stretches);
}

static void fields_of(Answer& answer, auto&& field) {
  field("told", answer.told);

  field("first_rounds", answer.first_rounds);
}

static void fields_of(FoundColumn& column, auto&& field) {
  field("title", column.title);
  field("role", column.role);
  field("values", column.values);
}

static void fields_of(FileReport& report, auto&& field) {
  field("failure", report.failure);
  field("is_question", report.is_question);
  field("answers", report.answers);
  field("has_lines", report.has_lines);
  field("is_record", report.is_record);
  field("columns", report.columns);
  field("sheets", report.sheets);
  field("sheet", report.sheet);
  field("encodings", report.encodings);
  field("words", report.words);
  field("leaves_out_columns", report.leaves_out_columns);
  field("is_unlikely", report.is_unlikely);
  field("guesses", report.guesses);
  field("notes", report.notes);
  field("digest", report.digest);
  field("chart", report.chart);
  field("was_played", report.was_played);
  field("rules", report.rules);
  field("most_side_bets", report.most_side_bets);
  field("side_bets", report.side_bets);
}

static void fields_of(ListedProblem& problem, auto&& field) {
  field("round", problem.round);
  field("line", problem.line);
  field("message", problem.message);
}

static void fields_of(TimelinePiece& piece, auto&& field) {
  field("own_bets", piece.own_bets);
  field("problems", piece.problems);
  field("report", piece.report);
}

JobMessage::JobMessage(std::string_view text) {
  const std::size_t end = std::min(text.find('\n'), text.size());
  json = JsonValue::parse(text.substr(0, end)).value_or(JsonValue());
  bulk = text.substr(std::min(end + 1, text.size()));
}

void write_request_fields(JsonWriter& json, const FileRequest& request) { write_fields(json, request); }

FileRequest read_request(const JsonValue& json) {
  FileRequest request;
  read_json(json, request);
  return request;
}

std::string piece_message(const TimelinePiece& piece, std::string_view rounds) {
  JsonWriter json;
  write_json(json, piece);
  return json.take().append("\n").append(rounds);
}

TimelinePiece read_piece(const JsonValue& json) {
  TimelinePiece piece;
  read_json(json, piece);
  return piece;
}

}  // namespace baccarat::history
