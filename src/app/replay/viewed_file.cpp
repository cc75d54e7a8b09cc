#include "app/replay/viewed_file.hpp"

namespace baccarat {

std::string ViewedFile::job_input(JsonWriter& json) const {
  history::write_request_fields(json, request);
  std::string input = json.end_object().take() + "\n";
  if (bytes) input += *bytes;
  return input;
}

}  // namespace baccarat
