// The jobs as plain C functions for web/worker. The page cancels a job by ending its worker.

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

#include <cstddef>
#include <new>
#include <string>

#include "jobs/shared_job.hpp"
#include "text/language.hpp"

// clang-format off
EM_JS(void, worker_report, (const char* topic, size_t topic_size, const char* body, size_t body_size), {
  Module.report(topic, topic_size, body, body_size);
})
EM_JS(double, worker_file_size, (const char* key, size_t key_size), { return Module.fileSize(key, key_size); })
EM_JS(size_t, worker_read_file, (const char* key, size_t key_size, double offset, char* into, size_t room), {
  return Module.readFile(key, key_size, offset, into, room);
})
EM_JS(void, worker_share, (int blocks, const char* for_helpers, size_t size), { Module.share(blocks, for_helpers, size); })
EM_JS(void, worker_packed, (const char* bytes, size_t size), { Module.packed(bytes, size); })
EM_JS(void, worker_out_of_memory, (), { Module.outOfMemory(); })
// clang-format on

namespace {

using namespace baccarat;

void report(ToApp declared, std::string_view body) {
  const std::string_view topic = name(declared);
  worker_report(topic.data(), topic.size(), body.data(), body.size());
}

// Asking the page for bytes is slow, so it asks for many, and hands them on as the reader likes them.
class HeldFiles {
public:
  FilePiece operator()(std::string_view key, std::uint64_t offset) {
    constexpr std::size_t block_bytes = 4'096'000;
    constexpr std::size_t piece_bytes = 128'000;
    if (offset < start_ || offset >= start_ + block_.size()) {
      start_ = offset;
      block_.resize(block_bytes);
      block_.resize(
          worker_read_file(key.data(), key.size(), static_cast<double>(offset), block_.data(), block_bytes));
    }
    return {std::string_view(block_).substr(static_cast<std::size_t>(offset - start_), piece_bytes),
            static_cast<std::uint64_t>(worker_file_size(key.data(), key.size()))};
  }

private:
  std::string block_;
  std::uint64_t start_ = 0;
};

// A worker does one job.
SharedJob shared;

void share(Parsed<SharedJob> job) {
  if (!job) return report(ToApp::job_failed, job.error().message);
  shared = std::move(*job);
  worker_share(static_cast<int>(shared.work->blocks()), shared.for_helpers.data(), shared.for_helpers.size());
}

}  // namespace

// The language's catalogue and the author's lie end to end.
extern "C" EMSCRIPTEN_KEEPALIVE void job_words(const char* text, size_t language, size_t authors) {
  use_language({text, language}, {text + language, authors});
}

// The kind and the input lie end to end. A job that deals shoes is only opened, and web/worker calls the
// rest.
extern "C" EMSCRIPTEN_KEEPALIVE void job_run(const char* text, size_t kind, size_t input) {
  std::set_new_handler([] { worker_out_of_memory(); });
  const auto progress = [](std::string_view body) {
    report(ToApp::job_progress, body);
    return true;
  };
  HeldFiles files;
  const JobKind job = *declared_as<JobKind>({text, kind});
  if (is_shared(job)) return share(open_shared_job(job, {text + kind, input}, progress, std::ref(files), 1));
  const auto result = run_job(job, {text + kind, input}, progress, std::ref(files));
  report(result.ok ? ToApp::job_done : ToApp::job_failed, result.body);
}

extern "C" EMSCRIPTEN_KEEPALIVE void job_help(const char* input, size_t size) {
  std::set_new_handler([] { worker_out_of_memory(); });
  share(open_dealing_job({input, size}, 1));
}

extern "C" EMSCRIPTEN_KEEPALIVE void job_block(int block) {
  ThreadPool alone(1, {});
  shared.work->do_block(alone, 0, block);
}

extern "C" EMSCRIPTEN_KEEPALIVE void job_pack() {
  const std::string bytes = shared.work->pack();
  worker_packed(bytes.data(), bytes.size());
}

extern "C" EMSCRIPTEN_KEEPALIVE void job_merge(const char* bytes, size_t size) {
  shared.work->merge({bytes, size});
}

extern "C" EMSCRIPTEN_KEEPALIVE void job_finish() { report(ToApp::job_done, shared.output()); }
