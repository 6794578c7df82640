// TipOver on the textbook ladder. It is the control in every experiment, so it stays plain.
//
// A crate is a variable, and its domain is its open directions. The order of tips matters, so the
// search must branch on every crate within reach; MRV can only put the branches in order. Forward
// checking strikes out a direction that a flat crate blocks, and not one that an upright crate
// does, since that may leave.
#include "base/bits.hpp"
#include "native/tipover/engines.hpp"

namespace puzzlesat::native {
namespace {

using tipover::Tip;
using tipover::TipOver;

class Yard {
 public:
  using Choice = Tip;

  Yard(const TipOver& puzzle, Rung rung)
      : puzzle_(puzzle),
        board_(puzzle),
        rung_(rung),
        tallest_(*std::max_element(puzzle.heights.begin(), puzzle.heights.end())),
        domains_(puzzle.heights.size(), 0b1111),
        last_walk_(puzzle.heights.size()) {
    for (int cell = 0; rung != Rung::backtrack && cell < std::ssize(domains_); ++cell)
      for (Tip tip{board_.point(cell), 0}; board_.heights[cell] >= 2 && tip.direction < 4;
           ++tip.direction)
        if (is_blocked(tip, /*by_flat_only=*/true)) domains_[cell] &= ~bit(tip.direction);
    walk_from(puzzle.start);
  }

  bool is_solved() const { return last_walk_[board_.index(board_.target)] == walk_; }
  Solution solution() const { return to_solution(tips_); }
  int work_a_node() const { return static_cast<int>(region_.size()); }
  void set_limit(int tips) {
    limit_ = tips;
    hit_limit_ = false;
    walk_from(puzzle_.start);
  }
  bool hit_limit() const { return hit_limit_; }

  std::vector<Tip> choices() {
    std::vector<Tip> tips;
    for (const Point crate : region_)
      if (board_.height(crate) >= 2)
        for (const int direction : Members(domain(crate))) tips.push_back({crate, direction});
    if (std::ssize(tips_) == limit_) {
      hit_limit_ = hit_limit_ || !tips.empty();
      return {};
    }
    if (rung_ == Rung::mrv)
      std::stable_sort(tips.begin(), tips.end(), [&](Tip a, Tip b) {
        return std::popcount(domain(a.crate)) < std::popcount(domain(b.crate));
      });
    return tips;
  }

  bool make(Tip tip) {
    was_legal_ = !is_blocked(tip, /*by_flat_only=*/false);
    if (!was_legal_) return false;
    tips_.push_back(tip);
    marks_.push_back(struck_.size());
    board_.heights[board_.index(tip.crate)] = 0;
    for (int distance = 1; distance <= puzzle_.height(tip.crate); ++distance) {
      board_.heights[board_.index(tip.cell(distance))] = 1;
      if (rung_ != Rung::backtrack) strike_falls_over(tip.cell(distance));
    }
    walk_from(tip.cell(1));
    return true;
  }

  void take_back(Tip tip) {
    const bool was_made = std::exchange(was_legal_, true);
    if (!was_made) return;
    for (; struck_.size() > marks_.back(); struck_.pop_back())
      domains_[board_.index(struck_.back().crate)] |= bit(struck_.back().direction);
    for (int distance = 1; distance <= puzzle_.height(tip.crate); ++distance)
      board_.heights[board_.index(tip.cell(distance))] = 0;
    board_.heights[board_.index(tip.crate)] = puzzle_.height(tip.crate);
    marks_.pop_back();
    tips_.pop_back();
  }

 private:
  Mask domain(Point crate) const { return domains_[board_.index(crate)]; }

  bool is_blocked(Tip tip, bool by_flat_only) const {
    for (int distance = 1; distance <= board_.height(tip.crate); ++distance) {
      const Point cell = tip.cell(distance);
      if (!board_.is_inside(cell) || board_.height(cell) == 1 ||
          (board_.height(cell) > 1 && !by_flat_only))
        return true;
    }
    return false;
  }

  // Looks outwards from a cell that has just been covered, for crates tall enough to reach it.
  void strike_falls_over(Point cell) {
    for (Tip outwards{cell, 0}; outwards.direction < 4; ++outwards.direction)
      for (int distance = 1; distance <= tallest_ && board_.is_inside(outwards.cell(distance));
           ++distance) {
        const Tip inwards{outwards.cell(distance), outwards.direction ^ 1};
        if (board_.height(inwards.crate) < std::max(distance, 2) ||
            !has(domain(inwards.crate), inwards.direction))
          continue;
        domains_[board_.index(inwards.crate)] &= ~bit(inwards.direction);
        struck_.push_back(inwards);
      }
  }

  void walk_from(Point tipper) {
    ++walk_;
    last_walk_[board_.index(tipper)] = walk_;
    region_.assign(1, tipper);
    for (std::size_t next = 0; next < region_.size(); ++next)
      for (Tip step{region_[next], 0}; step.direction < 4; ++step.direction) {
        const Point cell = step.cell(1);
        if (!board_.is_inside(cell) || board_.height(cell) == 0) continue;
        if (last_walk_[board_.index(cell)] != walk_) region_.push_back(cell);
        last_walk_[board_.index(cell)] = walk_;
      }
  }

  const TipOver& puzzle_;
  TipOver board_;
  Rung rung_;
  int tallest_;
  int limit_ = -1;
  bool hit_limit_ = false;
  bool was_legal_ = true;
  std::vector<Tip> tips_;
  std::vector<std::uint8_t> domains_;
  std::vector<Tip> struck_;
  std::vector<std::size_t> marks_;  // The size of struck_ before each tip.
  std::vector<Point> region_;       // Where the tipper can walk.
  std::vector<std::uint64_t> last_walk_;
  std::uint64_t walk_ = 0;
};

}  // namespace

void climb_ladder(const TipOver& board, Job& job, Rung rung) {
  job.budget.require_memory(13.0 * static_cast<double>(board.heights.size()));
  Yard yard(board, rung);
  if (job.goal.optimal)
    shortest_first(yard, job);
  else
    depth_first(yard, job);
}

}  // namespace puzzlesat::native
