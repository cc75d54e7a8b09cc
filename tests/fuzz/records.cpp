#include <vector>

#include "fuzzing.hpp"
#include "record/replayer.hpp"

using namespace baccarat;
using namespace baccarat::fuzzing;

namespace {

struct Replay : ReplayListener {
  Replay(std::string_view text, std::size_t piece) {
    for (std::size_t at = 0; at < text.size(); at += piece) replayer.feed(text.substr(at, piece), *this);
    replayer.finish(*this);
    require_printable(replayer.unreadable().value_or(""));
  }

  bool takes_noted_rounds() const override { return true; }
  void on_problem(const Problem& problem) override {
    require_printable(problem.message);
    require(problem.round >= 1 && problem.line >= 1, "a problem has a place");
    problems.push_back(problem);
  }

  Replayer replayer;
  std::vector<Problem> problems;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Replay whole(text_of(data, size), size);
  const Replay in_pieces(text_of(data, size), 7);
  require(whole.problems == in_pieces.problems && whole.replayer.digest() == in_pieces.replayer.digest(),
          "the size of the pieces makes no difference");
  return 0;
}
