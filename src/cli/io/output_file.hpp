#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "cli/cli.hpp"

namespace baccarat::cli {

// A file named on the command line, or standard output for "-". It is written beside its place and renamed by
// commit(), so a failure or Ctrl-C leaves the old file whole. One may be open at a time. Throws a Failure
// where it cannot be written.
class OutputFile {
public:
  OutputFile(const std::string& path, Console& console);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  std::ostream& stream() { return *stream_; }

  // Throws if a write has failed, so that long work can stop early.
  void check() const;
  void commit();

private:
  void open_draft();
  void discard_draft();
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path target_;
  std::string draft_;  // empty for a pipe or device, which is written directly
  int draft_descriptor_ = -1;
  std::ofstream file_;
  std::ostream* stream_ = &file_;
};

// Throws a Failure if there is such a file, unless someone at a terminal says to replace it.
void confirm_replacing(const std::string& path, Console& console);

}  // namespace baccarat::cli
