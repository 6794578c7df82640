#include "sat/proof_reader.hpp"

#include <climits>

#include "base/budget.hpp"

namespace puzzlesat::sat {
namespace {

constexpr std::size_t bytes_to_judge_by = 1 << 20;

// A binary step is 'a' or 'd', then numbers, then a zero byte. Text never starts with 'a', and has
// no zero byte unless it starts with a byte-order mark.
bool is_binary(std::string_view bytes) {
  return bytes.starts_with('a') || (bytes.starts_with('d') && contains(bytes, '\0'));
}

// In DRAT each zero byte ends a step. In LRAT a lemma's first one is followed by its hints.
bool has_hints(std::string_view bytes) {
  for (std::size_t at = 0; at + 1 < bytes.size(); ++at)
    if (bytes[at] == 0 && bytes[at + 1] != 'a' && bytes[at + 1] != 'd') return true;
  return false;
}

// A solver that writes its proof to standard output mixes in comments and its verdict. PicoSAT
// starts with a line %RUPD32, and Glucose's descendants with "o proof DRUP".
std::optional<Line> next_step_line(Lines& lines) {
  std::optional<Line> line = lines.next_content();
  while (line && (contains("cs`%", to_lower(line->content()[0])) ||
                  line->content().starts_with("o proof ")))
    line = lines.next_content();
  return line;
}

// CaDiCaL 1.7 and 1.8 write ids as they are, where later versions double them. The first lemma's id
// follows that of the formula's last clause.
bool has_undoubled_ids(std::string_view bytes, std::int64_t clause_count) {
  if (!bytes.starts_with('a')) return false;
  std::int64_t id = 0;
  for (std::size_t at = 1; at < std::min<std::size_t>(bytes.size(), 9); ++at) {
    id |= std::int64_t{bytes[at] & 0x7F} << 7 * (at - 1);
    if ((bytes[at] & 0x80) == 0) break;
  }
  return clause_count > 0 && id == clause_count + 1;
}

[[noreturn]] void decline(const std::string& name, std::string_view format) {
  throw Undecided(Obstacle::gave_up,
                  fmt::format("{} is a {} proof; only DRAT and LRAT can be checked", name, format));
}

}  // namespace

ProofReader::ProofReader(std::string name, ByteSource source, Decode decode,
                         std::int64_t clause_count)
    : name_(std::move(name)), source_(std::move(source)) {
  for (bool has_more = true; has_more && bytes_.size() < bytes_to_judge_by;)
    has_more = source_(bytes_);
  if (bytes_.starts_with('o') && !bytes_.starts_with("o proof ")) decline(name_, "FRAT");
  if (is_binary(bytes_)) {
    format_ = has_hints(bytes_) ? ProofFormat::lrat : ProofFormat::drat;
    if (format_ == ProofFormat::lrat && has_undoubled_ids(bytes_, clause_count))
      decline(name_, "CaDiCaL 1.7 or 1.8 binary LRAT");
    return;
  }
  try {
    open_as_text(decode, clause_count);
  } catch (const InputError& error) {
    throw WrongAnswer(error.what());
  }
}

// An LRAT line is "ID d ..." or has two lists. TraceCheck has two as well, but starts with the
// formula's own clauses.
void ProofReader::open_as_text(Decode decode, std::int64_t clause_count) {
  const ByteSource whole = [this](std::string& out) {
    if (bytes_.empty()) return source_(out);
    out += std::exchange(bytes_, {});
    return true;
  };
  text_ = std::make_unique<Text>(name_, decode(name_, whole, any_size));
  lines_.emplace(*text_);
  Lines ahead = *lines_;
  std::string_view rest = next_step_line(ahead).value_or(Line()).content();
  const bool ends_without_hints = rest.ends_with(" 0 0");
  const std::string_view first = take_field(rest);
  if (first == "o") decline(name_, "FRAT");
  if (starts_ignoring_case(first, "pseudo-boolean")) decline(name_, "VeriPB");
  const std::int64_t id = to_integer(first).value_or(0);
  if (id > 0 && id <= clause_count && ends_without_hints &&
      next_step_line(ahead).value_or(Line()).content().ends_with(" 0 0"))
    decline(name_, "TraceCheck");
  const std::vector<std::string_view> fields = fields_of(rest, SIZE_MAX);
  const bool deletes = !fields.empty() && equals_ignoring_case(fields[0], "d");
  const bool has_two_lists = std::count(fields.begin(), fields.end(), "0") == 2;
  if (deletes || (has_two_lists && id > clause_count)) format_ = ProofFormat::lrat;
}

void ProofReader::refuse(std::string_view cause) const {
  if (lines_) throw WrongAnswer(fmt::format("{}:{}: {}", name_, lines_->here().number, cause));
  throw WrongAnswer(fmt::format("{}: byte {}: {}", name_, bytes_before_ + position_, cause));
}

bool ProofReader::next(ProofStep& step) {
  step.literals.clear();
  step.hints.clear();
  const bool has_step = lines_ ? start_text_step(step) : start_binary_step(step);
  if (!has_step) return false;
  if (format_ == ProofFormat::drat || !step.is_deletion)
    for (std::int64_t literal = take_number(); literal != 0; literal = take_number()) {
      if (literal > INT_MAX || literal < -INT_MAX) refuse("the literal is too large");
      step.literals.push_back(static_cast<int>(literal));
    }
  if (format_ == ProofFormat::lrat)
    for (std::int64_t hint = take_number(); hint != 0; hint = take_number())
      step.hints.push_back(hint);
  return true;
}

bool ProofReader::start_binary_step(ProofStep& step) {
  const std::optional<unsigned char> kind = take_byte();
  if (!kind) return false;
  if (*kind != 'a' && *kind != 'd') refuse("a step of a binary proof starts with 'a' or 'd'");
  step.is_deletion = *kind == 'd';
  if (format_ == ProofFormat::lrat && !step.is_deletion) step.id = take_number();
  return true;
}

bool ProofReader::start_text_step(ProofStep& step) {
  field_put_back_ = take_text_field();
  if (field_put_back_.empty()) return false;
  if (format_ == ProofFormat::lrat) step.id = take_number();
  const std::string_view field = take_text_field();
  step.is_deletion = equals_ignoring_case(field, "d");
  if (!step.is_deletion) field_put_back_ = field;
  return true;
}

std::optional<unsigned char> ProofReader::take_byte() {
  while (position_ == bytes_.size()) {
    bytes_before_ += std::ssize(bytes_);
    bytes_.clear();
    position_ = 0;
    const bool has_more = source_(bytes_);
    if (!has_more) return std::nullopt;
  }
  ++position_;
  return bytes_[position_ - 1];
}

// Empty at the end.
std::string_view ProofReader::take_text_field() {
  if (!field_put_back_.empty()) return std::exchange(field_put_back_, {});
  try {
    while (true) {
      const std::string_view field = take_field(rest_of_line_);
      if (!field.empty()) return field;
      const std::optional<Line> line = next_step_line(lines_.value());
      if (!line) return {};
      lines_->release();
      rest_of_line_ = line->text;
    }
  } catch (const InputError& error) {
    throw WrongAnswer(error.what());
  }
}

std::int64_t ProofReader::take_number() {
  if (!lines_) return take_binary_number();
  const std::string_view field = take_text_field();
  if (field.empty()) refuse("the proof is cut off in the middle of a step");
  const auto number = to_integer(field);
  if (!number || *number == INT64_MIN)
    refuse(excerpt(field) + " is not a number of a DRAT or LRAT proof");
  return *number;
}

// A number is 2 × magnitude + sign, in groups of seven bits, the lowest first.
std::int64_t ProofReader::take_binary_number() {
  std::uint64_t code = 0;
  for (int shift = 0;; shift += 7) {
    const std::optional<unsigned char> byte = take_byte();
    if (!byte) refuse("the proof is cut off in the middle of a step");
    if (shift > 56) refuse("the number is too large");
    code |= std::uint64_t{*byte & 0x7FU} << shift;
    if (*byte < 0x80) break;
  }
  if (code == 1) refuse("there is no variable 0");
  const auto magnitude = static_cast<std::int64_t>(code / 2);
  return code % 2 == 0 ? magnitude : -magnitude;
}

}  // namespace puzzlesat::sat
