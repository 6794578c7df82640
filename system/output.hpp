#pragma once

#include <string>
#include <string_view>

#include "system/file.hpp"

namespace puzzlesat {

// Buffered output to a file, or to standard output for "-". A regular file is written beside its
// place and renamed by finish(), so that a failure leaves the old one whole. Devices and pipes are
// written in place.
class Output {
 public:
  explicit Output(const std::string& path);
  explicit Output(const ScratchFile& file);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= buffer_bytes) flush();
  }
  void flush();
  void finish();

 private:
  static constexpr std::size_t buffer_bytes = 1 << 16;

  void open_draft();

  std::string name_;
  std::string destination_;  // Empty when writing in place.
  std::string draft_;        // The draft's name, while it has one.
  Descriptor file_;
  std::string buffer_;
};

void write_file(const std::string& path, std::string_view text);

}  // namespace puzzlesat
