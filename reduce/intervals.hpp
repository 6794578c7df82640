#pragma once

#include <algorithm>
#include <queue>
#include <vector>

#include "base/vectors.hpp"

namespace puzzlesat::reduce {

struct Interval {
  int first;
  int last;
};

// Gives each interval a track, counted from 0, so that those on one track do not meet. Taken by
// their first ends they need the fewest tracks (the left-edge algorithm of Hashimoto and Stevens).
inline std::vector<int> assign_tracks(const std::vector<Interval>& intervals) {
  std::vector<int> order = numbers_below(intervals.size());
  std::ranges::stable_sort(order, {}, [&](int index) { return intervals[index].first; });
  using Busy = std::pair<int, int>;  // Until where, and which track.
  std::priority_queue<Busy, std::vector<Busy>, std::greater<>> busy;
  std::vector<int> tracks(intervals.size());
  for (const int index : order) {
    tracks[index] = static_cast<int>(busy.size());
    if (!busy.empty() && busy.top().first < intervals[index].first) {
      tracks[index] = busy.top().second;
      busy.pop();
    }
    busy.emplace(intervals[index].last, tracks[index]);
  }
  return tracks;
}

inline int track_count(const std::vector<int>& tracks) {
  return tracks.empty() ? 0 : *std::max_element(tracks.begin(), tracks.end()) + 1;
}

}  // namespace puzzlesat::reduce
