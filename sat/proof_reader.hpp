#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace puzzlesat::sat {

enum class ProofFormat { drat, lrat };

struct ProofStep {
  bool is_deletion = false;
  std::vector<int> literals;
  // For LRAT only.
  std::int64_t id = 0;
  std::vector<std::int64_t> hints;  // Of a deletion: the clauses to delete.

  // Whether the first literal comes again, as it does before the witness of a DPR or LPR step.
  bool has_witness() const {
    return !literals.empty() && std::count(literals.begin(), literals.end(), literals[0]) > 1;
  }
};

// Streams the steps of a DRAT or LRAT proof, in text or binary as its first bytes show.
class ProofReader {
 public:
  // The formula's `clause_count` tells LRAT from DRAT, as the ids of lemmas lie above it.
  // Throws Undecided, naming the format, for a proof that is in another one.
  // `decode` turns a proof that is text into lines; see system/decoding.hpp.
  using Decode = LineSource (*)(const std::string& name, ByteSource source,
                                std::int64_t most_bytes);
  ProofReader(std::string name, ByteSource source, Decode decode, std::int64_t clause_count);

  // False at the end. Throws WrongAnswer for what is no step.
  bool next(ProofStep& step);

  const std::string& name() const { return name_; }
  ProofFormat format() const { return format_; }

 private:
  void open_as_text(Decode decode, std::int64_t clause_count);
  [[noreturn]] void refuse(std::string_view cause) const;

  // False at the end.
  bool start_binary_step(ProofStep& step);
  bool start_text_step(ProofStep& step);

  std::optional<unsigned char> take_byte();
  std::string_view take_text_field();
  std::int64_t take_number();
  std::int64_t take_binary_number();

  std::string name_;
  ProofFormat format_ = ProofFormat::drat;
  ByteSource source_;
  std::string bytes_;
  std::size_t position_ = 0;
  std::int64_t bytes_before_ = 0;
  std::unique_ptr<Text> text_;
  std::optional<Lines> lines_;
  std::string_view rest_of_line_;
  std::string_view field_put_back_;
};

}  // namespace puzzlesat::sat
