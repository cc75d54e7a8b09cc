#pragma once

#include <memory>
#include <string>

#include "timeline/job_messages.hpp"

namespace baccarat {

// A file, and how it is to be read. Memory that wasm has taken is never given back, so a browser holds on to
// a user's file itself, and a job reads it from there.
struct ViewedFile {
  std::string name;
  history::FileRequest request;
  std::shared_ptr<const std::string> bytes;  // unless the host holds it

  // `json` is an open object with the job's own fields.
  std::string job_input(JsonWriter& json) const;
};

}  // namespace baccarat
