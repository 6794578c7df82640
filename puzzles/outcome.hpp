#pragma once

#include <optional>
#include <string>

#include "puzzles/job.hpp"

namespace puzzlesat {

enum class Status { solved, unsolvable, unknown, wrong };

// What came of a job.
struct Outcome {
  Status status = Status::unknown;
  Obstacle obstacle = Obstacle::gave_up;  // For `unknown`.
  std::string reason;                     // For `unknown` and `wrong`.
  std::uint64_t count = 0;       // Solutions found, also when a limit then stopped the count.
  Solution solution;             // The first of them.
  std::vector<Solution> listed;  // All of them, if the goal asked for that.
  bool is_exact = false;         // The count is that of all solutions.
  Route route;
  bool optimal = false;
  bool certified =
      false;  // Every claim was checked: a solution by the rules, the others by a proof.
  bool has_proof = false;
  std::string remark;  // Why it is not certified, if that is not plain.
  double seconds = 0;
  Stats stats;
  std::string unconfirmed;  // Whose word a claim is, if neither a proof nor a search backs it.
};

}  // namespace puzzlesat
