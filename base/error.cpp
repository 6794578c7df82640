#include "base/error.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace puzzlesat {

void fail_with_errno(std::string_view action, std::string_view subject) {
  constexpr std::array machine_causes{ENOSPC, EDQUOT, EFBIG, EMFILE, ENFILE, EAGAIN, ENOMEM, EIO};
  const int cause = errno;
  const std::string message =
      fmt::format("cannot {} {}: {}", action, subject, std::generic_category().message(cause));
  if (std::ranges::count(machine_causes, cause) > 0) throw MachineFault(message);
  throw Error(message);
}

}  // namespace puzzlesat
