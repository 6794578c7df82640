#include "system/input.hpp"

#include <archive.h>

#include "system/file.hpp"

namespace puzzlesat {
namespace {

// libarchive looks some bytes ahead, and so would wait on a pipe that has sent a whole small
// puzzle. It gets only the streams that start like gzip, xz, bzip2 or zstd.
bool may_be_compressed(std::string_view start) {
  return start.starts_with('\x1F') || start.starts_with('\xFD') || start.starts_with("BZh") ||
         start.starts_with("(\xB5");
}

class Input {
 public:
  Input(const std::string& path, std::int64_t most_bytes)
      : path_(path), file_(open_input(path, most_bytes)) {}

  bool read(std::string& out) {
    if (unpacker_) return unpack(out);
    if (has_started_) return read_some(file_, out, path_);
    has_started_ = true;
    read_some(file_, piece_, path_);
    if (may_be_compressed(piece_)) {
      open_unpacker();
      return unpack(out);
    }
    out += piece_;
    return !piece_.empty();
  }

 private:
  // libarchive's source of packed bytes. No exception may pass through its C code.
  static la_ssize_t supply(archive* unpacker, void* self, const void** bytes) {
    Input& input = *static_cast<Input*>(self);
    try {
      input.supplied_ = std::exchange(input.piece_, {});
      if (input.supplied_.empty()) read_some(input.file_, input.supplied_, input.path_);
    } catch (const std::exception& error) {
      archive_set_error(unpacker, EIO, "%s", error.what());
      return -1;
    }
    *bytes = input.supplied_.data();
    return std::ssize(input.supplied_);
  }

  void open_unpacker() {
    unpacker_.reset(archive_read_new());
    for (const int filter :
         {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_XZ, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_ZSTD})
      archive_read_support_filter_by_code(unpacker_.get(), filter);
    archive_read_support_format_raw(unpacker_.get());
    archive_read_support_format_empty(unpacker_.get());
    if (archive_read_open(unpacker_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) refuse();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(unpacker_.get(), &entry);
    if (status != ARCHIVE_OK && status != ARCHIVE_EOF) refuse();
    is_empty_ = status == ARCHIVE_EOF;
  }

  bool unpack(std::string& out) {
    if (is_empty_) return false;
    std::array<char, 1 << 16> buffer;
    const la_ssize_t count = archive_read_data(unpacker_.get(), buffer.data(), buffer.size());
    if (count < 0) refuse();
    out.append(buffer.data(), count);
    return count > 0;
  }

  [[noreturn]] void refuse() const {
    const char* const cause = archive_error_string(unpacker_.get());
    fail("cannot unpack {}: {}", path_, cause != nullptr ? cause : "it is damaged or cut off");
  }

  std::string path_;
  Descriptor file_;
  bool has_started_ = false;
  bool is_empty_ = false;
  std::string piece_;     // The first bytes.
  std::string supplied_;  // What libarchive is working on.
  std::unique_ptr<archive, int (*)(archive*)> unpacker_{nullptr, archive_read_free};
};

}  // namespace

ByteSource open_bytes(const std::string& path, std::int64_t most_bytes) {
  return [input = std::make_shared<Input>(path, most_bytes)](std::string& out) {
    return input->read(out);
  };
}

std::unique_ptr<Text> open_text(const std::string& path) {
  return std::make_unique<Text>(path == "-" ? "stdin" : path, open_bytes(path));
}

}  // namespace puzzlesat
