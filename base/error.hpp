#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace puzzlesat {

// Bad usage, bad input, or a file that cannot be read or written: the user can put it right.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An error at a line of a file.
class InputError : public Error {
 public:
  InputError(std::string_view file, std::int64_t line, std::string_view cause)
      : Error(fmt::format("{}:{}: {}", file, line, cause)), line_(line) {}

  // The same error with a remark after it.
  InputError(const InputError& error, std::string_view remark)
      : Error(fmt::format("{} ({})", error.what(), remark)), line_(error.line_) {}

  std::int64_t line() const { return line_; }

 private:
  std::int64_t line_;
};

// The machine ran out of something, such as disk space, open files or processes. That says nothing
// about an engine or an input, so code that turns an Error into a verdict must let this one pass.
// fail_with_errno() throws it for such causes.
class MachineFault : public Error {
 public:
  using Error::Error;
};

// A solver, or an answer under test, claimed something that checking showed to be false.
class WrongAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw Error(fmt::format(message, std::forward<Args>(args)...));
}

// Fails with the system's reason (errno), as in "cannot read x: No such file or directory".
[[noreturn]] void fail_with_errno(std::string_view action, std::string_view subject);

}  // namespace puzzlesat
