#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace puzzlesat {

constexpr std::int64_t max_input_bytes = std::int64_t{1} << 30;

constexpr std::int64_t any_size = INT64_MAX;  // For files that the program wrote itself.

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

void write_all(const Descriptor& file, std::string_view bytes, std::string_view name);

std::string read_file(const std::string& path, std::int64_t most_bytes = max_input_bytes);

void make_folder(const std::string& path);

// A temporary file without a name in any folder, so that not even kill -9 leaves it behind.
// Other programs open it by path().
class ScratchFile {
 public:
  ScratchFile();
  const std::string& path() const { return path_; }
  const Descriptor& descriptor() const { return file_; }

 private:
  Descriptor file_;
  std::string path_;
};

}  // namespace puzzlesat
