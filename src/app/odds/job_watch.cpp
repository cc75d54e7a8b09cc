#include "app/odds/job_watch.hpp"

#include <utility>

#include "json/json_value.hpp"
#include "text/catalogue.hpp"

namespace baccarat {

void JobWatch::start(std::string input) {
  progress_ = 0;
  trouble_.clear();
  outbox_.post(ToHost::job, kind_, std::move(input));
}

void JobWatch::cancel() {
  if (!progress_) return;
  forget();
  give_up(tr("sim.cancelled"));
}

void JobWatch::forget() {
  if (progress_) outbox_.post(ToHost::job_cancel, kind_);
  progress_.reset();
  trouble_.clear();
}

bool JobWatch::take_report(const Incoming& message) {
  if (!progress_) return false;
  if (message.topic == ToApp::job_progress)
    progress_ = static_cast<int>(JsonValue::parse(message.body).value_or(JsonValue{})["percent"].integer());
  if (message.topic == ToApp::job_failed) give_up(tr("sim.failed", message.body));
  if (message.topic == ToApp::job_done) progress_.reset();
  return message.topic == ToApp::job_done;
}

void JobWatch::give_up(std::string cause) {
  progress_.reset();
  trouble_ = std::move(cause);
  outbox_.post(ToHost::announce, "", trouble_);
}

}  // namespace baccarat
