// An outside program that uses all that the installed header offers.
#include <cstdlib>
#include <iostream>
#include <puzzlesat/puzzlesat.hpp>

namespace {

void expect(bool condition, const char* what) {
  if (condition) return;
  std::cerr << "FAILED: " << what << '\n';
  std::exit(1);
}

}  // namespace

int main(int argc, char** argv) {
  using Status = puzzlesat::SolveResult::Status;
  expect(argc == 2, "a TipOver file is given");

  const puzzlesat::Problem grid = puzzlesat::parse("futoshiki tiny\n0-0<-0-0").at(0);
  expect(grid.name() == "tiny" && grid.kind() == "futoshiki", "name and kind");
  puzzlesat::SolveOptions options;
  options.count = 2;
  options.certify = true;
  const puzzlesat::SolveResult result = grid.solve(options);
  expect(result.status == Status::solved && result.json == "[[1,2],[2,1]]", "the solution");
  expect(result.count == 1 && result.certified, "a certified count");
  expect(grid.check(result.text).valid && !grid.check("2 1\n1 2").valid, "checking");
  expect(grid.encode("direct").find("\np cnf 8 ") != std::string::npos, "encoding");

  options = {};
  options.optimal = true;
  const puzzlesat::Problem board = puzzlesat::load(argv[1]).at(0);
  expect(board.solve(options).optimal && board.check(board.solve().json).valid, "TipOver");

  puzzlesat::PuzzleData data = grid.data();
  expect(data.less == std::vector<puzzlesat::CellPair>{{1, 1, 2, 1}}, "a puzzle as data");
  data.less.clear();
  puzzlesat::SolveOptions search;
  search.count = 5;
  search.list = true;
  const puzzlesat::SolveResult both = puzzlesat::from_data(data).solve(search);
  expect(both.exact && both.solutions.size() == 2 && both.solutions[0].grid.size() == 2, "listing");
  expect(!board.solve().solutions.at(0).tips.empty(), "tips as data");
  expect(grid.explain().verdict == "steps" && !grid.explain().steps.empty(), "explaining");
  expect(grid.cnf("direct").decode({1, -2, -3, 4, -5, 6, 7, -8}).json == result.json, "decoding");

  search.count = UINT64_MAX;
  search.list = false;
  search.cancel = [] { return true; };
  const auto empty =
      puzzlesat::generate_problems("futoshiki", {9, 1, 1, {{"givens", "0"}}, {}, {}});
  expect(empty.at(0).solve(search).reason == "cancelled", "cancelling");

  try {
    puzzlesat::parse("0-0<-0");
  } catch (const puzzlesat::BadInput& error) {
    std::cout << "As expected: " << error.what() << '\n';
    return 0;
  }
  expect(false, "bad input throws");
}
