#include "app/play/transcript.hpp"

#include "app/visitor.hpp"
#include "table/shuffle.hpp"

using namespace baccarat;

TEST_CASE("a transcript gives back any bytes, also once its table of phrases is full") {
  Random random(1, 0);
  Transcript transcript;
  std::string whole;
  for (int part = 0; part < 9000; ++part) {
    std::string text = random.below(4) == 0 ? "round " : "";
    for (int length = random.below(part % 50 == 0 ? 200 : 12); length > 0; --length)
      text += static_cast<char>(random.below(256));
    text += random.below(8) == 0 ? " " : "\n";
    transcript.append(text);
    whole += text;
  }
  CHECK(transcript.text() == whole);
}

TEST_CASE("a long game is held in under a third of its record's size") {
  test::Visitor visitor(test::Attributes{{"table", "big"}, {"seed", "1"}, {"speed", "instant"}});
  for (int round = 0; round < 600; ++round) visitor.game.play().act({.verb = Verb::deal});
  const std::string record = visitor.saved();
  Transcript transcript;
  transcript.append(record);
  CHECK(transcript.text() == record);
  CHECK(transcript.bytes_held() * 3 < record.size());
}
