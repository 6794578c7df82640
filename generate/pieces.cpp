#include "generate/pieces.hpp"

namespace puzzlesat::generate {

Pieces::Pieces(std::string_view text) {
  constexpr int most = 10'000;
  for (const std::string& part : split(text == "boxed" ? "10x2,4x3,2x4" : text, ',')) {
    const std::vector<std::string> numbers = split(trim(part), 'x');
    const auto count = numbers.size() == 2 ? to_integer(numbers[0]).value_or(0) : 0;
    const auto height = numbers.size() == 2 ? to_integer(numbers[1]).value_or(0) : 0;
    if (count < 1 || count > most || height < 1 || height > most)
      fail("--pieces takes 'boxed', or counts and heights as in 10x2,4x3; {} is neither",
           excerpt(part));
    heights_.insert(heights_.end(), count, static_cast<int>(height));
  }
}

int Pieces::upright_count() const {
  return count() - static_cast<int>(std::count(heights_.begin(), heights_.end(), 1));
}

void Pieces::restrict(tipover::TipOver& board, Random& random) const {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(board.heights); ++cell) {
    const Point here = board.point(cell);
    if (board.heights[cell] != 0 && here != board.target && here != board.start)
      cells.push_back(cell);
  }
  random.shuffle(cells);
  cells.insert(cells.begin(), board.index(board.start));
  std::vector<int> left = heights_;
  for (const int cell : cells) {
    int& height = board.heights[cell];
    if (left.empty()) {
      height = 0;
      continue;
    }
    auto piece = std::find(left.begin(), left.end(), height);
    if (piece == left.end()) piece = left.begin() + random.below(std::ssize(left));
    height = *piece;
    left.erase(piece);
  }
}

}  // namespace puzzlesat::generate
