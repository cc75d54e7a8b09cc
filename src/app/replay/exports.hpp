#pragma once

#include <optional>
#include <string>

#include "app/game.hpp"
#include "app/replay/moment.hpp"
#include "app/replay/viewed_file.hpp"

namespace baccarat {

// Makes CSV and share links of the open file. Each is a job of its own kind, so that neither cancels the
// other, and both outlast the opening of another file.
class Exports {
public:
  Exports(Game& game, const ViewedFile& file, const history::Timeline& timeline)
      : game_(game), file_(file), timeline_(timeline) {}

  void export_csv();
  void share_round(const Moment& moment);
  void share_shoe(const Moment& moment);
  void cancel(JobKind kind);

  void take_report(const Incoming& message);

  // How far each has come, while it runs.
  std::optional<int> csv_percent() const { return csv_percent_; }
  std::optional<int> link_percent() const { return link_percent_; }

  // Why the last one failed, until it is dismissed.
  const std::string& failure() const { return failure_; }
  void dismiss_failure() { failure_.clear(); }

private:
  void share(int first_round, int last_round);

  Game& game_;
  const ViewedFile& file_;
  const history::Timeline& timeline_;
  std::optional<int> csv_percent_;
  std::optional<int> link_percent_;
  std::string failure_;
};

}  // namespace baccarat
