#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>

#include "world/base/shared_text.hpp"

namespace riffle::server {

/// The bytes of messages that go to many. Each is rendered once for each kind of client, and kept for a
/// while.
class Renderings {
 public:
  /// Whatever a transport's rendering depends on, such as width and color.
  using ClientKind = std::uint32_t;
  /// JSON is the same for every client. No terminal has this kind.
  static constexpr ClientKind kJson = 0;

  /// Good until the next call. `render` adds to a string, and is called only if this is not known yet.
  /// `message` is a `SharedText` or a shared pointer.
  template <class Shared, class Render>
  const std::string& of(const Shared& message, ClientKind kind, const Render& render) {
    const long holders = message.use_count();
    if (const std::string* known = holders > 1 ? find(message.get(), kind) : nullptr) return *known;
    latest_.clear();
    render(latest_);
    if (holders >= kFewestWorthKeepingFor) keep(message.get(), message, kind);
    return latest_;
  }

 private:
  static constexpr long kFewestWorthKeepingFor = 4;

  using Holder = std::variant<world::SharedText, std::shared_ptr<const void>>;
  struct Rendering {
    Holder message;  ///< So that no other message can come to have its address.
    std::string bytes;
  };

  [[nodiscard]] const std::string* find(const void* message, ClientKind kind) const;
  void keep(const void* message, Holder holder, ClientKind kind);

  std::map<std::pair<const void*, ClientKind>, Rendering> kept_;
  std::size_t kept_bytes_ = 0;
  std::string latest_;
};

}  // namespace riffle::server
