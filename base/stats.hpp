#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/budget.hpp"

namespace puzzlesat {

// A total that has no value until someone measures it, so that "not measured" never reads as 0.
template <class Number>
class Measure {
 public:
  void operator+=(Number amount) {
    total_ += amount;
    is_measured_ = true;
  }
  void operator++() { *this += 1; }

  // From now on, nothing counted means 0.
  void start() { is_measured_ = true; }

  std::optional<Number> value() const {
    return is_measured_ ? std::optional(total_) : std::nullopt;
  }
  Number or_zero() const { return total_; }

 private:
  Number total_ = 0;
  bool is_measured_ = false;
};

using Count = Measure<std::uint64_t>;
using Seconds = Measure<double>;

struct Stats {
  Count nodes;       // Choices tried, or states expanded.
  Count backtracks;  // Choices taken back, or conflicts learned from.
  Count conflicts;   // Contradictions met.
  Count decisions;   // Values that were chosen and not deduced.
  Count learned;     // Clauses that a SAT solver learned.
  Count variables;
  Count clauses;
  Seconds encode_seconds;
  Seconds load_seconds;
  Seconds solve_seconds;
  Seconds decode_seconds;
  Seconds certify_seconds;
};

// Calls visit(name, measure) for each figure, by its name in JSON and CSV.
template <class AnyStats, class Visit>
void for_each_measure(AnyStats& stats, Visit visit) {
  using namespace std::string_view_literals;
  visit("nodes"sv, stats.nodes);
  visit("backtracks"sv, stats.backtracks);
  visit("variables"sv, stats.variables);
  visit("clauses"sv, stats.clauses);
  visit("encode_seconds"sv, stats.encode_seconds);
  visit("load_seconds"sv, stats.load_seconds);
  visit("solve_seconds"sv, stats.solve_seconds);
  visit("decode_seconds"sv, stats.decode_seconds);
  visit("certify_seconds"sv, stats.certify_seconds);
  visit("conflicts"sv, stats.conflicts);
  visit("decisions"sv, stats.decisions);
  visit("learned"sv, stats.learned);
}

// Adds the time that it lives to a total.
class PhaseTimer {
 public:
  explicit PhaseTimer(Seconds& total) : total_(total) {}
  PhaseTimer(const PhaseTimer&) = delete;
  PhaseTimer& operator=(const PhaseTimer&) = delete;
  ~PhaseTimer() { total_ += watch_.seconds(); }

 private:
  Seconds& total_;
  Stopwatch watch_;
};

// Returns what work() does, and adds the time of that to a total.
template <class Work>
auto timed(Seconds& total, Work work) {
  const PhaseTimer timer(total);
  return work();
}

// What a search may spend, and what it has spent that on.
struct Effort {
  Budget budget;
  Stats stats;
};

}  // namespace puzzlesat
