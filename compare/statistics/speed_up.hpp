#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <vector>

namespace puzzlesat::compare {

// The speed-up to expect if each of that many cores takes the next task as soon as it is free. The
// serial part comes first, and starting a task costs nothing.
inline double simulated_speed_up(double serial_seconds, const std::vector<double>& task_seconds,
                                 int cores) {
  std::priority_queue<double, std::vector<double>, std::greater<>> free_at({},
                                                                           std::vector(cores, 0.0));
  double end = 0;
  for (const double seconds : task_seconds) {
    const double done = free_at.top() + seconds;
    free_at.pop();
    free_at.push(done);
    end = std::max(end, done);
  }
  return std::accumulate(task_seconds.begin(), task_seconds.end(), serial_seconds) /
         (serial_seconds + end);
}

}  // namespace puzzlesat::compare
