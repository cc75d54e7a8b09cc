#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "cli/io/output_file.hpp"
#include "cli/io/spool.hpp"
#include "cli/run_baccarat.hpp"
#include "cli/subcommand.hpp"

using namespace baccarat::cli;
namespace fs = std::filesystem;

namespace {

// A folder with a history, mon.csv, and a file that must not be lost, tue.csv.
struct TwoFiles {
  std::string folder = fs::temp_directory_path() / "natural nine XXXXXX";
  std::string history;
  std::string old;
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  Console console{in, out, err};

  TwoFiles() {
    REQUIRE(mkdtemp(folder.data()) != nullptr);
    std::ofstream(history = folder + "/mon.csv") << "Player,Banker,Winner\nKS 8D,5C 2H,Player\n";
    std::ofstream(old = folder + "/tue.csv") << "old";
  }
  ~TwoFiles() { fs::remove_all(folder); }

  std::string content() const {
    std::ostringstream text;
    text << std::ifstream(old).rdbuf();
    return text.str();
  }
  auto files() const { return std::distance(fs::directory_iterator(folder), fs::directory_iterator()); }
  bool is_untouched() const { return content() == "old" && files() == 2; }
  bool is_converted() const { return contains(content(), "KS 8D") && files() == 2; }

  Exit at_terminal(const std::vector<std::string>& words, const std::string& typed) {
    std::istringstream keys(typed);
    Console terminal{.in = keys, .out = out, .err = err, .err_is_terminal = true, .in_is_terminal = true};
    return run(words, terminal);
  }
};

// Gives the status, as from waitpid, of a process that exits with what `work` returns.
template <class Work>
int in_another_process(const Work& work) {
  const pid_t child = fork();
  if (child == 0) _exit(work());
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return status;
}

}  // namespace

TEST_CASE_FIXTURE(TwoFiles, "an output that is never committed leaves the old file, and no other") {
  OutputFile(old, console).stream() << "new" << std::flush;
  CHECK(is_untouched());
}

TEST_CASE_FIXTURE(TwoFiles, "a signal in mid-write ends the program, and leaves the old file and no other") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const int status = in_another_process([&] {
      std::signal(signal, SIG_DFL);
      OutputFile output(old, console);
      output.stream() << "new" << std::flush;
      return std::raise(signal);
    });
    CHECK((WIFSIGNALED(status) && WTERMSIG(status) == signal));
    CHECK(is_untouched());
  }
}

TEST_CASE_FIXTURE(TwoFiles, "a conversion that runs out of room names the file, and leaves the old one") {
  const int status = in_another_process([&] {
    const rlimit ten_bytes{10, 10};
    setrlimit(RLIMIT_FSIZE, &ten_bytes);
    std::signal(SIGXFSZ, SIG_IGN);
    const Ran ran = run_baccarat({"convert", history, "-o", old});
    return contains(ran.err, "tue.csv: File too large") ? ran.exit : 0;
  });
  CHECK(WEXITSTATUS(status) == 2);
  CHECK(is_untouched());
}

TEST_CASE_FIXTURE(TwoFiles, "Ctrl-C in simulate --record leaves the old record, and no other file") {
  const pid_t child = fork();
  if (child == 0) {
    std::signal(SIGINT, SIG_DFL);
    _exit(run_baccarat({"simulate", "--rounds", "1000000", "--record", old}).exit);
  }
  int status = 0;
  while (files() == 2 && waitpid(child, &status, WNOHANG) == 0) usleep(1000);
  REQUIRE(files() == 3);
  kill(child, SIGINT);
  REQUIRE(waitpid(child, &status, 0) == child);
  CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGINT));
  CHECK(is_untouched());
}

TEST_CASE_FIXTURE(TwoFiles, "a replaced file keeps its permissions, and a link to it stays a link") {
  const fs::perms shared = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  fs::permissions(old, shared);
  const std::string link = folder + "/link.csv";
  fs::create_symlink("tue.csv", link);
  CHECK(run_baccarat({"convert", history, "-o", link}).exit == 0);
  CHECK(fs::is_symlink(link));
  CHECK(fs::status(old).permissions() == shared);
  fs::remove(link);
  CHECK(is_converted());
}

