#include "audit/auditor.hpp"
#include "export/excerpt.hpp"
#include "fuzzing.hpp"
#include "record/link.hpp"
#include "timeline/timeline.hpp"
#include "timeline/timeline_builder.hpp"

using namespace baccarat;
using namespace baccarat::fuzzing;
using namespace baccarat::history;

namespace {

Timeline timeline_of(std::string_view file) {
  Timeline timeline;
  const auto take = [&timeline](std::string_view message) { timeline.take(JobMessage(message)); };
  take(build_timeline(bytes_of(file), {}, take));
  return timeline;
}

}  // namespace

// Opens a link as the viewer does, and shares its first round again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto record = record_in_link(text_of(data, size));
  if (!record) {
    require_printable(record.error().message);
    return 0;
  }
  const Timeline timeline = timeline_of(*record);
  require((timeline.rounds() == 0) != timeline.report().failure.empty(), "a link gives rounds or a cause");
  if (timeline.rounds() == 0) return 0;

  Excerpt excerpt(1, 1);
  check_file(bytes_of(*record), {}, excerpt);
  const std::string link = link_of(excerpt.take_record());
  const Timeline shared = timeline_of(link);
  require(shared.rounds() == 1 && shared.round(0).noted == timeline.round(0).noted, "a link keeps its round");
  return 0;
}
