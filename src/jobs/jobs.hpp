#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "messages/message.hpp"

namespace baccarat {

// Takes a report for the screen that asked. Returns false once the job is cancelled.
using JobProgress = std::function<bool(std::string_view report)>;

struct FilePiece {
  std::string_view bytes;  // none at the end. They last until the next piece is asked for.
  std::uint64_t file_size = 0;
};

// Reads on from `offset` in a file that the host holds.
using JobFiles = std::function<FilePiece(std::string_view key, std::uint64_t offset)>;

class FileJob;

struct JobResult {
  bool ok = false;
  std::string body;  // the output, or a sentence that says what went wrong
};

// Slow or bulky work that the first hand does not need. A browser runs it in a Web Worker, from a wasm file
// of its own, and the desktop in a thread. Only a job that deals shoes uses more `threads`.
JobResult run_job(JobKind kind, std::string_view input, const JobProgress& progress,
                  const JobFiles& files = {}, int threads = 1);

JobResult run_history_job(FileJob job);
JobResult run_csv_job(FileJob job);
JobResult run_link_job(FileJob job);

}  // namespace baccarat
