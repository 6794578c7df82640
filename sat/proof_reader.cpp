#include "sat/proof_reader.hpp"

#include <climits>

#include "base/budget.hpp"

namespace puzzlesat::cnf {
namespace {

// A binary step is 'a' or 'd', then literals, then a zero byte. Text never starts with 'a', and has
// zero bytes only as UTF-16, where one follows the first letter at once.
bool is_binary(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with('a')) return true;
  return bytes.starts_with('d') && !bytes.starts_with("d\0 \0"sv) &&
         contains(bytes.substr(0, 1 << 20), '\0');
}

}  // namespace

ProofReader::ProofReader(std::string name, std::string bytes) : name_(std::move(name)) {
  if (bytes.starts_with('o'))
    throw Undecided(Obstacle::gave_up,
                    name_ + " is a FRAT proof, as CryptoMiniSat writes; only DRAT can be checked");
  if (is_binary(bytes)) {
    bytes_ = std::move(bytes);
  } else {
    text_ = std::make_unique<Text>(name_, std::move(bytes));
    lines_.emplace(*text_);
  }
}

bool ProofReader::next(ProofStep& step) {
  step.is_deletion = false;
  step.literals.clear();
  try {
    return lines_ ? next_text(step) : next_binary(step);
  } catch (const InputError& error) {
    throw WrongAnswer(error.what());
  }
}

// A literal is 2 × variable + sign, in groups of seven bits, the lowest first.
bool ProofReader::next_binary(ProofStep& step) {
  const auto refuse = [&](std::string_view cause) {
    throw WrongAnswer(fmt::format("{}: byte {}: {}", name_, position_, cause));
  };
  if (position_ == bytes_.size()) return false;
  const char kind = bytes_[position_++];
  if (kind != 'a' && kind != 'd') refuse("a step of a binary DRAT proof starts with 'a' or 'd'");
  step.is_deletion = kind == 'd';
  while (true) {
    std::uint64_t code = 0;
    for (int shift = 0;; shift += 7) {
      if (position_ == bytes_.size()) refuse("the proof is cut off in the middle of a step");
      const auto byte = static_cast<unsigned char>(bytes_[position_++]);
      code |= std::uint64_t{byte & 0x7FU} << shift;
      if (shift > 28 || code > UINT_MAX) refuse("the literal is too large");
      if (byte < 0x80) break;
    }
    if (code == 0) return true;
    if (code == 1) refuse("there is no variable 0");
    step.literals.push_back(static_cast<int>(code / 2) * (code % 2 == 0 ? 1 : -1));
  }
}

bool ProofReader::next_text(ProofStep& step) {
  while (true) {
    const bool has_begun = step.is_deletion || !step.literals.empty();
    const std::string_view field = take_field(rest_of_line_);
    if (field.empty()) {
      const auto line = lines_->next_content();
      if (!line && has_begun) lines_->here().fail("the proof is cut off in the middle of a step");
      if (!line) return false;
      lines_->release();
      // A solver that writes its proof to standard output mixes in comments and its verdict.
      // PicoSAT starts with a line %RUPD32.
      if (!contains("cs`%", to_lower(line->content()[0]))) rest_of_line_ = line->text;
    } else if (!has_begun && equals_ignoring_case(field, "d")) {
      step.is_deletion = true;
    } else if (field == "0") {
      return true;
    } else {
      const auto literal = to_integer(field);
      if (!literal || *literal == 0 || *literal > INT_MAX || *literal < -INT_MAX)
        lines_->here().fail("{} is not a literal of a DRAT proof ", excerpt(field));
      step.literals.push_back(static_cast<int>(*literal));
    }
  }
}

}  // namespace puzzlesat::cnf
