#include "app/replay/exports.hpp"

#include <algorithm>

#include "json/round_json.hpp"
#include "text/catalogue.hpp"

namespace baccarat {
namespace {

constexpr const char* csv_name = "natural-nine-rounds.csv";

}  // namespace

void Exports::export_csv() {
  if (csv_percent_) return;
  csv_percent_ = 0;
  JsonWriter json;
  game_.outbox().post(ToHost::job, JobKind::csv, file_.job_input(json.begin_object()));
  game_.announce(tr("viewer.export-begun"));
}

void Exports::share(int first_round, int last_round) {
  link_percent_ = 0;
  JsonWriter json;
  json.begin_object().field("first_round", first_round).field("last_round", last_round);
  game_.outbox().post(ToHost::job, JobKind::link, file_.job_input(json));
}

void Exports::share_round(const Moment& moment) { share(moment.index + 1, moment.index + 1); }

void Exports::share_shoe(const Moment& moment) {
  const int limit = std::min(moment.first_of_shoe + longest_shoe_shown, timeline_.rounds());
  int end = moment.index + 1;
  while (end < limit && timeline_.first_of_shoe(end) <= moment.index) ++end;
  share(moment.first_of_shoe + 1, end);
}

void Exports::cancel(JobKind kind) {
  game_.outbox().post(ToHost::job_cancel, kind);
  if (kind == JobKind::csv) {
    csv_percent_.reset();
    game_.outbox().post(ToHost::download_cancel, csv_name);
  } else {
    link_percent_.reset();
  }
}

void Exports::take_report(const Incoming& message) {
  const bool is_csv = message.is(JobKind::csv);
  std::optional<int>& percent = is_csv ? csv_percent_ : link_percent_;
  if (!percent) return;
  if (message.topic == ToApp::job_progress) {
    const history::JobMessage report(message.body);
    percent = std::max(*percent, static_cast<int>(report.json["percent"].integer()));
    if (!report.bulk.empty()) game_.outbox().post(ToHost::download_part, csv_name, std::string(report.bulk));
    return;
  }
  percent.reset();
  if (message.topic == ToApp::job_failed) {
    if (is_csv) game_.outbox().post(ToHost::download_cancel, csv_name);
    failure_ = is_csv ? tr("viewer.export-failed", message.body) : tr("viewer.share-failed", message.body);
    game_.announce(failure_);
    game_.outbox().post(ToHost::event, HostEvent::error, error_json(failure_));
  } else if (is_csv) {
    game_.outbox().post(ToHost::download, csv_name, message.body);
    game_.announce(tr("viewer.exported"));
  } else {
    game_.outbox().post(ToHost::share, "", message.body);
  }
}

}  // namespace baccarat
