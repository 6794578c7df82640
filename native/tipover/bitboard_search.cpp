#include "native/tipover/bitboard_search.hpp"

#include "base/bits.hpp"
#include "base/random.hpp"
#include "native/search/best_first.hpp"
#include "native/search/visited_set.hpp"

namespace puzzlesat::native {
namespace {

using tipover::Tip;
using tipover::TipOver;

constexpr int direction_count = tipover::directions.size();
constexpr std::size_t usual_positions = 64;

struct Bitboards {
  Mask occupied;
  Mask upright;
  Mask region;  // Where the tipper can walk.

  bool operator==(const Bitboards&) const = default;
};

class BitboardSearch {
 public:
  BitboardSearch(const TipOver& board, Job& job) : board_(board), job_(job) {
    Bitboards start{};
    for (int cell = 0; cell < std::ssize(board.heights); ++cell) {
      if (board.heights[cell] > 0) start.occupied |= bit(cell);
      if (board.heights[cell] > 1) start.upright |= bit(cell);
    }
    for (int row = 0; row < board.rows; ++row) first_column_ |= bit(row * board.columns);
    for (const int crate : Members(start.upright))
      for (Tip tip{board.point(crate), 0}; tip.direction < direction_count; ++tip.direction)
        covered_by_[crate][tip.direction] = cells_under(tip);
    start.region = flood(bit(board.index(board.start)), start.occupied);
    states_.reserve(usual_positions);
    open_.reserve(usual_positions);
    visit({start, 0, 0, 0});
  }

  // Breadth first for the fewest tips, and otherwise depth first.
  bool run(std::size_t most_positions) {
    for (std::size_t oldest = 0; !is_won_ && oldest < open_.size();) {
      if (states_.size() > most_positions) return false;
      const StateId state = job_.goal.optimal ? open_[oldest] : open_.back();
      if (job_.goal.optimal)
        ++oldest;
      else
        open_.pop_back();
      expand(state);
    }
    if (is_won_) job_.found(tips_to_last_state());
    return true;
  }

 private:
  struct State {
    Bitboards position;
    StateId parent;
    std::uint8_t crate;
    std::uint8_t direction;
  };

  // Empty if the crate would leave the board.
  Mask cells_under(Tip tip) const {
    const int height = board_.height(tip.crate);
    if (!board_.is_inside(tip.cell(height))) return 0;
    Mask cells = 0;
    for (int distance = 1; distance <= height; ++distance)
      cells |= bit(board_.index(tip.cell(distance)));
    return cells;
  }

  Mask flood(Mask region, Mask occupied) const {
    const int row_step = board_.rows > 1 ? board_.columns : 0;
    for (Mask before = 0; region != before;) {
      before = region;
      const Mask east = before << 1 & ~first_column_;
      const Mask west = (before & ~first_column_) >> 1;
      region |= (east | west | before << row_step | before >> row_step) & occupied;
    }
    return region;
  }

  void visit(const State& state) {
    const auto& [occupied, upright, region] = state.position;
    is_won_ = has(region, board_.index(board_.target));
    if (!is_won_ && (region & upright) == 0) {
      ++job_.stats.backtracks;
      return;
    }
    const auto fresh = static_cast<StateId>(states_.size());
    const auto is_same = [&](StateId other) { return states_[other].position == state.position; };
    const std::uint64_t hash = scramble(scramble(occupied) + region);
    const StateId known = visited_.insert(hash, fresh, job_.budget, is_same);
    if (known != fresh) return;
    states_.push_back(state);
    open_.push_back(fresh);
  }

  void expand(StateId state) {
    ++job_.stats.nodes;
    job_.budget.spend(4);
    const auto [occupied, upright, region] = states_[state].position;
    for (const int crate : Members(region & upright))
      for (int direction = 0; direction < direction_count; ++direction) {
        const Mask covered = covered_by_[crate][direction];
        if (covered == 0 || (covered & occupied) != 0) continue;
        const Mask now_occupied = (occupied & ~bit(crate)) | covered;
        const Bitboards next{now_occupied, upright & ~bit(crate), flood(covered, now_occupied)};
        visit(
            {next, state, static_cast<std::uint8_t>(crate), static_cast<std::uint8_t>(direction)});
        if (is_won_) return;
      }
  }

  Solution tips_to_last_state() const {
    std::vector<Tip> tips;
    tips.reserve(size_of(states_[0].position.upright));
    for (std::size_t at = states_.size() - 1; at != 0; at = states_[at].parent)
      tips.push_back({board_.point(states_[at].crate), states_[at].direction});
    std::reverse(tips.begin(), tips.end());
    return to_solution(tips);
  }

  const TipOver& board_;
  Job& job_;
  Mask first_column_ = 0;
  std::array<std::array<Mask, direction_count>, capacity_of<Mask>> covered_by_{};
  std::vector<State> states_;
  std::vector<StateId> open_;
  VisitedSet visited_;
  bool is_won_ = false;
};

}  // namespace

bool search_on_bitboards(const TipOver& board, Job& job, std::size_t most_positions) {
  if (std::ssize(board.heights) > capacity_of<Mask> || most_positions == 0) return false;
  return BitboardSearch(board, job).run(most_positions);
}

}  // namespace puzzlesat::native
