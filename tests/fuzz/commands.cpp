#include "fuzzing.hpp"
#include "record/recorder.hpp"
#include "record/replayer.hpp"

using namespace baccarat;
using namespace baccarat::fuzzing;

namespace {

struct NoProblems : ReplayListener {
  void on_problem(const Problem& problem) override { require(false, problem.message.c_str()); }
};

}  // namespace

// Each line is a command for one table. What the table then records must replay to the same table.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Recorder recorder;
  for (const std::string_view line : split(text_of(data, size), '\n')) {
    const auto command = parse_command(line);
    if (!command) {
      require_printable(command.error().message);
      continue;
    }
    const auto again = parse_command(to_text(*command));
    require(again && *again == *command, "a command reads back from its own text");
    recorder.apply(*command);
  }
  Replayer replayer;
  NoProblems listener;
  replayer.feed(recorder.take_lines() + recorder.tail() + recorder.end_line(), listener);
  replayer.finish(listener);
  require(!replayer.unreadable() && replayer.table().view() == recorder.view(),
          "a record replays to the same view");
  return 0;
}
