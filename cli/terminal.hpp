#pragma once

#include <cstddef>
#include <string>

#include "base/budget.hpp"

// Messages and progress, on standard error.
namespace puzzlesat::cli {

void complain(const std::string& message);
void note(const std::string& message);

// Appears on a terminal only.
class ProgressBar {
 public:
  explicit ProgressBar(std::size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void advance();

 private:
  void show() const;

  bool is_shown_;
  std::size_t total_;
  std::size_t done_ = 0;
  Stopwatch watch_;
  double last_shown_ = 0;
};

}  // namespace puzzlesat::cli