TEST_CASE_FIXTURE(TwoFiles, "a pipe is written to, and a folder or a path through none is refused") {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  CHECK(run_baccarat({"convert", history, "--to", "csv", "/dev/fd/" + std::to_string(ends[1])}).exit == 0);
  close(ends[1]);
  std::string start(5, ' ');
  CHECK(read(ends[0], start.data(), start.size()) == 5);
  close(ends[0]);
  CHECK(start == "round");

  CHECK(contains(run_baccarat({"convert", history, "--to", "csv", folder}).err, "Is a directory"));
  CHECK(contains(run_baccarat({"convert", history, folder + "/no/a.csv"}).err, "a.csv: No such file"));
  CHECK(is_untouched());
}

TEST_CASE_FIXTURE(TwoFiles, "at a terminal, convert replaces its second file only when told to") {
  for (const char* typed : {"n\n", "\n", "", "yesterday\n"}) {
    CHECK(at_terminal({"convert", history, old}, typed) == Exit::unusable);
    CHECK(is_untouched());
  }
  CHECK(contains(err.str(), "tue.csv already exists"));
  CHECK(at_terminal({"convert", history, old}, " Y\n") == Exit::fine);
  CHECK(is_converted());
}

TEST_CASE_FIXTURE(TwoFiles, "in a script, convert never replaces its second file") {
  const Ran ran = run_baccarat({"convert", history, old}, "y\n");
  CHECK(ran.exit == 2);
  CHECK(contains(ran.err, "tue.csv already exists, and was left as it is. To replace it, put -o"));
  CHECK(is_untouched());
}

TEST_CASE("convert checks payouts under the terms that it is given, and writes them") {
  const std::string file =
      "Player,Banker,Bet,Stake,Net\n4S 3C,JH 7S,Tie,5,45\n9H 2S 4D,8C 7D 2H,Banker,100,96\n"
      "4S 4C,JH 7S,Player pair,5,60\n";
  CHECK(run_baccarat({"convert", "-", "--to", "csv"}, file).exit == 1);
  const Ran ran = run_baccarat(
      {"convert", "-", "--to", "csv", "--tie", "9", "--commission", "4", "--pays", "player-pair=12"}, file);
  CHECK(ran.exit == 0);
  CHECK(contains(ran.out, "tie=9 commission=4 pays=player-pair=12\r\n"));
}

TEST_CASE("a CSV has a byte-order mark if it holds more than ASCII") {
  const auto converted = [](const char* format, const std::string& name, const std::string& note) {
    return run_baccarat({"convert", "-", "--to", format}, "Winner," + name + "\nB,x\nP," + note + "\n").out;
  };
  CHECK(converted("csv", "Note", "x").starts_with("round,"));
  CHECK(converted("csv", "Note", "Zoë").starts_with("\uFEFFround,"));
  CHECK(converted("csv", "备注", "x").starts_with("\uFEFFround,"));
  CHECK(converted("json", "Note", "Zoë").starts_with("{"));
}

TEST_CASE_FIXTURE(TwoFiles, "convert asks nothing about a new file, or with -o") {
  SUBCASE("-o in a script") { CHECK(run({"convert", history, "-o", old}, console) == Exit::fine); }
  SUBCASE("-o") { CHECK(at_terminal({"convert", history, "-o", old}, "") == Exit::fine); }
  SUBCASE("a new file") {
    fs::remove(old);
    CHECK(at_terminal({"convert", history, old}, "") == Exit::fine);
  }
  CHECK(is_converted());
  CHECK_FALSE(contains(err.str(), "exists"));
}

TEST_CASE_FIXTURE(TwoFiles, "output that must wait does so in TMPDIR, under no name") {
  const std::string long_text(1'500'000, 'a');
  const auto spool_in = [&](const std::string& temporary) {
    return in_another_process([&] {
      setenv("TMPDIR", temporary.c_str(), 1);
      try {
        Spool spool;
        spool.write(long_text);
        spool.copy_to(out);
        return out.str() == long_text && is_untouched() ? 0 : 1;
      } catch (const Failure& failure) {
        return contains(failure.what(), temporary) ? 2 : 1;
      }
    });
  };
  CHECK(spool_in(folder) == 0);
  CHECK(WEXITSTATUS(spool_in(folder + "/missing")) == 2);
}
