#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "base/bytes.hpp"

namespace puzzlesat {

// An open file descriptor, closed with its owner.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

// Opens a file, or standard input for "-". Refuses a folder, and a file above `most_bytes`.
Descriptor open_input(const std::string& path, std::int64_t most_bytes = max_input_bytes);

// Appends what one read gives; false at the end of the file. `name` is for messages.
bool read_some(const Descriptor& file, std::string& bytes, std::string_view name);

// False for a pipe, which cannot be read again.
bool rewind_file(const Descriptor& file);

void write_all(const Descriptor& file, std::string_view bytes, std::string_view name);

std::string read_file(const std::string& path, std::int64_t most_bytes = max_input_bytes);

// Whether `path` is a regular file, and the one that `other` names. "-" is standard input.
bool is_same_file(const std::string& path, const std::string& other);

void make_folder(const std::string& path);

bool is_readable(const std::string& path);
bool is_executable(const std::string& path);

enum class Stream { input, output, errors };
bool is_terminal(Stream stream);

// Opens /dev/null in place of a closed standard stream. The next file opened would otherwise get
// its number, and with it the messages. Writing to the stand-in fails, as it would have.
void fill_closed_standard_streams();

}  // namespace puzzlesat
