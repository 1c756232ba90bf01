#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/config/settings.hpp"

namespace riffle::server::http {

/// The names that a listener answers to. Any site can point a name of its own at this machine, and would then
/// be the page's own origin in a visitor's browser.
class OwnHosts {
 public:
  OwnHosts(const Settings& settings, const ListenAddress& where);

  /// `host` is the header, with any port. An address is always the server's own.
  [[nodiscard]] bool include(std::string_view host) const;

 private:
  std::vector<std::string> names_;
  bool takes_any_;  ///< It listens to other machines, and has not been told what they call it.
};

}  // namespace riffle::server::http
