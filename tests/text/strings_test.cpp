#include "text/strings.hpp"

#include <doctest/doctest.h>

#include "text/numbers.hpp"

using namespace baccarat;

TEST_CASE("printable text keeps letters of any script and shows everything else") {
  CHECK(printable("égalité 莊 ♠ 🂡") == "égalité 莊 ♠ 🂡");
  CHECK(printable("\x1B[0m\a\n") == "\\x1B[0m\\x07\\x0A");
  CHECK(printable("\xC2\x9B") == "\\xC2\\x9B");
  CHECK(printable("\xE0\x80\x9B") == "\\xE0\\x80\\x9B");
  CHECK(printable("a\xE2\x82") == "a\\xE2\\x82");
}

TEST_CASE("cited text is cut between characters") {
  std::string text;
  for (int i = 0; i < 48; ++i) text += "é";
  CHECK(cited(text) == "\"" + text + "\"");
  CHECK(cited(text + "é") == "\"" + text + "…\"");
}

TEST_CASE("numbers") {
  CHECK(parse_unsigned("18446744073709551615") == 18446744073709551615U);
  for (const char* text : {"", "18446744073709551616", "-1", "1 ", "0x1"}) CHECK_FALSE(parse_unsigned(text));
  CHECK(with_thousands(1234567) == "1,234,567");
  CHECK(decimal(1.0579, 2) == "1.06");
  CHECK(decimal(-0.004, 2) == "0.00");
  CHECK(decimal(-999.96, 1) == "−1,000.0");
  CHECK(plain_decimal(-999.96, 1) == "-1000.0");
}

TEST_CASE("words part at any blank") {
  CHECK(join(split_words(" bet\tbanker\u00A025\r\n"), "|") == "bet|banker|25");
}
