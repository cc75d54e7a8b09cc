#include "cli/io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <istream>
#include <system_error>
#include <tuple>

#include "cli/subcommand.hpp"
#include "table/shoe.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace baccarat::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::array ending_signals{SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXFSZ};
constexpr int most_links = 40;  // as Linux follows
constexpr mode_t anyone_may_write = 0666;
constexpr mode_t permission_bits = 0777;

// A signal handler can be handed nothing.
std::atomic<const char*> open_draft_path = nullptr;

void remove_draft_and_end(int signal) {
  if (const char* path = open_draft_path.load()) unlink(path);
  raise(signal);
}

// A signal that is ignored, as under nohup, or that has a handler, is left as it is.
void catch_ending_signals() {
  for (const int signal : ending_signals) {
    struct sigaction action {};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
    action.sa_handler = remove_draft_and_end;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(signal, &action, nullptr);
  }
}

// Renaming over these would replace the device, or cut a descriptor off from its file.
bool is_stream(const std::string& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  const bool names_descriptor =
      path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
  return names_descriptor || (fs::exists(status) && !fs::is_regular_file(status));
}

// The file that a link points to need not exist yet.
fs::path behind_links(fs::path path) {
  std::error_code ignored;
  for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

}  // namespace

OutputFile::OutputFile(const std::string& path, Console& console) : name_(printable(path)) {
  if (path == "-") {
    stream_ = &console.out;
    return;
  }
  if (!is_stream(path)) {
    target_ = behind_links(path);
    open_draft();
  }
  file_.open(draft_.empty() ? path : draft_, std::ios::binary);
  if (!file_) {
    discard_draft();
    fail();
  }
}

OutputFile::~OutputFile() { discard_draft(); }

void OutputFile::open_draft() {
  // A rename would take no notice of a file's being read-only.
  if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) fail();
  struct stat old {};
  const bool replaces = stat(target_.c_str(), &old) == 0;
  const mode_t mode = replaces ? old.st_mode & permission_bits : anyone_may_write;

  draft_ = target_.parent_path() / (".baccarat-" + std::to_string(entropy_seed()));
  open_draft_path = draft_.c_str();
  catch_ending_signals();
  draft_descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
  if (draft_descriptor_ < 0) {
    open_draft_path = nullptr;
    fail();
  }
  if (!replaces) return;
  // Not every user may give a file away, and not every disk keeps permissions.
  std::ignore = fchown(draft_descriptor_, old.st_uid, old.st_gid);
  std::ignore = fchmod(draft_descriptor_, mode);
}

void OutputFile::discard_draft() {
  if (draft_.empty()) return;
  const int cause = errno;
  close(draft_descriptor_);
  unlink(draft_.c_str());
  open_draft_path = nullptr;
  draft_.clear();
  errno = cause;
}

void OutputFile::fail() const {
  if (stream_ != &file_) throw Failure(tr("cli.output-failed"));
  const std::string cause = std::generic_category().message(errno);
  throw Failure(tr("output.cannot-write", name_, cause));
}

void OutputFile::check() const {
  if (!*stream_) fail();
}

void OutputFile::commit() {
  check();
  stream_->flush();
  if (file_.is_open()) file_.close();
  check();
  if (draft_.empty()) return;
  if (fsync(draft_descriptor_) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  discard_draft();
}

void confirm_replacing(const std::string& path, Console& console) {
  std::error_code ignored;
  if (path == "-" || is_stream(path) || !fs::exists(path, ignored)) return;
  if (!console.in_is_terminal || !console.err_is_terminal)
    throw Failure(tr("output.exists", printable(path)));
  console.err << tr("output.replace", printable(path)) << ' ' << std::flush;
  std::string answer;
  if (!std::getline(console.in, answer)) console.err << '\n';
  answer = lower_case(trim(answer));
  if (answer != "y" && answer != "yes") throw Failure(tr("output.kept", printable(path)));
}

}  // namespace baccarat::cli
