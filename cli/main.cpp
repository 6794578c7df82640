#include "cli/command.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(puzzlesat::cli::run({argv + 1, argv + argc}));
}
