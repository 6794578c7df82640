#include "system/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>

#include "base/error.hpp"

namespace puzzlesat {
namespace {

[[noreturn]] void refuse_size(std::string_view path, std::int64_t most_bytes) {
  fail("{}: the file is larger than the limit of {:.3g} GiB", path,
       static_cast<double>(most_bytes) / (1 << 30));
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Descriptor open_input(const std::string& path, std::int64_t most_bytes) {
  Descriptor file(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file.is_open() || fstat(file.number(), &status) != 0) fail_with_errno("read", path);
  if (S_ISDIR(status.st_mode)) fail("cannot read {}: it is a folder, and a file is needed", path);
  if (status.st_size > most_bytes) refuse_size(path, most_bytes);
  return file;
}

bool read_some(const Descriptor& file, std::string& bytes, std::string_view name) {
  std::array<char, 1 << 16> buffer;
  ssize_t count = 0;
  while ((count = read(file.number(), buffer.data(), buffer.size())) < 0)
    if (errno != EINTR) fail_with_errno("read", name);
  bytes.append(buffer.data(), count);
  return count > 0;
}

bool rewind_file(const Descriptor& file) { return lseek(file.number(), 0, SEEK_SET) == 0; }

void write_all(const Descriptor& file, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = write(file.number(), bytes.data(), bytes.size());
    if (count >= 0)
      bytes.remove_prefix(count);
    else if (errno != EINTR)
      fail_with_errno("write", name);
  }
}

std::string read_file(const std::string& path, std::int64_t most_bytes) {
  const Descriptor file = open_input(path, most_bytes);
  std::string bytes;
  while (read_some(file, bytes, path))
    if (std::ssize(bytes) > most_bytes) refuse_size(path, most_bytes);
  return bytes;
}

bool is_same_file(const std::string& path, const std::string& other) {
  std::error_code if_one_is_missing;
  return std::filesystem::is_regular_file(path, if_one_is_missing) &&
         std::filesystem::equivalent(path, other == "-" ? "/dev/stdin" : other, if_one_is_missing);
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) fail("cannot make the folder {}: {}", path, error.message());
}

bool is_readable(const std::string& path) { return access(path.c_str(), R_OK) == 0; }

bool is_executable(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

void fill_closed_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

}  // namespace puzzlesat
