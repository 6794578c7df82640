#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "system/file.hpp"

namespace puzzlesat {

// One end of a connection between two processes, carrying whole messages.
class Channel {
 public:
  static std::pair<Channel, Channel> make_pair();

  int number() const { return socket_.number(); }

  // False if the other end is gone.
  bool send(std::string_view message) const;

  // Waits for a message; nothing if the other end is gone.
  std::optional<std::string> receive() const;

  // Lets go of this process's copy of the end.
  void close() { socket_ = Descriptor(); }

  // Ends the connection, whatever copies other processes hold.
  void hang_up() const;

 private:
  explicit Channel(int number) : socket_(number) {}

  Descriptor socket_;
};

}  // namespace puzzlesat
