#pragma once

#include "solve/inputs.hpp"

namespace puzzlesat {

// The puzzles of a stream that --index leaves: the one that it names, or without it all of them.
class Selection {
 public:
  Selection(InputStream whole, std::optional<std::int64_t> index)
      : stream(std::move(whole)), index_(index) {}

  // Throws Error if the input ends before the puzzle that is asked for.
  std::optional<Entry> next() {
    if (!index_) return stream.next();
    std::optional<Entry> entry;
    for (; passed_ < *index_; ++passed_) {
      const std::string last_error = entry ? entry->error : "";
      entry = stream.next();
      if (!entry && !last_error.empty()) throw Error(last_error);
      if (!entry) fail("--index is {}, and the input has {}", *index_, counted(passed_, "puzzle"));
    }
    return entry;
  }

  InputStream stream;

 private:
  std::optional<std::int64_t> index_;
  std::int64_t passed_ = 0;
};

}  // namespace puzzlesat
