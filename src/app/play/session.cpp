#include "app/play/session.hpp"

#include <utility>

#include "json/round_json.hpp"
#include "record/replayer.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

constexpr std::string_view dismissal_comment = "# account of the visit seen\n";

void follow_shoe(std::vector<PastRound>& rounds, const View& view) {
  if (view.shoe.results.empty()) rounds.clear();
  if (view.finished_round && rounds.size() < view.shoe.results.size())
    rounds.push_back({*view.finished_round, view.seat(home_seat).settlements});
}

struct Loader : ReplayListener {
  void on_command(const Command& /*command*/, const Response& response, const Table& table) override {
    visits.note(response.events, table.view());
    follow_shoe(shoe_rounds, table.view());
  }
  void on_problem(const Problem& problem) override {
    if (!fault) fault = Error{tr("save.fault-at-line", problem.line, problem.message)};
  }

  std::optional<Error> replay(std::string_view text, std::string_view ending) {
    replayer.feed(text, *this);
    replayer.feed(ending, *this);
    replayer.finish(*this);
    const auto& cause = replayer.unreadable();
    return cause ? Error{*cause} : fault;
  }

  Replayer replayer;
  VisitLog visits;
  std::vector<PastRound> shoe_rounds;
  std::optional<Error> fault;
};

// A record that has replayed without fault has an `end` line, and only comments and blanks after it.
std::string_view before_end_line(std::string_view text) {
  while (!text.empty()) {
    const std::size_t start = text.find_last_of("\r\n") + 1;
    const bool is_end = equals_ignoring_case(trim(text.substr(start)).substr(0, 3), "end");
    if (is_end || start == 0) return text.substr(0, start);
    text = text.substr(0, start - 1);
  }
  return text;
}

}  // namespace

void Session::start(const Settings& settings) {
  recorder_ = Recorder(settings);
  lines_ = {};
  lines_.append(recorder_.take_lines());
  visits_ = {};
  shoe_rounds_.clear();
  is_kept_ = false;
}

void Session::keep() {
  if (std::exchange(is_kept_, true)) return;
  outbox_.post(ToHost::save_reset, "", lines_.text());
  append({});
}

std::optional<Error> Session::load_record(std::string_view text) {
  Loader loader;
  if (auto fault = loader.replay(text, "")) return fault;
  if (auto fault = resume_saved(before_end_line(text))) return fault;
  visits_.dismiss();
  is_kept_ = false;
  keep();
  return std::nullopt;
}

std::optional<Error> Session::resume_saved(std::string_view text) {
  // A last line of `next` is the tail, which the coming save replaces. So the recorder must hold it as a tail
  // again.
  const std::size_t last_line = text.size() < 2 ? 0 : text.rfind('\n', text.size() - 2) + 1;
  const auto tail = parse_command(text.substr(last_line));
  const bool has_tail = tail && tail->verb == Verb::next;
  if (has_tail) text = text.substr(0, last_line);

  Loader loader;
  if (auto fault = loader.replay(text, "end\n")) return fault;
  Recorder recorder(loader.replayer.table(), loader.replayer.digest());
  const Response steps = has_tail ? recorder.apply(*tail) : Response{};
  if (steps.refusal)
    return Error{tr("save.fault-at-line", loader.replayer.lines_read(), describe(*steps.refusal))};
  loader.visits.note(steps.events, recorder.view());

  is_kept_ = true;
  lines_ = {};
  lines_.append(text);
  lines_.append(recorder.take_lines());
  recorder_ = std::move(recorder);
  visits_ = std::move(loader.visits);
  shoe_rounds_ = std::move(loader.shoe_rounds);
  follow_shoe(shoe_rounds_, view());
  // A guest's line begins with their seat.
  const std::size_t left = text.rfind("\n" + to_text(Command{.verb = Verb::leave}));
  if (text.find(dismissal_comment, left) != std::string_view::npos) visits_.dismiss();
  return std::nullopt;
}

Response Session::apply(const Command& command) {
  ++commands_;
  const auto rounds_before = view().rounds;
  Response response = recorder_.apply(command);
  std::string lines = recorder_.take_lines();
  if (!response.refusal || !lines.empty()) append(std::move(lines));
  visits_.note(response.events, view());
  follow_shoe(shoe_rounds_, view());
  if (view().rounds != rounds_before)
    outbox_.post(ToHost::event, HostEvent::round, round_json(played_round(view())));
  return response;
}

void Session::dismiss_visit() {
  visits_.dismiss();
  append(std::string(dismissal_comment));
}

void Session::append(std::string lines) {
  lines_.append(lines);
  if (is_kept_) outbox_.post(ToHost::save, recorder_.tail(), std::move(lines));
}

}  // namespace baccarat
