#include "server/session/renderings.hpp"

namespace riffle::server {

const std::string* Renderings::find(const void* message, ClientKind kind) const {
  const auto found = kept_.find({message, kind});
  return found == kept_.end() ? nullptr : &found->second.bytes;
}

void Renderings::keep(const void* message, Holder holder, ClientKind kind) {
  constexpr std::size_t kMostKept = 256;
  constexpr std::size_t kMostBytesKept = std::size_t{2} << 20U;
  if (kept_.size() == kMostKept || kept_bytes_ > kMostBytesKept) {
    kept_.clear();
    kept_bytes_ = 0;
  }
  kept_bytes_ += latest_.size();
  kept_.emplace(std::pair{message, kind}, Rendering{std::move(holder), latest_});
}

}  // namespace riffle::server
