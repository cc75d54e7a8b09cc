#include "app/steps/activity_model.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "app/steps/question_json.hpp"

namespace baccarat {
namespace {

// A longer wait means that the learner was away, and should not swamp their speed.
constexpr double longest_answer_seconds = 30;

}  // namespace

void ActivityModel::advance(double now, float /*elapsed*/) {
  now_ = now;
  if (!asked_at_) asked_at_ = now;
}

void ActivityModel::write_state(JsonWriter& json) const {
  if (!activity_) return;
  const Walk& walk = activity_->walk();
  activity_->write_progress(json);
  json.field("text", walk.text()).field("detail", walk.detail());
  write_question_fields(json, walk.step(), walk.scene());
}

void ActivityModel::begin(Activity activity, bool is_quiet) {
  activity_ = std::move(activity);
  asked_at_.reset();
  last_event_.clear();
  cards_heard_ = is_quiet ? activity_->walk().scene().dealt : 0;
  if (!is_quiet) report(Change::progress);
}

ActivityModel::Change ActivityModel::apply(Move move, Progress& progress) {
  if (!activity_) return Change::none;
  switch (move.kind) {
    case Move::choose: return choose(move.choice, progress);
    case Move::enter:
      if (activity_->done() || !activity_->walk().step().is_typed) return Change::none;
      return choose(activity_->choice_for(move.amount), progress);
    case Move::next:
      if (!activity_->can_go_on()) return Change::none;
      activity_->next(progress);
      break;
    case Move::back:
      if (!activity_->can_go_back()) return Change::none;
      activity_->back();
      break;
    case Move::restart: activity_->restart(); break;
  }
  return Change::progress;
}

ActivityModel::Change ActivityModel::choose(int index, Progress& progress) {
  if (activity_->done() || std::cmp_greater_equal(index, activity_->walk().step().choices.size()))
    return Change::none;
  const bool is_scored = activity_->walk().is_open();
  const double seconds = std::clamp(now_ - asked_at_.value_or(now_), 0.0, longest_answer_seconds);
  if (is_scored) game_.outbox().post(ToHost::event, HostEvent::answer, activity_->answer_event(index));
  activity_->choose(index, std::llround(seconds * 1000), progress);
  return is_scored ? Change::progress : Change::reply;
}

void ActivityModel::report(Change change) {
  assert(activity_ && change != Change::none);
  asked_at_ = now_;
  const int cards = activity_->walk().scene().dealt;
  if (cards > cards_heard_) game_.sound(Sound::card);
  cards_heard_ = cards;
  game_.announce(activity_->speech());
  if (change != Change::progress) return;
  JsonWriter json;
  activity_->write_progress(json.begin_object());
  const std::string event = json.end_object().take();
  // The press that leads from a last answer to the summary must not count as a second finish.
  if (std::exchange(last_event_, event) == event && activity_->done()) return;
  game_.outbox().post(ToHost::event, HostEvent::progress, event);
}

}  // namespace baccarat
