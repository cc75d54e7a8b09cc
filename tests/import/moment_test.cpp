#include "import/cells/moment.hpp"

#include <doctest/doctest.h>

#include <string>

namespace baccarat::history {
namespace {

double seconds_of(std::string_view text) { return read_moment(text).value_or(Moment{-1, -1}).day_first; }

TEST_CASE("moment: one is before another only on every reading") {
  const auto before = [](std::string_view one, std::string_view another) {
    const Moment earlier = read_moment(one).value();
    const Moment later = read_moment(another).value();
    return earlier.day_first < later.day_first && earlier.month_first < later.month_first;
  };
  CHECK(before("2026-03-14T23:59:59Z", "2026-03-15T00:00:01Z"));
  CHECK(before("11:50 AM", "1:05 PM"));
  CHECK(before("14/3/26 9:05", "14/3/26 10:05"));
  CHECK(before("1700000000.5", "1700000000.75"));
  CHECK(before("21:05:07.25", "21:05:07.5"));
  CHECK(before("2026-10-25T02:50:00+02:00", "2026-10-25T02:10:00+01:00"));
  CHECK(before("11/1/2026 1:50 am EDT", "11/1/2026 1:10 am EST"));
  CHECK_FALSE(before("3/4/26", "4/3/26"));
  CHECK_FALSE(before("4/3/26", "3/4/26"));
}

TEST_CASE("moment: every way to write one gives the same second") {
  for (const std::string text :
       {"1773522300", "2026-03-14T21:05:00Z", "2026-03-14 21:05", "2026-03-15T05:05:00.000+08:00",
        "2026-03-15 02:35:00 +0530", "2026-03-14T17:35:00-03:30", "14/3/26 9:05 pm", "3/14/2026 4:05 PM EST",
        "15.03.2026 05:05 GMT+8", "21:05 14-03-2026", "Sat, 14 Mar 2026 21:05:00 GMT", "March 14, 2026 21:05",
        "14-Mar-26 21:05", "Sat Mar 14 21:05:00 2026", "2026年3月14日 21:05", "14/03/2569 21:05"}) {
    INFO(text);
    CHECK(seconds_of(text) == 1'773'522'300);
  }
}

TEST_CASE("moment: months have their own lengths") {
  CHECK(seconds_of("2026-03-01") - seconds_of("2026-02-28") == seconds_in_day);
  CHECK(seconds_of("2024-03-01") - seconds_of("2024-02-29") == seconds_in_day);
  CHECK(seconds_of("2026-05-01T00:30+01:00") < seconds_of("2026-04-30T23:45Z"));
  for (const std::string text : {"2026-02-29", "31/4/2026", "2026-13-01", "13/13/26", "0/3/26", "21:61",
                                 "2026-03-14 25:00", "9H 2S", "March", "14 March", "UTC"}) {
    INFO(text);
    CHECK_FALSE(read_moment(text));
  }
}

}  // namespace
}  // namespace baccarat::history
