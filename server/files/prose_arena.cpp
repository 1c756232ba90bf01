#include "server/files/prose_arena.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <cstdlib>
#include <string>

namespace riffle::server {

ProseArena::ProseArena(const std::filesystem::path& folder, std::size_t capacity) {
  std::string name = folder / "prose-XXXXXX";
  file_ = Descriptor{::mkostemp(name.data(), O_CLOEXEC)};
  if (!file_ || ::unlink(name.c_str()) != 0) return;
  const void* start = ::mmap(nullptr, capacity, PROT_READ, MAP_SHARED, file_.number(), 0);
  if (start != MAP_FAILED) mapped_ = {static_cast<const char*>(start), capacity};
}

std::optional<std::string_view> ProseArena::keep(std::string_view bytes) {
  const std::size_t offset = used_.fetch_add(bytes.size());
  if (offset + bytes.size() > mapped_.size()) return std::nullopt;
  if (::pwrite(file_.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset)) != std::ssize(bytes))
    return std::nullopt;
  return mapped_.substr(offset, bytes.size());
}

}  // namespace riffle::server
