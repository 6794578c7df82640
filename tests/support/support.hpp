#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/random.hpp"
#include "solve/any_engine.hpp"
#include "system/decoding.hpp"
#include "system/memory.hpp"

namespace puzzlesat::test {

using ::testing::HasSubstr;
using ::testing::Not;

Instance parse(const std::string& text);

template <class P>
P parse_as(const std::string& text) {
  return dynamic_cast<const P&>(*parse(text).puzzle);
}

// The message with which the first puzzle of `text` is refused; empty if it is read.
std::string refusal_of(const std::string& text);

Outcome solve(const Puzzle& puzzle, const std::string& engine, Goal goal = {});

struct Ran {
  int code;
  std::string out;
  std::string err;

  std::vector<std::string> lines() const;
};

// A test with a folder of its own, in which it runs shell commands with the program on the PATH.
class InFolder : public ::testing::Test {
 protected:
  InFolder();
  ~InFolder() override;

  std::string path(const std::string& name) const { return folder_ + '/' + name; }
  void write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  Ran run(const std::string& command) const;

  // Expects the exit code, and `words` in what the command printed to either stream.
  void expect(const std::string& command, int code, const std::string& words = "") const;

 private:
  std::string folder_;
};

inline const std::string source_folder = PUZZLESAT_SOURCE_DIR;

inline const std::string small_futoshiki =
    "futoshiki small\n. < .   .\n        ^\n.   .   .\nv\n.   .   3\n";
inline const std::string example_tipover =
    "tipover example\n. . . . T\n. . . . .\n. . . . .\n@3 . . . 2\n";
inline const std::string example_planks = "planks example\nS-* *\n\n    T\n";

}  // namespace puzzlesat::test
