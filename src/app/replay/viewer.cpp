#include "app/replay/viewer.hpp"

#include <algorithm>
#include <utility>

#include "app/play/calls.hpp"
#include "audit/file_json.hpp"
#include "json/round_json.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

using history::Part;
using history::Task;

constexpr int all_cards = 2 * Hand::max_size;

std::string json_of(const Moment& moment) {
  const history::TimelineRound& round = moment.round;
  PlayedRound played{moment.index + 1, round.shoe, round.noted.cards, {}, round.chips};
  for (const Settlement& bet : moment.bets) played.bets.push_back({home_seat, bet});
  JsonWriter json;
  history::LoggedRound logged{
      .number = played.number, .shoe = round.shoe, .line = round.line, .noted = round.noted};
  if (round.was_played) logged.at_table = {played};
  history::write_file_round(json, logged);
  return json.take();
}

}  // namespace

void Viewer::start() {
  const GameOptions& options = game_.options().game;
  if (options.mode != Mode::replay) return;
  decks_ = options.decks.value_or(0);
  name_ = printable(options.src.substr(options.src.rfind('/') + 1));
  if (options.source) {
    open(name_, *options.source);
    is_source_ = true;
    return;
  }
  task_.reset();
  playing_ = false;
  bytes_.clear();
  timeline_ = {};
  status_ = options.src.empty() ? Status::empty : Status::loading;
}

void Viewer::open(std::string name, std::string bytes) {
  name_ = name.empty() ? tr("viewer.unnamed") : printable(name);
  bytes_ = std::move(bytes);
  columns_.clear();
  opens_at_end_ = is_source_ = false;
  game_.go_to(Tab::replay);
  read();
}

void Viewer::review_game() {
  open(tr("viewer.your-game"), game_.play().session().record());
  opens_at_end_ = true;
}

void Viewer::set_columns(std::string columns) {
  columns_ = std::move(columns);
  read();
}

void Viewer::set_decks(int decks) {
  decks_ = decks;
  run(Task::view);
}

void Viewer::read() {
  status_ = Status::loading;
  playing_ = false;
  progress_.clear();
  run(Task::view);
}

void Viewer::run(Task task, int first_round, int last_round) {
  const history::Request request{task, decks_, first_round, last_round,
                                 static_cast<std::uint32_t>(columns_.size())};
  std::string input(reinterpret_cast<const char*>(&request), sizeof request);
  input.append(columns_).append(bytes_);
  task_ = task;
  game_.outbox().post(ToHost::job, JobKind::history, std::move(input));
}

void Viewer::share_round() { run(Task::link, moment_.index + 1, moment_.index + 1); }

void Viewer::share_shoe() {
  const int first = moment_.first_of_shoe();
  const int limit = std::min(first + longest_shoe_shown, timeline_.rounds());
  int end = moment_.index + 1;
  while (end < limit && timeline_.round(end).shoe == moment_.round.shoe) ++end;
  run(Task::link, first + 1, end);
}

void Viewer::take_report(const Incoming& message) {
  if (!task_) return;
  if (message.topic == ToApp::job_progress) {
    progress_ = message.body;
    return;
  }
  const auto task = std::exchange(task_, std::nullopt);
  if (message.topic == ToApp::job_failed) {
    history::Timeline failed;
    failed[Part::failure] = message.body;
    take_timeline(std::move(failed));
  } else if (task == Task::view) {
    take_timeline(history::Timeline(message.body));
  } else if (task == Task::csv) {
    game_.outbox().post(ToHost::download, "natural-nine-rounds.csv", message.body);
    game_.announce(tr("viewer.exported"));
  } else {
    game_.outbox().post(ToHost::share, "", message.body);
  }
}

