#pragma once

#include <cstdint>
#include <optional>

#include "messages/message.hpp"

// The time, for what is saved and for a timed test.
namespace baccarat {

inline constexpr int minutes_in_day = 24 * 60;

struct WallTime {
  std::int64_t milliseconds = 0;  // since 1970
  std::int64_t utc_offset = 0;    // in minutes

  bool operator==(const WallTime&) const = default;
};

// The date and time: what the host last said, and the seconds that frames have counted since.
class Clock {
public:
  void take(const Incoming& message);
  void advance_to(double seconds);
  WallTime now() const;

private:
  WallTime told_;
  std::optional<double> told_at_;
  double seconds_ = 0;
};

// "26 Dec 2026, 08:45", in the person's own time.
std::string date_text(WallTime time);

}  // namespace baccarat
