#include "cli/allocation.hpp"

#include <atomic>
#include <cstdlib>

#include "base/budget.hpp"
#include "system/memory.hpp"

namespace puzzlesat::cli {
namespace {

std::atomic<double> most_bytes = forever;

// Asking the system takes microseconds, so it is asked once for each megabyte.
void require_room_for(std::size_t bytes) {
  constexpr std::size_t bytes_between_checks = 1 << 20;
  thread_local std::size_t unchecked = 0;
  unchecked += bytes;
  if (unchecked < bytes_between_checks) return;
  unchecked = 0;
  if (UnrefusedAllocations::are_wanted() || most_bytes == forever) return;
  if (own_resident_bytes() + static_cast<double>(bytes) <= most_bytes) return;
  release_free_memory();
  if (own_resident_bytes() + static_cast<double>(bytes) > most_bytes) throw MemoryLimitReached();
}

}  // namespace

void enforce_memory_limit(double bytes) { most_bytes = 1.1 * bytes; }

}  // namespace puzzlesat::cli

void* operator new(std::size_t bytes) {
  puzzlesat::cli::require_room_for(bytes);
  void* const memory = std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

// The standard library does this too, but a sanitizer's version would not pair with our delete.
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  try {
    return operator new(bytes);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
