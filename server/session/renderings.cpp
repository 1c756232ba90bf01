#include "server/session/renderings.hpp"

namespace riffle::server {

const std::string* Renderings::find(const void* message, ClientKind kind) const {
  const auto found = kept_.find({message, kind});
  return found == kept_.end() ? nullptr : &found->second.bytes;
}

void Renderings::keep(std::shared_ptr<const void> message, ClientKind kind) {
  constexpr std::size_t kMostKept = 256;
  constexpr std::size_t kMostBytesKept = std::size_t{2} << 20U;
  if (kept_.size() == kMostKept || kept_bytes_ > kMostBytesKept) {
    kept_.clear();
    kept_bytes_ = 0;
  }
  kept_bytes_ += latest_.size();
  const std::pair key{message.get(), kind};
  kept_.emplace(key, Rendering{std::move(message), latest_});
}

}  // namespace riffle::server
