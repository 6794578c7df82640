#include "base/turns.hpp"

namespace puzzlesat {

std::size_t run_in_turn(std::span<const Worker> workers) {
  for (std::size_t place = 0;; place = (place + 1) % workers.size())
    if (workers[place].run(workers[place].turn) == Progress::answered) return place;
}

}  // namespace puzzlesat
