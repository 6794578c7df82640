#include "base/error.hpp"

#include <cerrno>
#include <system_error>

namespace puzzlesat {

void fail_with_errno(std::string_view action, std::string_view subject) {
  const std::string reason = std::generic_category().message(errno);
  fail("cannot {} {}: {}", action, subject, reason);
}

}  // namespace puzzlesat
