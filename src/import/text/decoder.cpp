#include "import/text/decoder.hpp"

#ifndef __EMSCRIPTEN__

#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "text/utf8.hpp"

namespace baccarat::history {
namespace {

class Iconv final : public Decoder {
public:
  explicit Iconv(iconv_t converter) : converter_(converter) {}
  Iconv(const Iconv&) = delete;
  Iconv& operator=(const Iconv&) = delete;
  ~Iconv() override { iconv_close(converter_); }

  std::string decode(std::string_view piece) override {
    waiting_ += piece;
    char* from = waiting_.data();
    std::size_t left = waiting_.size();
    std::string text;
    std::string buffer(4096, '\0');
    while (left > 0) {
      char* to = buffer.data();
      std::size_t room = buffer.size();
      const bool stopped = iconv(converter_, &from, &left, &to, &room) == static_cast<std::size_t>(-1);
      const int cause = stopped ? errno : 0;
      text.append(buffer.data(), to);
      if (cause == EINVAL) break;
      if (cause != EILSEQ) continue;
      append_utf8(text, unknown_character);
      ++from;
      --left;
    }
    waiting_.erase(0, waiting_.size() - left);
    return text;
  }

private:
  iconv_t converter_;
  std::string waiting_;
};

}  // namespace

std::unique_ptr<Decoder> Decoder::open(const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return std::make_unique<Iconv>(converter);
}

}  // namespace baccarat::history

#endif
