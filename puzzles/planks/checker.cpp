// The rules of River Crossing, played out in coordinates. No engine uses anything in this file.
#include <map>
#include <set>

#include "puzzles/planks/planks.hpp"

namespace puzzlesat::planks {
namespace {

// The points strictly between the ends of a straight, ordered plank.
std::vector<Point> inner_points(const Plank& plank) {
  std::vector<Point> points;
  const int down = plank.first.row == plank.second.row ? 0 : 1;
  for (int step = 1; step < plank.length(); ++step)
    points.push_back({plank.first.row + step * down, plank.first.column + step * (1 - down)});
  return points;
}

class Game {
 public:
  explicit Game(const Planks& puzzle)
      : stumps_(puzzle.stumps.begin(), puzzle.stumps.end()), player_(puzzle.start) {
    for (const Plank& plank : puzzle.planks) lay(plank);
  }

  std::set<Point> within_reach() const {
    std::set<Point> reached{player_};
    for (std::vector<Point> open{player_}; !open.empty();) {
      const auto links = links_.find(open.back());
      open.pop_back();
      if (links == links_.end()) continue;
      for (const Point next : links->second)
        if (reached.insert(next).second) open.push_back(next);
    }
    return reached;
  }

  // Makes the move, or says why it is not allowed. The player may step to either end of a plank
  // before lifting it, so all that was in reach before the lift can be used after it.
  std::optional<std::string> play(const Plank& from, const Plank& to) {
    const std::set<Point> reach = within_reach();
    if (!lies(from)) return fmt::format("no plank lies at {}", to_string(from));
    if (!reach.contains(from.first))
      return fmt::format("the player cannot reach the plank at {}", to_string(from));
    lift(from);
    if (!stumps_.contains(to.first) || !stumps_.contains(to.second))
      return fmt::format("{} does not join two stumps", to_string(to));
    if (to.first.row != to.second.row && to.first.column != to.second.column)
      return fmt::format("{} is not in one row or column", to_string(to));
    if (to.length() != from.length())
      return fmt::format("the plank has length {}, and the gap {} has length {}", from.length(),
                         to_string(to), to.length());
    if (!reach.contains(to.first) && !reach.contains(to.second))
      return fmt::format("the player cannot reach either end of {}", to_string(to));
    if (lies(to)) return fmt::format("another plank lies at {}", to_string(to));
    for (const Point point : inner_points(to)) {
      if (stumps_.contains(point))
        return fmt::format("the plank would pass over the stump at {}", to_string(point));
      if (covered_.contains(point))
        return fmt::format("the plank would cross another at {}", to_string(point));
    }
    lay(to);
    player_ = to.first;
    return std::nullopt;
  }

 private:
  bool lies(const Plank& plank) { return links_[plank.first].contains(plank.second); }

  void lay(const Plank& plank) {
    links_[plank.first].insert(plank.second);
    links_[plank.second].insert(plank.first);
    for (const Point point : inner_points(plank)) covered_.insert(point);
  }

  void lift(const Plank& plank) {
    links_[plank.first].erase(plank.second);
    links_[plank.second].erase(plank.first);
    for (const Point point : inner_points(plank)) covered_.erase(point);
  }

  std::set<Point> stumps_;
  std::map<Point, std::set<Point>> links_;
  std::set<Point> covered_;
  Point player_;
};

}  // namespace

Replay Planks::replay(const Solution& moves) const {
  if (moves.size() % 8 != 0) return {0, "the last move is incomplete"};
  Game game(*this);
  int played = 0;
  for (const auto& [from, to] : moves_of(moves)) {
    if (const auto fault = game.play(from.ordered(), to.ordered()))
      return {played, fmt::format("move {}: {}", played + 1, *fault)};
    ++played;
  }
  return {played, std::nullopt, game.within_reach().contains(target)};
}

std::optional<std::string> Planks::broken_rule(const Solution& solution) const {
  const Replay result = replay(solution);
  if (result.illegal_move || result.reaches_target) return result.illegal_move;
  return fmt::format("after {} the player cannot walk to the target at {}",
                     counted(result.legal_moves, "move"), to_string(target));
}

}  // namespace puzzlesat::planks
