// These records are frozen. g++ and clang both run this, and tests/web/shoe.test.mjs holds WebAssembly to
// them too.

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "record/recorder.hpp"
#include "record/replayer.hpp"

using namespace baccarat;

TEST_CASE("Each fixed record replays from its seed to the digest on its last line") {
  struct Listener : ReplayListener {
    void on_problem(const Problem& problem) override { FAIL("line ", problem.line, ": ", problem.message); }
  };
  for (const std::string_view rule_set : rule_set_names) {
    CAPTURE(rule_set);
    std::ostringstream record;
    record << std::ifstream(NATURAL_NINE_SOURCE_DIR "/tests/digests/records/" + std::string(rule_set) +
                            ".bacc")
                  .rdbuf();

    Listener listener;
    Replayer replayer;
    replayer.feed(record.str(), listener);
    replayer.finish(listener);
    CHECK(replayer.table().view().rounds >= 40);
    CHECK(record.str().ends_with(end_line_of(replayer.table().view().rounds, replayer.digest())));
  }
}
