#include "import/text/decoder.hpp"

#ifndef __EMSCRIPTEN__

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <span>

#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

class Iconv {
public:
  Iconv(const char* to, const std::string& from) : converter_(iconv_open(to, from.c_str())) {}
  Iconv(const Iconv&) = delete;
  Iconv& operator=(const Iconv&) = delete;
  ~Iconv() {
    if (is_open()) iconv_close(converter_);
  }

  bool is_open() const { return reinterpret_cast<std::intptr_t>(converter_) != -1; }

  // Gives how many bytes it took. If that is not all, errno says why.
  std::size_t append(std::string& text, std::span<char> bytes) {
    if (buffer_.size() < 16 + 3 * bytes.size()) buffer_.resize(16 + 3 * bytes.size());
    char* from = bytes.data();
    char* to = buffer_.data();
    std::size_t left = bytes.size();
    std::size_t room = buffer_.size();
    iconv(converter_, &from, &left, &to, &room);
    const int cause = errno;
    text.append(buffer_.data(), to);
    errno = cause;
    return bytes.size() - left;
  }

private:
  iconv_t converter_;
  std::string buffer_;
};

// iconv can stop at what is no character, or leave it out, but cannot mark it as TextDecoder does. Unmarked,
// a damaged result would be a lost round.
class NativeDecoder final : public Decoder {
public:
  explicit NativeDecoder(const std::string& encoding)
      : stopping_("UTF-8", encoding), skipping_("UTF-8//IGNORE", encoding) {}

  bool is_open() const { return stopping_.is_open() && skipping_.is_open(); }

  std::string decode(std::string_view piece, bool is_last) override {
    std::string text;
    std::span<char> rest(waiting_ += piece);
    while (!rest.empty()) {
      rest = rest.subspan(stopping_.append(text, rest));
      if (rest.empty() || (errno == EINVAL && !is_last)) break;
      if (errno == E2BIG) continue;
      append_utf8(text, unknown_character);
      std::size_t skipped = 0;
      for (std::size_t size = 1; skipped == 0 && size <= rest.size(); ++size)
        skipped = skipping_.append(text, rest.first(size));
      rest = rest.subspan(skipped > 0 ? skipped : rest.size());
    }
    waiting_.erase(0, waiting_.size() - rest.size());
    return text;
  }

private:
  Iconv stopping_;
  Iconv skipping_;
  std::string waiting_;
};

}  // namespace

std::unique_ptr<Decoder> Decoder::open(const std::string& encoding) {
  auto decoder = std::make_unique<NativeDecoder>(encoding);
  return decoder->is_open() ? std::move(decoder) : nullptr;
}

}  // namespace baccarat::history

#endif