void Viewer::take_timeline(history::Timeline timeline) {
  timeline_ = std::move(timeline);
  const bool is_recount = status_ == Status::ready;
  status_ = timeline_.rounds() > 0 ? Status::ready : Status::failed;
  if (status_ == Status::failed) {
    playing_ = false;
    game_.announce(timeline_[Part::failure]);
    // A page's own file is its author's to mend, and not its reader's.
    is_source_&& game_.options().embedded
        ? game_.fail("src", timeline_[Part::failure])
        : game_.outbox().post(ToHost::event, HostEvent::error, error_json(timeline_[Part::failure]));
  } else {
    const int last = timeline_.rounds() - 1;
    moment_ = is_recount ? moment_at(timeline_, std::min(moment_.index, last), moment_.cards)
                         : moment_at(timeline_, opens_at_end_ ? last : 0, all_cards);
    game_.announce(tr("viewer.opened", name_, timeline_[Part::counts], timeline_[Part::guesses]));
  }
  if (!is_recount) {
    ++readings_;
    has_moved_ = false;
  }
}

std::optional<Error> Viewer::failure() const {
  if (status_ != Status::failed) return std::nullopt;
  return Error{timeline_[Part::failure]};
}

std::string Viewer::place() const {
  return tr("viewer.place", with_thousands(moment_.index + 1), with_thousands(timeline_.rounds()));
}

void Viewer::show(int index, int cards, bool announces) {
  const Moment before =
      std::exchange(moment_, moment_at(timeline_, std::clamp(index, 0, timeline_.rounds() - 1), cards));
  has_moved_ = true;
  const bool same_round = before.index == moment_.index;
  if (same_round && before.cards == moment_.cards) return;
  if (moment_.finished) game_.outbox().post(ToHost::event, HostEvent::round, json_of(moment_));
  if (!announces) return;
  if (moment_.cards > 0) game_.sound(Sound::card);
  std::string words = same_round ? "" : place() + ".";
  for (const Side side : both_sides) {
    const HandView& hand = moment_.hands[side];
    if (hand.size > 0 && (!same_round || moment_.finished || hand.size != before.hands[side].size))
      append_part(words, spoken(side, hand));
  }
  if (moment_.finished || moment_.cards == 0) append_part(words, moment_.call);
  for (const Settlement& bet : moment_.bets) {
    if (moment_.finished) append_part(words, explain_settlement(bet, moment_.round.noted.cards));
  }
  append_part(words, moment_.problems);
  game_.announce(std::move(words));
}

void Viewer::step_card(int direction) {
  playing_ = false;
  if (direction > 0 ? at_end() : at_start()) return;
  const bool leaves_round = direction > 0 ? moment_.finished : moment_.cards == 0;
  leaves_round ? show(moment_.index + direction, direction > 0 ? 0 : all_cards, true)
               : show(moment_.index, moment_.cards + direction, true);
}

void Viewer::step_round(int direction) {
  playing_ = false;
  const int index = moment_.index + (direction > 0 && !moment_.finished ? 0 : direction);
  show(index, index < 0 ? 0 : all_cards, true);
}

void Viewer::go_to(int index, bool announces) {
  playing_ = false;
  show(index, all_cards, announces);
}

void Viewer::set_playing(bool playing) {
  playing_ = playing;
  // A file opens on a finished round, so that there is something to see. Playing begins with its cards.
  if (playing && (at_end() || !has_moved_)) show(0, 0, false);
  wait_ = 0.4;
}

void Viewer::advance(double seconds) {
  if (status_ != Status::ready || !playing_ || (wait_ -= seconds) > 0) return;
  const double pace = time_scale(game_.preferences().speed);
  const int index = moment_.index + (moment_.finished ? 1 : 0);
  const int cards = pace == 0 ? all_cards : moment_.finished ? 0 : moment_.cards + 1;
  // A screen reader could not keep up with every card.
  show(index, cards, cards >= cards_in(timeline_.round(std::min(index, timeline_.rounds() - 1))));
  wait_ = std::max(pace, 0.2) * (moment_.finished ? 2.4 : 0.65);
  playing_ = !at_end();
}

}  // namespace baccarat
