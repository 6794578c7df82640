#include "system/channel.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "base/error.hpp"

namespace puzzlesat {
namespace {

template <class Transfer>
bool transfer_all(std::size_t size, Transfer transfer) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = transfer(done);
    if (count > 0)
      done += count;
    else if (count == 0 || errno != EINTR)
      return false;
  }
  return true;
}

}  // namespace

std::pair<Channel, Channel> Channel::make_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    fail_with_errno("make", "a socket pair");
  return {Channel(ends[0]), Channel(ends[1])};
}

bool Channel::send(std::string_view message) const {
  const std::size_t size = message.size();
  std::string bytes(sizeof size, '\0');
  std::memcpy(bytes.data(), &size, sizeof size);
  bytes += message;
  return transfer_all(bytes.size(), [&](std::size_t done) {
    return ::send(number(), &bytes[done], bytes.size() - done, MSG_NOSIGNAL);
  });
}

void Channel::hang_up() const { shutdown(number(), SHUT_RDWR); }

std::optional<std::string> Channel::receive() const {
  const auto fill = [&](void* bytes, std::size_t size) {
    return transfer_all(size, [&](std::size_t done) {
      return recv(number(), static_cast<char*>(bytes) + done, size - done, 0);
    });
  };
  std::size_t size = 0;
  if (!fill(&size, sizeof size)) return std::nullopt;
  std::string message(size, '\0');
  return fill(message.data(), size) ? std::optional(std::move(message)) : std::nullopt;
}

}  // namespace puzzlesat
