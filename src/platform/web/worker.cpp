// The jobs as a plain C function for web/worker. The page cancels a job by ending its worker.

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

#include <cstddef>

#include "jobs/jobs.hpp"

// clang-format off
EM_JS(void, worker_report, (const char* topic, size_t topic_size, const char* body, size_t body_size), {
  Module.report(topic, topic_size, body, body_size);
})
// clang-format on

namespace {

using namespace baccarat;

void report(ToApp declared, std::string_view body) {
  const std::string_view topic = name(declared);
  worker_report(topic.data(), topic.size(), body.data(), body.size());
}

}  // namespace

// The kind and the input lie end to end.
extern "C" EMSCRIPTEN_KEEPALIVE void job_run(const char* text, size_t kind, size_t input) {
  const auto result =
      run_job(*declared_as<JobKind>({text, kind}), {text + kind, input}, [](std::string_view progress) {
        report(ToApp::job_progress, progress);
        return true;
      });
  report(result.ok ? ToApp::job_done : ToApp::job_failed, result.body);
}
