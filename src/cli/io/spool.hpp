#pragma once

#include <cstdio>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace baccarat::cli {

// Text that must wait its turn in the output. Past a megabyte it waits in a temporary file.
class Spool {
public:
  void write(std::string_view text);
  void put_first(std::string text) { first_ = std::move(text); }
  void copy_to(std::ostream& out);

private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::string first_;
  std::string latest_;
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace baccarat::cli
