#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace puzzlesat::cnf {

struct ProofStep {
  bool is_deletion = false;
  std::vector<int> literals;
};

// The steps of a DRAT proof, in text or binary as its first bytes show.
class ProofReader {
 public:
  // Throws Undecided for a proof in the FRAT format.
  ProofReader(std::string name, std::string bytes);

  // False at the end. Throws WrongAnswer for what is no step.
  bool next(ProofStep& step);

  const std::string& name() const { return name_; }

 private:
  bool next_binary(ProofStep& step);
  bool next_text(ProofStep& step);

  std::string name_;
  std::string bytes_;
  std::size_t position_ = 0;
  std::unique_ptr<Text> text_;
  std::optional<Lines> lines_;
  std::string_view rest_of_line_;
};

}  // namespace puzzlesat::cnf
