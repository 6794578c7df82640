#include "puzzles/grid/shown_boxes.hpp"

#include <algorithm>
#include <set>

namespace puzzlesat::grid {
namespace {

// The one distance between all the dividers inside a length of n; 0 if there are none, or if they
// stand between all cells and so say nothing. Nothing if they are uneven.
std::optional<int> pitch_of(std::vector<int> dividers, int n) {
  std::erase_if(dividers, [&](int at) { return at == 0 || at == n; });
  dividers.erase(std::unique(dividers.begin(), dividers.end()), dividers.end());
  if (dividers.empty() || std::ssize(dividers) == n - 1) return 0;
  dividers.push_back(n);
  for (int index = 0; index < std::ssize(dividers); ++index)
    if (dividers[index] != (index + 1) * dividers[0]) return std::nullopt;
  return dividers[0];
}

using Distance = int (*)(const WrittenCell& left, const WrittenCell& right);

// The pitch of the places where the cells of a row are further apart than elsewhere.
std::optional<int> pitch_of_gaps(const WrittenRow& row, Distance distance) {
  std::vector<int> distances;
  for (std::size_t at = 1; at < row.size(); ++at)
    distances.push_back(distance(row[at - 1], row[at]));
  std::vector<int> dividers;
  for (int at = 0; at < std::ssize(distances); ++at)
    if (distances[at] > std::ranges::min(distances)) dividers.push_back(at + 1);
  return pitch_of(dividers, static_cast<int>(row.size()));
}

// Numbers of several digits may be set flush right or flush left, or just have a space between.
int spaced_width(const std::vector<WrittenRow>& rows) {
  const std::array<Distance, 3> distances{
      [](const WrittenCell& left, const WrittenCell& right) { return right.end - left.end; },
      [](const WrittenCell& left, const WrittenCell& right) { return right.begin - left.begin; },
      [](const WrittenCell& left, const WrittenCell& right) { return right.begin - left.end; }};
  for (const Distance distance : distances) {
    std::set<std::optional<int>> pitches;
    for (const WrittenRow& row : rows) pitches.insert(pitch_of_gaps(row, distance));
    if (pitches.size() == 1 && *pitches.begin() > 0) return pitches.begin()->value();
  }
  return 0;
}

}  // namespace

Box drawn_box(const std::vector<Dividers>& bars, const std::vector<int>& rules) {
  const int n = static_cast<int>(bars.size());
  const std::optional<int> width = pitch_of(bars[0].places, n);
  for (const auto& [line, places] : bars)
    if (!width || pitch_of(places, n) != width)
      line.fail("the lines | of this row do not part it into the grid's boxes");
  if (width.value() == 0) return {};
  const Box box{n / width.value(), width.value()};
  if (const std::optional<int> height = pitch_of(rules, n); height != 0 && height != box.rows)
    bars[0].line.fail(
        "boxes that are {} cells wide must be {} high, and the lines across do not say so",
        box.columns, box.rows);
  return box;
}

Box spaced_box(const std::vector<WrittenRow>& rows, const std::vector<int>& breaks) {
  const int n = static_cast<int>(rows.size());
  const int width = spaced_width(rows);
  const int height = pitch_of(breaks, n).value_or(0);
  if (width > 0 && (height == 0 || height * width == n)) return {n / width, width};
  return width == 0 && height > 0 ? Box{height, n / height} : Box();
}

}  // namespace puzzlesat::grid
