#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace baccarat::history {

// Names come without their prefixes, and an element's attributes right after it opens.
class XmlListener {
public:
  virtual ~XmlListener() = default;
  virtual void open(std::string_view name) = 0;
  virtual void attribute(std::string_view name, std::string_view value) = 0;
  virtual void text(std::string_view /*piece*/) {}
  virtual void close(std::string_view /*name*/) {}
  virtual bool wants_more() const { return true; }
};

// web/worker/plumbing.ts gives the same numbers.
enum class Unzipped : std::uint8_t { read, missing, too_large, damaged };

// Reads one XML file of a zip archive, unless it unpacks to more than `most_bytes`. Libraries do the work:
// minizip and Expat, or in a browser fflate and saxes, through src/platform/web/worker_plumbing.cpp.
Unzipped read_zipped_xml(std::string_view archive, const std::string& path, std::uint64_t most_bytes,
                         XmlListener& listener);

}  // namespace baccarat::history
