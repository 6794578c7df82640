// Refuses every record lock with ENOSYS, as Lustre does when it is mounted without flock.
#include <linux/fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

extern "C" int fcntl(int descriptor, int command, long argument) {
  if (command != F_OFD_SETLK && command != F_OFD_SETLKW && command != F_OFD_GETLK)
    return static_cast<int>(syscall(SYS_fcntl, descriptor, command, argument));
  errno = ENOSYS;
  return -1;
}
