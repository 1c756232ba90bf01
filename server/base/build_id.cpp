#include "server/base/build_id.hpp"

#include <link.h>

#include <algorithm>
#include <cstring>
#include <span>

namespace riffle::server {
namespace {

std::string_view build_id_among(std::string_view notes, std::size_t alignment) {
  const auto aligned = [&](std::size_t size) { return (size + alignment - 1) / alignment * alignment; };
  while (notes.size() >= sizeof(ElfW(Nhdr))) {
    ElfW(Nhdr) note{};
    std::memcpy(&note, notes.data(), sizeof note);
    const std::size_t content = aligned(sizeof note + note.n_namesz);
    if (note.n_type == NT_GNU_BUILD_ID) return notes.substr(content, note.n_descsz);
    notes.remove_prefix(std::min(aligned(content + note.n_descsz), notes.size()));
  }
  return {};
}

std::string_view build_id_of(const dl_phdr_info& image) {
  for (const auto& segment : std::span{image.dlpi_phdr, image.dlpi_phnum}) {
    if (segment.p_type != PT_NOTE) continue;
    const std::string_view notes{reinterpret_cast<const char*>(image.dlpi_addr + segment.p_vaddr),
                                 segment.p_memsz};
    if (const std::string_view id = build_id_among(notes, segment.p_align); !id.empty()) return id;
  }
  return {};
}

}  // namespace

std::string_view build_id() {
  std::string_view id;
  // The program comes ahead of its libraries, and 1 ends the walk.
  const auto take_first = [](dl_phdr_info* image, std::size_t /*size*/, void* into) {
    *static_cast<std::string_view*>(into) = build_id_of(*image);
    return 1;
  };
  ::dl_iterate_phdr(take_first, &id);
  return id;
}

}  // namespace riffle::server
