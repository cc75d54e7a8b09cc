#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "messages/message.hpp"

namespace baccarat {

// Takes a report for the screen that asked. Returns false once the job is cancelled.
using JobProgress = std::function<bool(std::string_view report)>;

struct JobResult {
  bool ok = false;
  std::string body;  // the output, or a sentence that says what went wrong
};

// Slow or bulky work that the first hand does not need. A browser runs it in a Web Worker, from a wasm file
// of its own, and the desktop in a thread.
JobResult run_job(JobKind kind, std::string_view input, const JobProgress& progress);

JobResult run_simulation_job(std::string_view input, const JobProgress& progress);
JobResult run_history_job(std::string_view input, const JobProgress& progress);

}  // namespace baccarat
