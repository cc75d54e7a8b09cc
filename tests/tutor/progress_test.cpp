#include "tutor/progress.hpp"

#include "fixtures.hpp"

namespace baccarat {
namespace {

Progress read(const std::string& text) {
  const auto progress = read_progress(text);
  REQUIRE(progress.has_value());
  return progress.value_or(Progress());
}

TEST_CASE("the frozen sample of version 1 reads as it always has, and is written back the same") {
  const std::string text = source_file("tests/tutor/samples/progress-v1.txt");
  const Progress progress = read(text);
  CHECK(progress.lessons[0] == Score{3, 2, 41000});
  CHECK_FALSE(progress.lessons[1].has_value());
  CHECK(progress.drill(DrillKind::draw).score.percent_right() == 83);
  CHECK(progress.drill(DrillKind::draw).score.seconds_each() == 2.5);
  CHECK(progress.chart[cell_number({5, 4})] == Tally{2, 1, false});
  CHECK(progress.chart[cell_number({6, std::nullopt})] == Tally{1, 1, true});
  CHECK(progress.unknown_lines.empty());
  CHECK(to_text(progress) == text);
}

TEST_CASE("lines that make no sense count for nothing, and are kept") {
  const std::string odd =
      "badge gold\nitem draw 100 1 0 0\nitem chart 3 1 2 0\ndrill pay 1 2 0\nlesson tie -1 0 0\nx\n";
  Progress progress = read("baccarat-progress 1\n" + odd);
  CHECK(to_text(progress).ends_with(odd));
  progress.unknown_lines.clear();
  CHECK((progress == Progress()));
}

TEST_CASE("another version, or damage, is not read") {
  CHECK_FALSE(read_progress("baccarat-progress 2\n").has_value());
  CHECK_FALSE(read_progress("{\"a\":1}").has_value());
  CHECK((read("") == Progress()));
}

TEST_CASE("counts stop at the most that can be read back") {
  Progress progress = read("baccarat-progress 1\ndrill pay 10000000 10000000 5\nitem pay 0 10000000 0 0\n");
  progress.drill(DrillKind::pay).score.add(true, 1);
  progress.drill(DrillKind::pay).items[0].add(false);
  CHECK(progress.drill(DrillKind::pay).score.percent_right() == 100);
  CHECK((read(to_text(progress)) == progress));
}

}  // namespace
}  // namespace baccarat
