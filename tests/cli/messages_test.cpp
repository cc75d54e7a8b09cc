#include <doctest/doctest.h>

#include <fstream>
#include <set>

#include "assets/assets.hpp"
#include "cli/publishing/catalogue_check.hpp"
#include "cli/run_baccarat.hpp"
#include "record/recorder.hpp"
#include "text/language.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

Ran checked(const std::string& text) { return run_baccarat({"messages", "check", "-"}, text); }

TEST_CASE("every language has every sentence, with its placeholders") {
  for (const Language& language : std::span(languages).subspan(1)) {
    const std::string tag(language.tag);
    const CatalogueReport report = check_catalogue(embedded::asset(language_path(tag)).value_or(""));
    for (const auto& [line, message] : report.problems) FAIL_CHECK(tag, ".txt:", line, ": ", message);
    for (const std::string& key : report.missing) FAIL_CHECK(tag, ".txt lacks ", key);
    CHECK(report.sentences > 1000);
  }
}

TEST_CASE("no translation is of English that has since changed") {
  std::ifstream file(NATURAL_NINE_SOURCE_DIR "/tests/cli/translated.txt");
  std::set<std::string> translated;
  for (std::string line; std::getline(file, line);) translated.insert(line);
  const std::string english = messages_template();
  for (const CatalogueLine& line : catalogue_lines(english)) {
    Digest digest;
    digest.add_line(line.sentence);
    const std::string entry = std::string(line.key) + " " + digest.text().substr(8);
    CHECK_MESSAGE(translated.erase(entry) == 1,
                  "Translate it again, then put this in tests/cli/translated.txt: ", entry);
  }
  for (const std::string& entry : translated)
    FAIL_CHECK("Take this out of tests/cli/translated.txt: ", entry);
}

TEST_CASE("the template is a whole catalogue of what a browser shows") {
  const std::string text = run_baccarat({"messages", "template"}).out;
  CHECK(contains(checked(text).out, "Left as they are: 0."));
  CHECK(contains(text, "\ncourse.counting.2 = Two hands are dealt."));
  CHECK_FALSE(contains(text, "\ncli."));
}

TEST_CASE("each mistake in a catalogue is named, with its line") {
  const Ran ran = checked(
      "\xEF\xBB\xBF# Mine\r\nbet.tie = Égalité\r\nbet.ti = x\r\nbet.tie = Nul\r\npays.one = {1} contre 1\r\n"
      "score.dealt = Coup {0}\r\nscore.rounds[un] = un coup\r\nscore.rounds[one] = un "
      "coup\r\nBanque\r\nbet.big =\r\n"
      "format.half = 0,7\r\n");
  CHECK(ran.exit == 1);
  for (const char* part : {":3: \"bet.ti\" is not a key", ":4: \"bet.tie\" is already on line 2",
                           ":5: \"pays.one\" cannot use \"{1}\"", ":6: \"score.dealt\" leaves out {1}",
                           ":7: \"[un]\" is not a plural", ":9: \"Banque\" has no",
                           ":10: \"bet.big\" has no sentence", ":11: \"format.half\" must be"})
    CHECK_MESSAGE(contains(ran.out, part), std::string(part));
  CHECK_FALSE(contains(ran.out, ":8:"));
  CHECK(contains(checked("bet.tie = \xC9galit\xE9\n").err, ":1: This is not UTF-8"));
  CHECK(checked("").exit == 2);
}

TEST_CASE("a figure speaks the language asked for, and the command's errors stay in English") {
  const std::string html = run_baccarat({"figure", "roads", "BPT", "--lang", "zh-HK", "--html"}).out;
  for (const char* part : {" lang=\"zh-Hant\"", "莊", "曱甴路"}) CHECK(contains(html, part));
  CHECK_FALSE(contains(html, "Banker"));
  CHECK(run_baccarat({"figure", "hand", "9H", "--lang", "th"}).err ==
        run_baccarat({"figure", "hand", "9H"}).err);
  CHECK(contains(run_baccarat({"figure", "chart", "--lang", "fr"}).err, "zh-Hans"));
}

}  // namespace
}  // namespace baccarat::cli
