#pragma once

// Read, solve, encode and check Futoshiki, TipOver and plank puzzles.
//
//   for (const puzzlesat::Problem& problem : puzzlesat::parse("0<0-0--<0-0-0>--0-0-3"))
//     std::cout << problem.solve().text;
//
// What this header declares keeps working in all later versions.

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#pragma GCC visibility push(default)
namespace puzzlesat {

// Bad input or bad options. The message has the file, the line and the cause.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct SolveOptions {
  std::string engine = "auto";  // As for `puzzlesat solve`.
  std::uint64_t count = 1;      // Count the solutions of a Futoshiki up to this many.
  bool optimal = false;         // Find the fewest tips or plank moves.
  bool certify = false;         // Check a proof of every "there is none".
  std::optional<double> timeout_seconds;
  std::optional<double> memory_megabytes;  // Of the whole process; by default half the machine's.
};

struct SolveResult {
  enum class Status { solved, unsolvable, unknown };

  Status status = Status::unknown;
  std::string reason;  // Why it is unknown.
  std::string text;    // The checked solution, as `puzzlesat solve` prints it,
  std::string json;    // and as the "solution" of its JSON.
  std::uint64_t count = 0;
  bool optimal = false;
  bool certified = false;
  double seconds = 0;
};

struct CheckResult {
  bool valid = false;
  std::string reason;
};

// One puzzle. It never changes, so copies are cheap and threads can share it.
class Problem {
 public:
  std::string name() const;
  std::string kind() const;  // "futoshiki", "tipover" or "planks".

  SolveResult solve(const SolveOptions& options = {}) const;

  // DIMACS, as from `puzzlesat encode`. The empty name stands for the default encoding.
  std::string encode(const std::string& encoding = "",
                     std::optional<int> horizon = std::nullopt) const;

  // Holds a solution, in text or JSON, against the rules.
  CheckResult check(const std::string& answer) const;

 private:
  friend class ProblemReader;
  struct Data;
  explicit Problem(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

// The puzzles of a text or of a file, in any format. One bad puzzle makes them throw BadInput.
std::vector<Problem> parse(const std::string& text);
std::vector<Problem> load(const std::string& path);

}  // namespace puzzlesat
#pragma GCC visibility pop
