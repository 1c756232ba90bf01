#include "server/base/program_image.hpp"

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <span>
#include <vector>

namespace riffle::server {
namespace {

struct ImageSegment {
  ElfW(Phdr) header;
  char* start;
};

/// The program's come first, and then those of its libraries.
std::vector<std::vector<ImageSegment>> loaded_images() {
  std::vector<std::vector<ImageSegment>> images;
  const auto add = [](dl_phdr_info* image, std::size_t /*size*/, void* into) {
    auto& segments = static_cast<decltype(images)*>(into)->emplace_back();
    for (const ElfW(Phdr) & header : std::span{image->dlpi_phdr, image->dlpi_phnum})
      segments.push_back({header, reinterpret_cast<char*>(image->dlpi_addr + header.p_vaddr)});
    return 0;
  };
  ::dl_iterate_phdr(add, &images);
  return images;
}

std::size_t rounded_up(std::size_t size, std::size_t step) { return (size + step - 1) / step * step; }

std::string_view build_id_among(std::string_view notes, std::size_t alignment) {
  while (notes.size() >= sizeof(ElfW(Nhdr))) {
    ElfW(Nhdr) note{};
    std::memcpy(&note, notes.data(), sizeof note);
    const std::size_t content = rounded_up(sizeof note + note.n_namesz, alignment);
    if (note.n_type == NT_GNU_BUILD_ID) return notes.substr(content, note.n_descsz);
    notes.remove_prefix(std::min(rounded_up(content + note.n_descsz, alignment), notes.size()));
  }
  return {};
}

std::string_view find_build_id() {
  const auto images = loaded_images();
  for (const auto& [header, start] : images.front()) {
    if (header.p_type != PT_NOTE) continue;
    if (const std::string_view id = build_id_among({start, header.p_memsz}, header.p_align); !id.empty())
      return id;
  }
  return {};
}

}  // namespace

std::string_view build_id() {
  static const std::string_view id = find_build_id();
  return id;
}

void release_pages_of_start() {
  const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
  for (const std::vector<ImageSegment>& image : loaded_images()) {
    for (const auto& [header, start] : image) {
      if (header.p_type != PT_LOAD || (header.p_flags & PF_W) != 0) continue;
      // A page that it shares with another segment may have been written to.
      const auto address = reinterpret_cast<std::uintptr_t>(start);
      const std::size_t lead = rounded_up(address, page) - address;
      if (header.p_memsz > lead)
        ::madvise(start + lead, (header.p_memsz - lead) / page * page, MADV_DONTNEED);
    }
  }
}

}  // namespace riffle::server
