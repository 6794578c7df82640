#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/stats.hpp"

namespace puzzlesat::solve {

// Whether a line is a solver's error message, such as "*** ERROR: (clasp): parse error".
bool is_solver_error(std::string_view line);

// Sifts what a running solver prints. It keeps the "s" and "v" lines up to a limit, so that a flood
// costs no memory, and reads the solver's own counts from the others.
class SolverStream {
 public:
  explicit SolverStream(std::size_t most_answer_bytes) : most_answer_bytes_(most_answer_bytes) {}

  // Throws Undecided if the answer passes the limit.
  void add(std::string_view piece);

  std::string take_answer() { return std::move(answer_); }

  // The first error message among its output, or an empty string.
  const std::string& error() const { return error_; }

  // Whether a line other than an "s" line says that it stopped at a limit.
  bool mentions_giving_up() const { return mentions_giving_up_; }

  // Adds the counts that the solver has printed, and no others.
  void add_counts_to(Stats& stats) const;

 private:
  void read_remark(std::string_view remark);

  std::size_t most_answer_bytes_;
  std::string answer_;
  std::string remark_;  // The start of the present line, if that is no part of the answer.
  std::string error_;
  bool mentions_giving_up_ = false;
  bool at_line_start_ = true;
  bool in_answer_ = false;
  std::optional<std::uint64_t> conflicts_;
  std::optional<std::uint64_t> decisions_;
};

}  // namespace puzzlesat::solve
