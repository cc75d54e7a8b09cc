#include <doctest/doctest.h>

#include "run_baccarat.hpp"

using namespace baccarat::cli;

TEST_CASE("roads gives each road's cells") {
  const Ran ran = run_baccarat({"roads", "BBPTP", "--json"});
  CHECK(ran.exit == 0);
  CHECK(contains(ran.out, R"("bead_plate":[[0,0,"B",0],[0,1,"B",0],[0,2,"P",0],[0,3,"T",0],[0,4,"P",0]])"));
  CHECK(contains(ran.out, R"("big_road":[[0,0,"B",0],[0,1,"B",0],[1,0,"P",1],[1,1,"P",0]])"));
  CHECK(contains(ran.out, R"("big_eye_boy":[[0,0,"r"]],"small_road":[],"cockroach":[])"));
  CHECK(run_baccarat({"roads", "-", "--json"}, "b b p\nt p\n").out == ran.out);
}

TEST_CASE("a big road of only ties has no symbol") {
  CHECK(contains(run_baccarat({"roads", "TT", "--json"}).out, R"("big_road":[[0,0,null,2]])"));
}

TEST_CASE("roads draws grids for people") {
  CHECK(contains(run_baccarat({"roads", "BBPTPB"}).out, "  B P1 B\n  B P  .\n"));
}

TEST_CASE("roads names a letter that is no result") {
  const Ran ran = run_baccarat({"roads", "BBXP"});
  CHECK(ran.exit == 2);
  CHECK(contains(ran.err, "character 3"));
}

TEST_CASE("a run past the limit on one drawing is drawn in parts, and refused as JSON") {
  const std::string most(10'000, 'B');
  CHECK(!contains(run_baccarat({"roads", "-"}, most).out, "Results 1 to"));
  CHECK(run_baccarat({"roads", "-", "--json"}, most).exit == 0);

  const std::string parts = run_baccarat({"roads", "-"}, most + "PPB").out;
  CHECK(parts.starts_with("Results 1 to 10,000\n"));
  CHECK(parts.ends_with("Results 10,001 to 10,003\n" + run_baccarat({"roads", "PPB"}).out + "\n"));
  const Ran refused = run_baccarat({"roads", "-", "--json"}, most + "P");
  CHECK(refused.exit == 2);
  CHECK(refused.out.empty());
  CHECK(contains(refused.err, "10,001 results are too many"));
}
