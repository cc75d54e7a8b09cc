#pragma once

#include <cstdint>
#include <string_view>

#include "import/bytes/byte_source.hpp"
#include "jobs/jobs.hpp"
#include "timeline/job_messages.hpp"

namespace baccarat {

// What the jobs that read the viewer's file share. Their input is from ViewedFile::job_input.
class FileJob {
public:
  FileJob(std::string_view input, const JobProgress& progress, const JobFiles& files);

  // For the job's own fields.
  const JsonValue& request() const { return input_.json; }
  Parsed<history::ReadOptions> options() const;

  // Reports {"percent":N} as it is read, and ends early once the job is cancelled or stopped.
  history::ByteSource bytes();
  void report(std::string_view message);
  void stop() { is_stopped_ = true; }

private:
  std::string_view next_piece();

  history::JobMessage input_;
  history::FileRequest file_;
  const JobProgress& progress_;
  const JobFiles& files_;
  history::ByteSource bulk_;
  std::uint64_t read_ = 0;
  std::uint64_t percent_ = 0;
  bool is_stopped_ = false;
};

}  // namespace baccarat
