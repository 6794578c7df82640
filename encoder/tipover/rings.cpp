#include "encoder/tipover/relaxation.hpp"

namespace puzzlesat::encoder {

std::vector<std::vector<int>> rings_of(const tipover::Layout& layout, bool may_clear) {
  std::vector<std::vector<int>> rings;
  std::vector<int> distances(layout.place_count(), -1);
  std::vector<int> places;
  const auto reach = [&](int place) {
    if (distances[place] < 0) {
      distances[place] = static_cast<int>(rings.size());
      places.push_back(place);
    }
    return distances[place] == std::ssize(rings);
  };
  for (reach(layout.start); !places.empty();) {
    for (std::size_t done = 0; done < places.size();) {
      const int place = places[done];
      ++done;
      for (const int next : layout.neighbours[place]) reach(next);
    }
    if (distances[layout.target] >= 0) break;
    std::vector<int>& ring = rings.emplace_back();
    for (const int place : std::exchange(places, {})) {
      if (!layout.is_crate(place)) continue;
      for (const int fall : layout.falls_of[place]) {
        const auto& [crate, tip, cells, in_the_way, touches] = layout.falls[fall];
        if (!may_clear && !in_the_way.empty()) continue;
        const auto leads_further = std::count_if(touches.begin(), touches.end(), reach);
        if (leads_further > 0) ring.push_back(fall);
      }
    }
  }
  return rings;
}

}  // namespace puzzlesat::encoder
