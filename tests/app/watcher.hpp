#pragma once

#include <string>

#include "app/replay/viewer.hpp"
#include "app/visitor.hpp"

namespace baccarat::test {

// A viewer whose jobs run when it is told to work.
struct Watcher {
  explicit Watcher(const Attributes& options = {}) : visitor(options) {}

  void work() { visitor.serve(); }

  void open(std::string text) {
    visitor.app.receive({ToApp::file, "hands", std::move(text)});
    work();
  }

  std::string shared_shoe() {
    viewer.exports.share_shoe(playback.moment());
    work();
    return visitor.heard(ToHost::share).back().body;
  }

  const history::FileReport& report() const { return viewer.report_in_question(); }

  Visitor visitor;
  Viewer& viewer = model<ReplayMode>(visitor.app).viewer;
  Playback& playback = viewer.playback;
  const history::Timeline& timeline = viewer.timeline();
};

inline const std::string short_record =
    "natural-nine-record 1\nstack 9H 8C 2S 7D 4D 2H TS 5C 8D 2H\nbuy 1000\nbet banker 50\ndeal\nfinish\nbet "
    "tie 25\ndeal\nfinish\nend\n";

}  // namespace baccarat::test
