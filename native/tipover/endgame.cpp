#include "native/tipover/endgame.hpp"

namespace puzzlesat::native {
namespace {

constexpr int distant = -1;

// The new number of each place, the crates still first.
std::vector<int> number_near_places(const tipover::TipOver& board, const tipover::Layout& layout,
                                    int radius, tipover::Layout& endgame) {
  std::vector<bool> is_near(layout.place_count());
  for (int cell = 0; cell < std::ssize(layout.place_at); ++cell) {
    const Point point = board.point(cell);
    const int distance = std::max(std::abs(point.row - board.target.row),
                                  std::abs(point.column - board.target.column));
    if (layout.place_at[cell] >= 0 && distance <= radius) is_near[layout.place_at[cell]] = true;
  }
  std::vector<int> numbers(layout.place_count(), distant);
  for (int place = 0; place < layout.place_count(); ++place) {
    if (!is_near[place]) continue;
    numbers[place] = endgame.place_count();
    endgame.neighbours.emplace_back();
    if (layout.is_crate(place)) ++endgame.crate_count;
  }
  return numbers;
}

}  // namespace

tipover::Layout endgame_of(const tipover::TipOver& board, const FallGraph& graph, int radius,
                           Budget& budget) {
  const tipover::Layout& layout = graph.layout;
  budget.spend(std::ssize(layout.place_at));
  tipover::Layout endgame;
  const std::vector<int> numbers = number_near_places(board, layout, radius, endgame);
  const int outside = endgame.place_count();
  endgame.neighbours.emplace_back();
  endgame.falls_of.resize(endgame.crate_count);
  endgame.place_at.assign(layout.place_at.size(), -1);
  endgame.start = numbers[layout.start] == distant ? outside : numbers[layout.start];
  endgame.target = numbers[layout.target];

  const auto places_beside = [&](int node) {
    std::vector<int> places;
    for (const int other : graph.beside[node]) {
      const int place = graph.is_fall(other) ? layout.falls[graph.fall_at(other)].crate : other;
      if (numbers[place] == distant)
        places.push_back(outside);
      else if (!graph.is_fall(other))
        places.push_back(numbers[place]);
    }
    sort_unique(places);
    return places;
  };
  for (int place = 0; place < layout.place_count(); ++place) {
    if (numbers[place] == distant) continue;
    const auto& beside = endgame.neighbours[numbers[place]] = places_beside(place);
    if (!beside.empty() && beside.back() == outside)
      endgame.neighbours[outside].push_back(numbers[place]);
  }
  for (int fall = 0; fall < layout.fall_count(); ++fall) {
    const tipover::Layout::Fall& real = layout.falls[fall];
    const int crate = numbers[real.crate];
    if (crate == distant) continue;
    std::vector<int> in_the_way;
    for (const int other : real.in_the_way)
      if (numbers[other] != distant) in_the_way.push_back(numbers[other]);
    endgame.falls_of[crate].push_back(endgame.fall_count());
    endgame.falls.push_back(
        {crate, real.tip, real.cells, std::move(in_the_way), places_beside(graph.node_of(fall))});
  }
  return endgame;
}

EndgameSearch::Attempt::Attempt(FallGraph endgame, const TipOverTuning& tuning, Effort& effort)
    : graph(std::move(endgame)),
      novelty(graph, tuning.any_solution, effort),
      cdcl(effort, tuning.cdcl),
      planner(graph, cdcl, effort.budget) {}

EndgameSearch::EndgameSearch(const tipover::TipOver& board, const FallGraph& graph,
                             const TipOverTuning& tuning, Effort& effort)
    : board_(board),
      graph_(graph),
      tuning_(tuning),
      effort_(effort),
      radius_(tuning.first_radius) {}

bool EndgameSearch::refutes(std::int64_t work) {
  Budget& budget = effort_.budget;
  const std::int64_t start = budget.spent();
  // A wider one would be little easier than the board itself.
  while (2 * radius_ < std::max(board_.rows, board_.columns) && budget.spent() - start < work) {
    if (!attempt_)
      attempt_ = std::make_unique<Attempt>(
          FallGraph(board_, endgame_of(board_, graph_, radius_, budget), budget), tuning_, effort_);
    bool is_solved = attempt_->novelty.run(1 + work / 16);
    if (is_solved && !attempt_->novelty.result()) return true;
    if (!is_solved) {
      const Cdcl::Result result = attempt_->cdcl.search(1 + work / 2);
      if (result == Cdcl::Result::exhausted) return true;
      is_solved = result == Cdcl::Result::solved;
    }
    if (!is_solved) continue;
    attempt_.reset();
    radius_ += 1 + radius_ / 4;
  }
  return false;
}

}  // namespace puzzlesat::native
