// What iconv, minizip and Expat do for the native programs, web/worker/plumbing.ts does for the worker.

#include <emscripten/em_js.h>

#include <cstddef>
#include <string>

#include "import/bytes/zipped_xml.hpp"
#include "import/text/decoder.hpp"

// clang-format off
EM_JS(int, plumbing_open_decoder, (const char* name, size_t size), {
  return Module.plumbing.openDecoder(name, size);
})
EM_JS(size_t, plumbing_decode, (int decoder, const char* bytes, size_t size, bool is_last), {
  return Module.plumbing.decode(decoder, bytes, size, !!is_last);
})
EM_JS(int, plumbing_open_xml, (const char* zip, size_t zip_size, const char* path, size_t path_size, double most), {
  return Module.plumbing.openXml(zip, zip_size, path, path_size, most);
})
EM_JS(int, plumbing_next_xml, (), { return Module.plumbing.nextXml(); })
EM_JS(void, plumbing_take, (char* to), { Module.plumbing.take(to); })
// clang-format on

namespace baccarat::history {
namespace {

// What the last call made, given the size that it returned.
std::string taken(std::size_t size) {
  std::string text(size, '\0');
  plumbing_take(text.data());
  return text;
}

class BrowserDecoder final : public Decoder {
public:
  explicit BrowserDecoder(int handle) : handle_(handle) {}
  std::string decode(std::string_view piece, bool is_last) override {
    return taken(plumbing_decode(handle_, piece.data(), piece.size(), is_last));
  }

private:
  int handle_;
};

// Each event is a sign and one or two texts, and each text ends in a zero byte.
void tell_events(std::string_view events, XmlListener& listener) {
  const auto take_text = [&events] {
    const std::string_view text = events.substr(0, events.find('\0'));
    events.remove_prefix(text.size() + 1);
    return text;
  };
  while (!events.empty()) {
    const std::string_view event = take_text();
    const std::string_view text = event.substr(1);
    switch (event.front()) {
      case '<': listener.open(text); break;
      case '@': listener.attribute(text, take_text()); break;
      case '>': listener.close(text); break;
      default: listener.text(text);
    }
  }
}

}  // namespace

std::unique_ptr<Decoder> Decoder::open(const std::string& encoding) {
  const int handle = plumbing_open_decoder(encoding.data(), encoding.size());
  return handle < 0 ? nullptr : std::make_unique<BrowserDecoder>(handle);
}

Unzipped read_zipped_xml(std::string_view archive, const std::string& path, std::uint64_t most_bytes,
                         XmlListener& listener) {
  const auto outcome = static_cast<Unzipped>(plumbing_open_xml(archive.data(), archive.size(), path.data(),
                                                               path.size(), static_cast<double>(most_bytes)));
  while (outcome == Unzipped::read && listener.wants_more()) {
    const int size = plumbing_next_xml();
    if (size <= 0) return size == 0 ? Unzipped::read : Unzipped::damaged;
    tell_events(taken(static_cast<std::size_t>(size)), listener);
  }
  return outcome;
}

}  // namespace baccarat::history
